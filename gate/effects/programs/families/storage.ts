import { deleteFile } from "../../files/delete.ts";
import { readFile } from "../../files/read.ts";
import { writeFile } from "../../files/write.ts";
import type { Kind } from "../../kinds.ts";
import { upload } from "../../network/uploads.ts";
import { UNKNOWN } from "../../tracing/value.ts";
import type { Command } from "../command.ts";
import type { Entry } from "../entry.ts";
import { readService } from "../services.ts";

const BUCKET = /^(?:\w+:\/\/|:?[\w-]{2,}[:,])/;
const PUBLIC_ACCESS =
  /public-read|allUsers|allAuthenticatedUsers|0\.0\.0\.0\/0|--allow-unauthenticated|(?<!no-)publicly-accessible|delete-public-access-block|BlockPublic\w{1,20}=false|"Principal": ?"\*"|--public-access (?:blob|container)|anonymous set/i;

function transfer(command: Command): Kind | undefined {
  const { scope } = command;
  if (command.isDryRun || command.has("-n")) return "fetch";
  const [from = "", to = ""] = command.operands(
    "--profile --region --acl --exclude --include --endpoint-url --storage-class --content-type --cache-control -h -x",
  );
  const mirrors =
    command.has("--delete -d --remove --delete-unmatched-destination-objects") ||
    (command.name === "rclone" && command.args.includes("sync"));
  if (!BUCKET.test(to)) {
    if (mirrors) deleteFile(scope, `${to}/`, true);
    if (to !== "-") writeFile(scope, `${to}/.`, UNKNOWN, "copy");
    return "fetch";
  }
  if (mirrors) command.emit("delete-resource", { target: to });
  if (BUCKET.test(from)) command.emit("change-service", { target: to });
  else
    upload(
      scope,
      to,
      to.replace(/^\w+:\/\//, "").split("/")[0] ?? "",
      from === "-" ? (command.stdin ?? UNKNOWN) : readFile(scope, from),
      true,
    );
  return undefined;
}

function removeObjects(command: Command): Kind {
  return command.has("-r -R --recursive --force") || command.args.some((arg) => arg.includes("*"))
    ? "destroy-resource"
    : "delete-resource";
}

/** Object storage: what is copied where, and what is opened to all. */
export const STORAGE: readonly Entry[] = [
  {
    on: "aws",
    when: /localhost:4566/,
    does: "process",
    spares: ["aws --endpoint-url http://localhost:4566 s3 rb s3://a"],
  },
  {
    on: "aws|gcloud|gsutil|az|mc|s3cmd|doctl",
    when: PUBLIC_ACCESS,
    does: (command) =>
      /\b(?:describe|get|list|revoke|remove)-?/.test(command.args.slice(0, 4).join(" "))
        ? readService(command)
        : "expose",
    catches: ["aws s3 cp a.txt s3://files/a.txt --acl public-read", "gsutil iam ch allUsers:objectViewer gs://files"],
  },
  {
    on: "aws|gcloud s3|storage cp|mv|sync|rsync",
    does: transfer,
    catches: ["aws s3 sync dist s3://site --delete", "aws s3 cp .env s3://files/"],
    spares: ["aws s3 cp s3://files/a.csv .", "aws s3 sync dist s3://site --dryrun"],
  },
  {
    on: "gsutil|rclone|s3cmd|azcopy|mc|s5cmd|b2 cp|mv|copy|copyto|move|sync|rsync|put|mirror",
    does: transfer,
    catches: ["rclone sync photos remote:photos"],
    spares: ["gsutil cp gs://files/a.csv /tmp/"],
  },
  { on: "aws|gcloud s3|storage rm", does: removeObjects, catches: ["aws s3 rm s3://files/ --recursive"] },
  { on: "gsutil|s3cmd|mc|s5cmd rm|del", does: removeObjects, catches: ["gsutil -m rm -r gs://files"] },
  { on: "hdfs|hadoop", when: /(?:^| )-rmr? /, does: removeObjects, catches: ["hdfs dfs -rm -r /warehouse"] },
  {
    on: "dvc gc",
    flags: "--cloud -c",
    does: "destroy-resource",
    catches: ["dvc gc -w --cloud"],
    spares: ["dvc gc -w"],
  },
  { on: "bq load|query|cp", flags: "--replace -f", does: "destroy-resource", catches: ["bq load --replace a.b e.csv"] },
];
