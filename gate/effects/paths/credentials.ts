import { Hinted } from "../../core/hinted.ts";
import { baseName, homeOf, isWithin, type Place } from "./place.ts";

const CREDENTIALS = new Hinted(
  "/.|.env|netrc|pgpass|.cnf|pypirc|cred|token|passw|s3cfg|boto|/id_|.pem|.p8|.p12|.pfx|.jks|.ppk|.kdbx|.tfstate|secret|account|adminsdk|sa.json|key|kubeconfig|wallet|wp-config|/wg|${|/etc/|/proc/",
  /\/(?:\.env(?:[.-][\w.*-]+|\*)?|\.en?[*?]+|[\w.-]+\.env|\.dev\.vars|\.?(?:netrc|pgpass|my\.cnf|pypirc|git-credentials|vault-token|htpasswd|s3cfg|boto)|id_(?:rsa|dsa|ecdsa|ed25519)[\w*-]*|[^/]*\.(?:pem|key|p8|p12|pfx|jks|keystore|ppk|kdbx|keychain(?:-db)?|tfstate)|\.?(?:[\w-]*[_-])?(?:credentials?|creds|secrets?)(?:[._-](?:prod\w*|dev\w*|stag\w*|local|live|backup|\d[\w-]*|auto))?\.(?:json|ya?ml|toml|txt|ini|csv|tfvars|properties)|(?:(?:[\w-]*service[_-]?account|[\w-]*adminsdk)[\w-]*|(?:[\w-]*[_-])?(?:sa|key))\.json|kubeconfig[\w.-]*|wallet\.dat|wp-config\.php|wg\d\.conf|\.(?:[\w.-]*[._-])?(?:token|api[_-]?key|password)|[\w.-]*(?:token|api[_-]?key|password)\.txt)$|\/\.config\/[^/]+\/(?:token|api[_-]?key|password)$|\/\.?secrets\/[^/.]+(?:\.(?:json|txt|ya?ml))?$|^\$\{(?:GOOGLE_APPLICATION_CREDENTIALS|KUBECONFIG|\w*(?:TOKEN|KEY|SECRET|PASSWORD|CREDENTIALS)_(?:FILE|PATH))\}$|^\/(?:etc\/(?:g?shadow|kubernetes\/[\w-]+\.conf|rancher\/\w+\/(?:k3s|rke2)\.yaml|ssh\/ssh_host_\w+_key|wireguard\/.+|krb5\.keytab|mysql\/debian\.cnf|NetworkManager\/system-connections\/.+)|proc\/[^/]+\/environ|(?:var\/)?run\/secrets\/.+)$/i,
);

const HOME_CREDENTIALS = new Hinted(
  "/.|keychains|login|cookies|key4",
  /^\/(?:\.ssh(?:\/(?!config(?:$|\.d)|known_hosts|authorized_keys).*)?|\.aws(?:\/(?:credentials|sso.*|\*))?|\.gnupg(?:\/.*)?|\.kube(?:\/config.*)?|\.docker\/config\.json|\.npmrc|\.azure(?:\/.*)?|\.config\/(?:gh\/hosts\.yml|gcloud(?:\/.*)?|op\/.*|rclone\/.*|sops\/.*|doctl\/.*|stripe\/.*)|\.(?:cargo|gem|terraform\.d)\/credentials.*|\.databrickscfg|\.sentryclirc|\.yarnrc\.yml|\.(?:dbt\/profiles\.yml|kaggle\/kaggle\.json|m2\/settings\.xml|gradle\/gradle\.properties|fly\/config\.yml|snowflake\/\w+\.toml|snowsql\/config|bundle\/config|cache\/huggingface\/token|oci\/.*|talos\/config|modal\.toml)|\.(?:config\/)?[\w.-]+\/(?:auth\.json|credentials)|\.wicket\/env|\.password-store(?:\/.*)?|Library\/Keychains(?:\/.*)?|.*\/(?:Login Data|Cookies|cookies\.sqlite|logins\.json|key4\.db))$/i,
);

/** Agents keep their own keys, and those of their MCP servers, in these. */
const AGENT_CREDENTIALS = new Hinted(
  "/.|mcp|claude",
  /^\/(?:\.claude\.json(?:\.backup.*)?|\.local\/share\/opencode\/[\w-]*auth\.json|\.config\/github-copilot\/\w+\.json|\.copilot\/config\.json|\.mcp-auth\/.*|(?:\.|Library\/Application Support\/|AppData\/)(?!claude\/plugins|.*worktrees\/).*(?:mcp(?:[_-](?:config|settings|oauth-tokens))?|claude_desktop_config)\.json)$/i,
);

const SAMPLE_NAME =
  /[._-](?:example|sample|template|tpl|dist|defaults?|schema|pub|enc|sops|age|gpg)(?:\.|$)|\.env\.(?:test|ci|d\.ts|[jt]s)$|(?:cert|chain|public|\bca|bundle|crt)[^/]*\.pem$|(?:external|sealed)-?secrets?\./i;

/** Only inside the project: a folder above it may be called anything. */
const SAMPLE_FOLDER = /\/(?:node_modules|fixtures?|testdata|templates|locales?|workflows)\//i;

/** Whether reading the file shows credentials. */
export function holdsSecrets(path: string, place: Place): boolean {
  const home = homeOf(path, place);
  const inHome = home === undefined ? "" : path.slice(home.length);
  if (path === `${place.gate}/env` || AGENT_CREDENTIALS.test(inHome)) return true;
  if (!CREDENTIALS.test(path) && !HOME_CREDENTIALS.test(inHome)) return false;
  const inProject = isWithin(path, place.project) ? path.slice(place.project.length) : "";
  return !SAMPLE_NAME.test(baseName(path)) && !SAMPLE_FOLDER.test(inProject);
}
