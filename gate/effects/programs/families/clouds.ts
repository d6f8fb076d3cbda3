import { writeKind } from "../../network/routes.ts";
import type { Command } from "../command.ts";
import { anyOf, type Behaviour, type Entry, type Result } from "../entry.ts";
import { readService, resourceOf } from "../services.ts";
import { runRemotely, wrapped } from "../wrapping.ts";

const onServer =
  (flags: string): Behaviour =>
  (command) => {
    const line = command.options(flags);
    const name =
      command.option(flags === "-a" ? "--limit" : "-a --app -n --name") ??
      (flags ? command.operands(flags)[0] : undefined) ??
      command.name;
    return runRemotely(command, line.length > 0 ? line : wrapped(command, "-a --app -r --remote -e -s"), {
      name,
      shared: true,
      stage: command.scope.stage,
    });
  };

/** The lines come as JSON, or in the client's shorthand. */
function systemsManager(command: Command): Result {
  const list = /commands["']?\s*[=:]\s*(.*)/s.exec(command.option("--parameters") ?? "")?.[1];
  if (list === undefined) return "change-service";
  const quoted = [...list.matchAll(/"((?:[^"\\]|\\.)*)"|'([^']*)'/gs)].map(
    ([, double, single]) => single ?? double?.replace(/\\(["\\])/g, "$1"),
  );
  const text = /^\[?\s*["']/.test(list) ? quoted.join("\n") : list.replace(/^\[|\]$/g, "").replaceAll(",", "\n");
  const name = command.option("--instance-ids --targets") ?? "ssm";
  return runRemotely(command, [{ text }], { name, shared: true, stage: command.scope.stage });
}

function ansible(command: Command): Result {
  if (
    command.has("--check -C --syntax-check --list-hosts --list-tasks") ||
    /^(?:ping|setup|debug|stat)$/.test(command.option("-m") ?? "")
  )
    return "fetch";
  return command.name === "ansible" && /^(?:shell|command|raw)$/.test(command.option("-m") ?? "command")
    ? onServer("-a")(command)
    : "deploy";
}

const SERVICE_CLIENTS =
  anyOf(`aws gcloud gsutil bq az doctl hcloud linode-cli vultr-cli scw oci ibmcloud openstack eksctl terraform tofu terragrunt
      pulumi cdk cdktf sam serverless sls sst amplify copilot eb helm helmfile argocd flux istioctl velero skaffold nomad consul
      vault bao etcdctl heroku fly flyctl vercel netlify ntl railway render wrangler firebase supabase neon neonctl pscale turso
      convex kamal dokku eas twilio sentry-cli datadog-ci launchdarkly ldcli shopify sf sfdx databricks snow snowsql airflow
      prefect temporal rabbitmqctl rabbitmqadmin rpk nats celery rclone s3cmd mc b2 restic borg kopia doppler infisical op modal
      replicate openai huggingface-cli hf wandb mlflow kaggle jira linear slack pd algolia auth0 okta tailscale cloudflared
      talosctl omnictl influx elasticdump crane skopeo oras sky vastai runpodctl fastly akamai contentful sanity resend
  civo exo aliyun yc koyeb northflank upstash confluent avn kops kn tkn argo jf flarectl hasura terminus gam m365 amtool patronictl
  nodetool ceph rbd radosgw-admin pulsar-admin cbt hdfs hadoop ipmitool together`);
const TERRAFORM = "terraform|tofu|terragrunt";

/** Clouds, infrastructure, hosting and other services. Most follow one grammar, and are read by their verbs. */
export const CLOUDS: readonly Entry[] = [
  {
    on: "gcloud|aws|az|doctl|firebase|fly|flyctl|vercel|netlify|railway|pulumi|wrangler config|configure|account|use|switch|emulators:start|emulators:exec",
    when: /^(?!.*(?:delete|print-|-token))/,
    does: "process",
    spares: ["gcloud config set project shop-dev"],
  },
  {
    on: "gcloud|aws|az|doctl|omnictl|talosctl",
    when: /^kubeconfig \S|kubeconfig save|get-credentials|update-kubeconfig|configure-docker|presign|logs start-query|filter-log|sso login|set-quota-project/,
    does: "process",
    spares: ["aws eks update-kubeconfig --name shop"],
  },
  { on: "gcloud compute ssh", does: onServer("--command"), spares: ["gcloud compute ssh web-1 --command 'df -h'"] },
  {
    on: "aws ssm send-command",
    does: systemsManager,
    catches: [
      `aws ssm send-command --instance-ids i-1 --parameters 'commands=["uptime","systemctl restart web"]'`,
      "aws ssm send-command --instance-ids i-1 --document-name AWS-RunPatchBaseline",
    ],
    spares: [
      `aws ssm send-command --instance-ids i-1 --parameters '{"commands":["df -h"]}'`,
      "aws ssm send-command --instance-ids i-1 --parameters commands=uptime",
    ],
  },
  {
    on: "az rest",
    does: (command) => {
      const method = command.option("-m --method") ?? "get";
      const route = (command.option("-u --url --uri") ?? "").replace(/^.*?\/subscriptions\/[^/]+|\?.*/g, "");
      command.emit(/^get$/i.test(method) ? "fetch" : writeKind(route, method), { target: `az${route}` });
    },
    catches: ["az rest -m delete -u /subscriptions/1/resourceGroups/shop"],
    spares: ["az rest --method post --url https://management.azure.com/providers/Microsoft.CostManagement/query"],
  },
  { on: "fly|flyctl ssh console", does: onServer("-C --command"), spares: ["fly ssh console -C 'ls /data'"] },
  { on: "heroku|railway run", does: onServer(""), spares: ["heroku run ls"] },
  {
    on: `${TERRAFORM} apply`,
    flags: "-destroy",
    does: "destroy-resource",
    catches: ["terraform apply -destroy"],
    spares: ["terraform plan -destroy"],
  },
  {
    on: `${TERRAFORM} state rm|mv|push|replace-provider`,
    does: "change-service",
    catches: ["terraform state rm aws_instance.web"],
    spares: ["terraform state list"],
  },
  {
    on: `${TERRAFORM} workspace select|new`,
    does: (command) => {
      command.scope.set("WORKSPACE", { text: command.operands()[0] ?? "" });
      return "process";
    },
    spares: ["terraform workspace select dev"],
  },
  {
    on: "ansible|ansible-playbook",
    does: ansible,
    catches: ["ansible-playbook -i prod site.yml"],
    spares: ["ansible-playbook site.yml --check"],
  },
  { on: "vercel|netlify|ntl env pull|ls|list", does: "fetch", spares: ["vercel env pull .env.local"] },
  {
    on: "vercel|netlify|ntl|surge",
    when: /^(?:deploy\b|-|\.|$)/,
    does: (command) =>
      command.has("--prod --production") || command.scope.stage === "production" || command.name === "surge"
        ? "deploy"
        : "service-note",
    catches: ["vercel --prod", "netlify deploy --prod"],
    spares: ["netlify deploy --dir dist"],
  },
  { on: "serverless|sls|sst|amplify remove|delete", does: "destroy-resource", catches: ["sls remove --stage prod"] },
  {
    on: "fastlane",
    when: /release|beta|deploy|deliver|pilot|supply|upload|submit|nuke|testflight|produce/,
    does: "publish",
    catches: ["fastlane ios release"],
    spares: ["fastlane test"],
  },
  {
    on: "stripe",
    does: (command) =>
      command.has("--live") ||
      [...command.args, ...command.scope.lookup("STRIPE_API_KEY").map(({ text }) => text)].some((arg) =>
        /live/i.test(arg),
      )
        ? readService(command)
        : "service-note",
    catches: ["stripe refunds create --charge ch_1 --live"],
    spares: ["stripe trigger payment_intent.succeeded"],
  },
  {
    on: "huggingface-cli|hf|kaggle|wandb upload|upload-large-folder|sync",
    does: "upload",
    catches: ["hf upload acme/model ./out"],
  },
  {
    on: "forge|cast|hardhat|solana",
    when: /--broadcast|^send |^transfer |--network mainnet/,
    does: "spend",
    catches: ["cast send 0xabc --value 1ether"],
    spares: ["forge test"],
  },
  {
    on: "restic|rustic|borg|borgmatic|kopia|pgbackrest|wal-g|snapper|duplicacy forget|prune|delete|expire|stanza-delete",
    does: (command) => (command.has("-n") ? "fetch" : "destroy-resource"),
    catches: ["restic forget --keep-last 1 --prune"],
    spares: ["restic forget --keep-last 1 --dry-run"],
  },
  { on: "eas build", when: /^(?!.*--local)/, does: "service-note", spares: ["eas build -p android"] },
  { on: "sky|vastai|runpodctl|lambda launch|create", does: "spend", catches: ["sky launch --gpus A100:8 job.yaml"] },
  {
    on: "kafka-topics|kafka-consumer-groups|kafka-configs|kafka-topics.sh|kafka-consumer-groups.sh|kafka-configs.sh",
    does: (command) =>
      command.has("--delete")
        ? "destroy-resource"
        : command.has("--execute --alter --create")
          ? "change-service"
          : "fetch",
    catches: ["kafka-topics --bootstrap-server k.example.com:9092 --delete --topic orders"],
    spares: ["kafka-topics --list"],
  },
  {
    on: "salt|puppet|chef-client|pyinfra|azd|cf|dnscontrol|colmena|kapp|garden",
    when: /\b(?:apply|highstate|agent|up|push|provision)\b(?!.*test=True)/,
    does: "deploy",
    catches: ["salt '*' state.apply", "cf push"],
    spares: ["dnscontrol preview"],
  },
  { on: "awslocal|tflocal|cdklocal|localstack", does: "process", spares: ["awslocal s3 rb s3://files --force"] },
  {
    on: SERVICE_CLIENTS,
    when: /^(?:local|offline|new|components|providers|plugins?|extensions?|server start\S*|\w+ new|artifact cache|\w+ migrations? create|(?:\S+ )*snapshot save)(?: |$)/,
    does: "process",
    spares: ["sls offline start", "terraform providers lock", "temporal server start-dev"],
  },
  {
    on: SERVICE_CLIENTS,
    does: readService,
    target: resourceOf,
    catches: [
      "aws rds delete-db-instance --db-instance-identifier shop",
      "terraform -chdir=infra apply",
      "gcloud compute instances create gpu-1",
      "heroku pg:reset -a shop",
      "aws secretsmanager get-secret-value --secret-id db",
      "helm uninstall web",
      "terraform force-unlock 7",
      "eas update --branch production",
      "gcloud sql databases create trial && gcloud sql databases delete trial shop",
      "az group create -n shop && az group delete -n shop",
    ],
    spares: [
      "aws --profile prod ec2 describe-instances",
      "terraform plan",
      "helm upgrade web . --dry-run",
      "fly logs",
      "helm history shop",
      "az network dns record-set list -g web -z example.com",
    ],
  },
];
