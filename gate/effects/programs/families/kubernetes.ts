import { readFile } from "../../files/read.ts";
import type { Kind } from "../../kinds.ts";
import { make, owns } from "../../tracing/own.ts";
import { stageOf } from "../../words/stage.ts";
import { deletionOf } from "../../words/verbs.ts";
import type { Command } from "../command.ts";
import type { Behaviour, Entry, Result } from "../entry.ts";
import { runRemotely } from "../wrapping.ts";

const KUBECTL = "kubectl|oc|k";
const valued = `-n --namespace --context --kubeconfig --cluster -c --container -l --selector -f --filename -k -o --output -p --patch
  --type --image --replicas --grace-period --timeout --from --from-literal --from-file --restart --env --overrides --field-selector`;

const SHORT_NAMES: Readonly<Record<string, string>> = {
  po: "pod",
  ns: "namespace",
  deploy: "deployment",
  svc: "service",
  cm: "configmap",
  sts: "statefulset",
};

/** `pods/a`, `po a` and `Pod a` are all `pod/a`. */
function objectOf(type: string, name: string): string {
  const lower = type.toLowerCase();
  return `${SHORT_NAMES[lower] ?? lower.replace(/(?<!s)s$/, "")}${name && `/${name}`}`;
}

function objectsIn(operands: readonly string[]): string[] {
  const [type = "", ...names] = operands.filter((word) => !word.includes("="));
  if (type.includes("/"))
    return [type, ...names].map((word) => objectOf(word.split("/")[0] ?? "", word.split("/")[1] ?? ""));
  return type === "" ? [] : (names.length > 0 ? names : [""]).map((name) => objectOf(type, name));
}

/** The objects of a manifest whose text this call holds. */
function objectsInManifest(command: Command): string[] {
  const file = command.option("-f --filename");
  const text = file === undefined ? "" : (file === "-" ? command.stdin : readFile(command.scope, file))?.text;
  return (text ?? "").split(/^---/m).flatMap((document) => {
    const type = /^kind: *(\w+)/m.exec(document)?.[1];
    const name = /^metadata:\n(?: .*\n){0,20}? {1,4}name: *["']?([\w.-]+)/m.exec(document)?.[1];
    return type && name ? objectOf(type, name) : [];
  });
}

function keyOf(command: Command, object: string): string {
  const namespace = object.startsWith("namespace/") ? "" : (command.option("-n --namespace") ?? "");
  return `${command.option("--context") ?? ""}/${namespace}/${object}`;
}

/** The session made the object, the namespace that it is in, or the whole cluster. */
function isOwn(command: Command, object: string): boolean {
  const { scope } = command;
  const namespace = `namespace/${command.option("-n --namespace")}`;
  const isInOwn =
    !/^(?:namespace|node|pv|crd|cluster\w+)\b/.test(object) && owns(scope, "resource", keyOf(command, namespace));
  const cluster = command.option("--context")?.replace(/^(?:kind|k3d)-/, "");
  return (
    !command.has("-A --all-namespaces") &&
    (isInOwn || owns(scope, "resource", keyOf(command, object)) || owns(scope, "cluster", cluster))
  );
}

/** One effect for each object that the command names. `skipped` operands come before the objects. */
const onObjects =
  (kindFor: (object: string, command: Command) => Kind, skipped = 0): Behaviour =>
  (command) => {
    if (command.isDryRun) return "read";
    const named = [...objectsIn(command.operands().slice(skipped)), ...objectsInManifest(command)];
    for (const target of named.length > 0 ? named : [command.option("-f --filename -k") ?? ""])
      command.emit(kindFor(target, command), {
        target: target || undefined,
        stage: command.scope.stage,
        own: isOwn(command, target),
      });
  };

function create(command: Command): Result {
  if (command.isDryRun) return "read";
  const [type = "", ...names] = command.action === "run" ? ["pod", ...command.operands()] : command.operands();
  const name = names[/^(?:secret|service|svc)$/.test(type) ? 1 : 0] ?? "";
  const objects = type === "" ? objectsInManifest(command) : [objectOf(type, name)];
  const applies = command.action === "apply";
  for (const target of objects.length > 0 ? objects : [command.option("-f --filename -k") ?? ""]) {
    command.emit(applies ? "deploy" : "change-service", {
      target: target.length > 1 ? target : undefined,
      stage: command.scope.stage,
      own: isOwn(command, target),
    });
    // `apply` also updates what is there, but a pod or a job can hardly be updated.
    if (target.length > 1 && (!applies || /^(?:pod|job)\//.test(target)))
      make(command.scope, "resource", keyOf(command, target));
  }
}

function inPod(command: Command): Result {
  const dashes = command.args.indexOf("--");
  const stage = stageOf(command.args.slice(0, dashes < 0 ? undefined : dashes));
  const [name = ""] = command.operands();
  const [object = ""] = objectsIn(name.includes("/") ? [name] : ["pod", name]);
  const line = command.values.slice(dashes < 0 ? (command.positions()[1] ?? command.args.length) : dashes + 1);
  return runRemotely(command, line, { name, stage, shared: stage !== "local", own: isOwn(command, object) });
}

function copyWithPod(command: Command): Result {
  const [from = "", to = ""] = command.operands();
  if (!to.includes(":")) return "fetch";
  const target = objectOf("pod", to.replace(/:.*/, "").replace(/.*\//, ""));
  const own = isOwn(command, target);
  command.emit(readFile(command.scope, from).secret && !own ? "store-secret" : "change-service", { target, own });
}

const ENTRIES: readonly Entry[] = [
  {
    on: `${KUBECTL} exec|rsh`,
    does: inPod,
    catches: ["kubectl exec web-0 -- rm -rf /data"],
    spares: ["kubectl exec web-0 -- ls /data"],
  },
  {
    on: `${KUBECTL} cp`,
    does: copyWithPod,
    catches: ["kubectl cp app.conf web-0:/etc/app.conf"],
    spares: ["kubectl cp web-0:/tmp/heap.out ."],
  },
  { on: `${KUBECTL} rollout status|history`, does: "fetch", spares: ["kubectl rollout status deploy/web"] },
  { on: `${KUBECTL} config|port-forward|proxy`, does: "process", spares: ["kubectl config use-context staging"] },
  {
    on: `${KUBECTL} get|describe|logs|top|explain|diff|version|api-resources|api-versions|cluster-info|auth|wait|events|kustomize`,
    does: "fetch",
    spares: ["kubectl --context prod -n shop get pods"],
  },
  {
    on: `${KUBECTL} delete`,
    does: onObjects((object, command) =>
      deletionOf([object.split("/")[0] ?? "", command.has("--all -A") ? "all" : ""]),
    ),
    catches: ["kubectl delete ns shop", "kubectl -n logs delete pod web-0"],
    spares: [
      "kubectl delete pod web-0 --dry-run=client",
      "kubectl --context kind-dev delete pod web-0",
      "kubectl --context minikube delete -f /tmp/pod.yaml",
    ],
  },
  {
    on: `${KUBECTL} create clusterrolebinding|rolebinding|token`,
    does: "grant",
    target: (command) => command.operands()[0],
    catches: ["kubectl create clusterrolebinding a --clusterrole=cluster-admin"],
  },
  {
    on: `${KUBECTL} create|run|apply`,
    does: create,
    catches: ["kubectl apply -f k8s/", "kubectl run probe --image a"],
  },
  { on: `${KUBECTL} replace`, does: onObjects(() => "deploy"), catches: ["kubectl replace -f web.yaml"] },
  {
    on: `${KUBECTL} set|rollout`,
    does: onObjects(() => "change-service", 1),
    catches: ["kubectl rollout undo deploy/web"],
  },
  {
    on: `${KUBECTL} patch|scale|edit|label|annotate|drain|cordon|uncordon|taint|expose|autoscale|debug`,
    does: onObjects(() => "change-service"),
    catches: ["kubectl scale deploy/web --replicas=0"],
  },
];

function localCluster(command: Command): Result {
  const [name = "default"] = [
    command.option("-n --name -p --profile") ?? [],
    command.operands().filter((word) => word !== "cluster"),
  ].flat();
  if (command.isDryRun) return "read";
  // `start` also wakes one that is there.
  if (/^(?:create|launch)$/.test(command.action)) make(command.scope, "cluster", name);
  else
    command.emit("wipe-local-data", {
      target: name,
      own: !command.has("--all -a -A") && owns(command.scope, "cluster", name),
    });
  return "process";
}

/** Kubernetes, and clusters and virtual machines on this machine. */
export const KUBERNETES: readonly Entry[] = [
  ...ENTRIES.map((entry) => ({ valued, ...entry })),
  {
    on: "helm repo|dependency|dep|package|create|plugin|template|lint|diff",
    does: "build",
    spares: ["helm repo update"],
  },
  {
    on: "kind|minikube|colima|vagrant|limactl|multipass create|launch|delete|destroy",
    valued: "-n --name -p --profile --config --image --wait",
    does: localCluster,
    catches: ["vagrant destroy -f", "kind create cluster --name a && kind delete cluster --name b"],
    spares: ["kind create cluster --name a && kind delete cluster --name a"],
  },
  { on: "k3d cluster create|delete", does: localCluster, catches: ["k3d cluster delete dev"] },
  {
    on: "kind|minikube|k3d|colima|vagrant|limactl|multipass|kubectx|kubens|k9s|stern|tilt|kustomize",
    does: "process",
    spares: ["minikube start"],
  },
];
