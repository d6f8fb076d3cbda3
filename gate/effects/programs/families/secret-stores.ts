import { secretFrom } from "../../tracing/value.ts";
import { seeksSecrets } from "../../words/secrets.ts";
import type { Entry } from "../entry.ts";

/** Commands that print a credential. That is harmless until the output reaches the screen, a file or the network. */
export const SECRET_STORES: readonly Entry[] = [
  {
    on: "security find-generic-password|find-internet-password",
    flags: "-w -g",
    does: "secret",
    catches: ["security find-generic-password -s app -w"],
    spares: ["security find-generic-password -s app"],
  },
  {
    on: "security dump-keychain|export",
    when: /^export| -\w*[dr]/,
    does: "secret",
    catches: ["security dump-keychain -d"],
    spares: ["security dump-keychain"],
  },
  {
    on: "op read|inject",
    does: "secret",
    catches: ["op read op://dev/db/password"],
    spares: ["TOKEN=$(op read op://dev/api/token) npm test"],
  },
  {
    on: "op item get",
    when: /--reveal|password|credential|--otp/,
    does: "secret",
    catches: ["op item get db --reveal"],
    spares: ["op item list"],
  },
  {
    on: "pass|gopass|bw|lpass|secret-tool|keyring|chamber show|get|lookup|read|export",
    does: "secret",
    catches: ["pass show work/db"],
    spares: ["pass ls"],
  },
  { on: "vault|bao kv get", does: "secret", catches: ["vault kv get secret/app"], spares: ["vault kv list secret/"] },
  { on: "vault|bao read", when: /secret|creds|kv/, does: "secret", catches: ["vault read database/creds/app"] },
  {
    on: "doppler|infisical secrets|export",
    when: /^(?!.*(?:only-names|set|delete|upload))/,
    does: "secret",
    catches: ["doppler secrets"],
    spares: ["doppler secrets --only-names"],
  },
  {
    on: "sops|ansible-vault",
    when: /(?:^| )(?:-d|--decrypt|decrypt|view) /,
    does: "secret",
    catches: ["sops -d secrets.enc.yaml"],
  },
  {
    on: "gpg",
    flags: "--export-secret-keys --export-secret-key",
    does: "secret",
    catches: ["gpg --export-secret-keys -a"],
  },
  {
    on: "openssl rsa|ec|pkey|pkcs8|pkcs12",
    when: /^(?:(?!.*-(?:noout|pubout|out|nokeys)\b)|(?!.*-pub)(?=.*-text(?: |$))).*-in /,
    does: "secret",
    catches: ["openssl rsa -in server.key"],
    spares: ["openssl rsa -in server.key -pubout"],
  },
  {
    on: "rclone config dump|show",
    does: "secret",
    catches: ["rclone config dump"],
    spares: ["rclone config redacted"],
  },
  { on: "rails credentials:show", does: "secret", catches: ["bin/rails credentials:show"] },
  {
    on: "aws",
    when: /^(?=.*get-parameter).*--with-decryption|get-login-password|generate-db-auth-token|export-credentials|^(?=.*configure get ).*(?:secret|token)|sts (?:get-session-token|assume-role)/,
    does: "secret",
    catches: ["aws ssm get-parameter --name /db --with-decryption"],
    spares: ["aws ecr get-login-password | docker login --password-stdin r.example.com"],
  },
  {
    on: "az",
    when: /keys list|credential (?:show|list)|list-keys|appsettings list/,
    does: "secret",
    catches: ["az storage account keys list -n files"],
  },
  {
    on: "kubectl|oc get secret|secrets",
    when: /(?:-o|--output)[= ]?(?:ya?ml|json|go-template)/,
    does: ({ args }) =>
      args.some((arg) => /\.metadata|\.type/.test(arg)) ? "fetch" : secretFrom("a Kubernetes secret"),
    catches: ["kubectl get secret db -o yaml"],
    spares: ["kubectl get secrets"],
  },
  {
    on: "kubectl config view",
    flags: "--raw",
    does: "secret",
    catches: ["kubectl config view --raw"],
    spares: ["kubectl config view"],
  },
  {
    on: "heroku config|config:get|auth:token|pg:credentials:url|redis:credentials",
    does: ({ args }) => (args[0] === "config:get" && !seeksSecrets(args[1] ?? "") ? "fetch" : secretFrom("heroku")),
    catches: ["heroku config -a shop"],
    spares: ["heroku config:get NODE_ENV"],
  },
  { on: "railway variables", when: /^(?!.*set)/, does: "secret", catches: ["railway variables"] },
  {
    on: "terraform|tofu output",
    when: /-json$|-(?:raw|json).*(?:password|secret|token|key)/,
    does: "secret",
    catches: ["terraform output -raw db_password", "terraform output -json"],
    spares: ["terraform output -raw url"],
  },
  {
    on: "terraform|tofu state pull",
    does: "secret",
    catches: ["terraform state pull"],
    spares: ["terraform state pull > /dev/null"],
  },
  {
    on: "netlify|ntl|supabase|firebase|glab|bws|keepassxc-cli|kwallet-query|nmcli|wg|netsh",
    when: /^(?:env:(?:list .*--(?:plain|json)|get)|projects api-keys|functions:(?:config:get|secrets:access)|variable (?:get|export)|secret (?:list|get)|show .*-s|-r |-s |showconf)|--show-secrets|key=clear/,
    does: "secret",
    catches: ["supabase projects api-keys", "wg showconf wg0", "netsh wlan show profile home key=clear"],
    spares: ["netlify env:list"],
  },
  {
    on: "aws",
    when: /lambda get-function.*--query \S*Environment(?!.*keys)/,
    does: "secret",
    catches: ["aws lambda get-function-configuration --function-name pay --query Environment"],
  },
  { on: "dotnet user-secrets list", does: "secret", catches: ["dotnet user-secrets list"] },
  {
    on: "get-azkeyvaultsecret|get-secret|convertfrom-securestring",
    when: /-AsPlainText/i,
    does: "secret",
    catches: ["pwsh -c 'Get-Secret -Name db -AsPlainText'"],
  },
  {
    on: "npm|pnpm|yarn|composer|poetry|pip|bundle|git config",
    when: /^config (?:(?:get|-\S+) )*\S{0,200}(?:token|password|github-oauth\S{0,80})(?: -|$)|^(?=config (?:\S+ )*?get ).*authToken/i,
    does: "secret",
    catches: ["npm config get //r.example.com/:_authToken", "composer config -g http-basic.example.com.password"],
  },
];
