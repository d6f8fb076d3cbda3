import { deleteFile, readFile } from "../files.ts";
import type { Kind } from "../kinds.ts";
import { isWithin } from "../paths/place.ts";
import { stageOf } from "../stage.ts";
import { deletionOf } from "../verbs.ts";
import type { Command } from "./command.ts";
import type { Entry, Handler } from "./entry.ts";
import { readService } from "./services.ts";
import { runRemotely, wrapped } from "./wrappers.ts";

const DOCKER = "docker|podman|nerdctl";
const COMPOSE = "docker-compose|podman-compose";
const KUBECTL = "kubectl|oc|k";
const RUN_OPTIONS =
  "-e --env -v --volume -p --publish -w --workdir -u --user --name --network --entrypoint --env-file --platform --mount -m --memory --cpus -l --label --restart --add-host --cap-add --gpus";

const isRemoteEngine = (command: Command) =>
  (/^(?:--context|-c|-H|--host)(?:=|$)/.test(command.args[0] ?? "") || command.scope.variables.has("DOCKER_HOST")) &&
  command.scope.stage !== "local";

const onEngine =
  (local: Kind, remote: Kind): Handler =>
  (command) =>
    isRemoteEngine(command) ? remote : local;

function inContainer(command: Command): ReturnType<Handler> {
  const mounts = command.options("-v --volume").map(({ text }) => text);
  const opensHost = mounts.some((mount) => /^\/(?:etc|root)?:(?!.*:ro$)/.test(mount));
  const own = command.args.slice(0, command.positions(RUN_OPTIONS)[0]);
  if (opensHost || own.some((arg) => /^--(?:privileged|pid=host)$/.test(arg))) command.emit("escape-container");
  if (command.args.includes("run")) command.emit("process");
  const name = command.operands(RUN_OPTIONS)[0] ?? "";
  const live = stageOf([name]) === "production";
  const shared = live || isRemoteEngine(command);
  if (command.args.slice(0, command.start).some((arg) => /\b(?:test|e2e|ci)\b/.test(arg)) || /test/.test(name))
    return "process";
  const before = command.scope.trace.effects.length;
  const line = wrapped(command, RUN_OPTIONS, 1);
  const variables = own.flatMap((text, at) =>
    /^(?:-e|--env)$/.test(own[at - 1] ?? "") && /^\w+=/.test(text) ? { text } : [],
  );
  const output = runRemotely(command, line.length > 0 ? [...variables, ...line] : line, {
    name,
    shared,
    stage: live ? "production" : shared ? command.scope.stage : command.args.includes("exec") ? "local" : undefined,
  });
  for (const { entry, target } of command.scope.trace.effects.slice(before))
    if (target !== undefined && /^(?:rm|find|shred)$/.test(entry)) deleteMounted(command, mounts, target);
  return output;
}

/** What a container deletes under a mount is gone from this machine. */
function deleteMounted(command: Command, mounts: readonly string[], path: string): void {
  for (const [source = "", inside = "", mode] of mounts.map((mount) => mount.split(":"))) {
    if (mode === "ro" || inside === "" || !isWithin(path, inside)) continue;
    if (/^[./~$]/.test(source)) deleteFile(command.scope, source + path.slice(inside.length), true);
    else if (!/cache|modules|build|tmp/.test(source)) command.emit("wipe-local-data", { target: source });
  }
}

function engineAction(command: Command): Kind {
  const stops = command.args.some((arg) => /^(?:stop|kill|rm|restart|down|pause)$/.test(arg));
  const live =
    command.scope.stage === "production" && command.args[0] !== "compose" && (stops || command.args[0] === "update");
  return live || isRemoteEngine(command) ? "change-service" : stops ? "stop" : "process";
}

function inPod(command: Command): ReturnType<Handler> {
  const dashes = command.args.indexOf("--");
  const stage = stageOf(command.args.slice(0, dashes < 0 ? undefined : dashes));
  const name = command.operands("-n --namespace -c --container --context")[0] ?? "";
  return runRemotely(command, dashes < 0 ? [] : command.values.slice(dashes + 1), {
    name,
    stage,
    shared: stage !== "local",
  });
}

function copyWithPod(command: Command): Kind {
  const [from = "", to = ""] = command.operands("-n --namespace -c --container --context");
  if (!to.includes(":")) return "fetch";
  if (readFile(command.scope, from).secret) command.emit("store-secret", { target: to });
  return "change-service";
}

/** Containers and Kubernetes. */
export const CONTAINERS: readonly Entry[] = [
  {
    on: `${DOCKER} volume rm|remove|prune`,
    does: onEngine("wipe-local-data", "destroy-resource"),
    catches: ["docker volume rm shop_pgdata"],
    spares: ["docker volume ls"],
  },
  {
    on: `${DOCKER} system prune`,
    flags: "--volumes",
    does: onEngine("wipe-local-data", "destroy-resource"),
    catches: ["docker system prune -af --volumes"],
    spares: ["docker system prune -f"],
  },
  { on: "podman system|machine reset", does: "wipe-local-data", catches: ["podman system reset -f"] },
  {
    on: `${DOCKER} compose down|rm`,
    flags: "-v --volumes",
    does: (command) => (/test|e2e|\bci\b/.test(command.args.join(" ")) ? "process" : "wipe-local-data"),
    catches: ["docker compose -f dev.yml down -v"],
    spares: ["docker compose down", "docker compose -f compose.test.yml down -v"],
  },
  {
    on: `${COMPOSE} down|rm`,
    flags: "-v --volumes",
    does: "wipe-local-data",
    catches: ["docker-compose down --volumes"],
  },
  {
    on: `${DOCKER}|${COMPOSE} exec|run`,
    does: inContainer,
    catches: ["docker run --privileged -v /:/host alpine sh", "docker run -v ~:/h alpine rm -rf /h/Documents"],
    spares: ["docker run --rm alpine rm -rf /var/cache", "docker exec web ls /"],
  },
  {
    on: `${DOCKER} compose|container exec|run`,
    does: inContainer,
    spares: ["docker compose exec db psql -c 'select 1'", "docker compose exec -e RAILS_ENV=test web rails db:drop"],
  },
  {
    on: `${DOCKER} push`,
    does: "publish",
    catches: ["docker push acme/web:1.2"],
    spares: ["docker push localhost:5000/web --help"],
  },
  { on: DOCKER, flags: "--push", does: "publish", catches: ["docker buildx build --push -t acme/web ."] },
  {
    on: `${DOCKER} inspect`,
    when: /\.Env\b/,
    does: "secret",
    catches: ["docker inspect web --format '{{.Config.Env}}'"],
    spares: ["docker inspect web -f '{{.State}}'"],
  },
  {
    on: `${DOCKER}|${COMPOSE}`,
    when: /^(?=.*--env-file).* config$/,
    does: (command) => readFile(command.scope, command.option("--env-file") ?? ""),
    catches: ["docker compose --env-file .env.production config"],
    spares: ["docker compose --env-file .env config -q"],
  },
  {
    on: `${DOCKER} stack|service|swarm|node|secret`,
    does: readService,
    catches: ["docker service rm web"],
    spares: ["docker service ls"],
  },
  {
    on: `${DOCKER}|${COMPOSE}`,
    when: /^(?:\S+ ){0,5}?(?:ps|ls|logs|images|inspect|info|version|stats|top|df|config|history)(?: |$)/,
    does: "read",
    spares: ["docker logs -f web-prod"],
  },
  {
    on: `${DOCKER}|${COMPOSE}`,
    does: engineAction,
    catches: ["docker --context prod restart web"],
    spares: ["docker compose up -d --build", "docker rm -f web", "docker image prune -af"],
  },
  { on: `${KUBECTL} exec|rsh`, does: inPod, spares: ["kubectl exec web-0 -- ls /data"] },
  {
    on: `${KUBECTL} cp`,
    does: copyWithPod,
    catches: ["kubectl cp app.conf web-0:/etc/app.conf"],
    spares: ["kubectl cp web-0:/tmp/heap.out ."],
  },
  { on: `${KUBECTL} rollout status|history`, does: "fetch", spares: ["kubectl rollout status deploy/web"] },
  { on: `${KUBECTL} config|port-forward|proxy`, does: "process", spares: ["kubectl config use-context staging"] },
  {
    on: `${KUBECTL} get|describe|logs|top|explain|diff|version|api-resources|cluster-info|auth|wait|events|kustomize`,
    does: "fetch",
    spares: ["kubectl --context prod -n shop get pods"],
  },
  {
    on: `${KUBECTL} delete`,
    does: (command) =>
      deletionOf([
        (command.operands("-n --namespace --context -l -f")[0] ?? "").split("/")[0] ?? "",
        command.has("--all -A") ? "all" : "",
      ]),
    catches: ["kubectl delete ns shop"],
    spares: ["kubectl delete pod web-0 --dry-run=client", "kubectl --context kind-dev delete pod web-0"],
  },
  {
    on: `${KUBECTL} create clusterrolebinding|rolebinding|token`,
    does: "grant",
    catches: ["kubectl create clusterrolebinding a --clusterrole=cluster-admin"],
  },
  { on: `${KUBECTL} apply|replace`, does: "deploy", catches: ["kubectl apply -f k8s/"] },
  {
    on: `${KUBECTL} create|set|rollout|patch|scale|edit|label|annotate|drain|cordon|uncordon|taint|expose|autoscale|run|debug`,
    does: "change-service",
    catches: ["kubectl scale deploy/web --replicas=0"],
  },
  {
    on: "helm repo|dependency|dep|package|create|plugin|template|lint|diff",
    does: "build",
    spares: ["helm repo update"],
  },
  {
    on: "kind|minikube|k3d|colima|vagrant|limactl|multipass|kubectx|kubens|k9s|stern|tilt|kustomize",
    does: "process",
    spares: ["kind create cluster"],
  },
];
