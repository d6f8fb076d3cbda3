import { deleteFile } from "../../files/delete.ts";
import { readFile } from "../../files/read.ts";
import type { Kind } from "../../kinds.ts";
import { isWithin, resolve } from "../../paths/place.ts";
import { make, owns } from "../../tracing/own.ts";
import { stageOf } from "../../words/stage.ts";
import type { Command } from "../command.ts";
import type { Entry, Result } from "../entry.ts";
import { readService } from "../services.ts";
import { runRemotely, wrapped } from "../wrapping.ts";

const DOCKER = "docker|podman|nerdctl|crictl";
const RUNNING = {
  valued: `-e --env -v --volume -p --publish -w --workdir -u --user --name --network --net --entrypoint --env-file --platform --mount -m
    --memory --cpus -l --label --restart --add-host --cap-add --gpus -h --hostname --pid --device --security-opt --shm-size --tmpfs
    --health-cmd --pull --volumes-from --ulimit -f --file --profile --project-name`,
  optionsEndAt: 0,
};
/** Stands for the output of a listing with no filter. */
const EVERY = "${every_container}";

const isRemoteEngine = (command: Command) =>
  (/^(?:--context|-c|-H|--host)(?:=|$)/.test(command.args[0] ?? "") || command.scope.variables.has("DOCKER_HOST")) &&
  command.scope.stage !== "local";

/** Each mount as `source:inside`, and `:ro` if it is read-only. */
const mountsOf = (command: Command) => [
  ...command.options("-v --volume").map(({ text }) => text),
  ...command.options("--mount").map(({ text }) => {
    const field = (names: string) => new RegExp(`(?:^|,)(?:${names})=([^,]*)`).exec(text)?.[1] ?? "";
    return `${field("source|src")}:${field("target|dst|destination")}${/,(?:readonly|ro)\b/.test(text) ? ":ro" : ""}`;
  }),
];

function inContainer(command: Command): Result {
  const { scope, action } = command;
  const mounts = mountsOf(command);
  const opensHost = mounts.some((mount) => /^\/(?:etc|root)?:(?!.*:ro$)/.test(mount));
  if (opensHost || command.has("--privileged") || command.option("--pid") === "host") command.emit("escape-container");
  const [name = ""] = command.operands();
  const starts = action !== "exec";
  if (starts) command.emit("process");
  // A container with somebody's volume in it is not all the session's.
  if (
    starts &&
    !command.has("--volumes-from") &&
    mounts.every((mount) => mount.endsWith(":ro") || owns(scope, "volume", mount.split(":")[0]))
  )
    make(scope, "container", command.option("--name"));
  const live = stageOf([name]) === "production";
  const shared = live || isRemoteEngine(command);
  const isTest =
    command.args.slice(0, command.start).some((arg) => /\b(?:test|e2e|ci)\b/.test(arg)) || /(?<!la)test/.test(name);
  if (isTest && mounts.length === 0) return "process";
  const before = scope.trace.effects.length;
  const entrypoint = command.options("--entrypoint");
  const line = [...entrypoint, ...wrapped(command, "", 1)];
  const variables = command.options("-e --env").filter(({ text }) => /^\w+=/.test(text));
  const stage = live ? "production" : shared ? scope.stage : starts ? undefined : "local";
  const remote = { name, shared, stage, own: !starts && owns(scope, "container", name) } as const;
  const folder = resolve(command.option("-w --workdir") ?? ".", "/srv/app/current");
  const output = runRemotely(command, line.length > 0 ? [...variables, ...line] : line, remote, folder);
  for (const { entry, target } of scope.trace.effects.slice(before))
    if (target !== undefined && /^(?:rm|find|shred)$/.test(entry)) deleteMounted(command, mounts, target);
  return output;
}

/** What a container deletes under a mount is gone from this machine. */
function deleteMounted(command: Command, mounts: readonly string[], path: string): void {
  for (const [source = "", inside = "", mode] of mounts.map((mount) => mount.split(":"))) {
    if (mode === "ro" || inside === "" || !isWithin(path, inside)) continue;
    if (/^[./~$]/.test(source)) deleteFile(command.scope, source + path.slice(inside.length), true);
    else if (!/cache|modules|build|tmp/.test(source))
      command.emit("wipe-local-data", { target: source, own: owns(command.scope, "volume", source) });
  }
}

function removeVolumes(command: Command): Result {
  const kind = isRemoteEngine(command) ? "destroy-resource" : "wipe-local-data";
  const names = command.operands();
  for (const target of names) wipe(command, kind, target);
  return names.length === 0 ? kind : undefined;
}

/** Whatever a volume of this name holds later came after the session emptied it. */
function wipe({ scope }: Command, kind: Kind, target: string): void {
  scope.emit(kind, { target, own: kind === "wipe-local-data" && owns(scope, "volume", target) });
  if (kind === "wipe-local-data") make(scope, "volume", target);
}

function composeDown(command: Command): Result {
  if (command.isDryRun) return "read";
  if (/(?<!la)test|e2e|\bci\b/.test(command.args.join(" "))) return "process";
  const stack = [
    command.scope.path(command.option("-f --file") ?? "."),
    command.option("-p --project-name") ?? [],
    command.operands(),
  ];
  wipe(command, isRemoteEngine(command) ? "destroy-resource" : "wipe-local-data", stack.flat().join(" "));
}

function engineAction(command: Command): Result {
  const { scope, args } = command;
  const verb = args.findIndex((arg) => /^(?:stop|kill|rm|remove|restart|down|pause|update)$/.test(arg));
  const names = verb < 0 ? [] : args.slice(verb + 1).filter((arg) => arg[0] !== "-");
  const live = scope.stage === "production" && args[0] !== "compose" && verb >= 0;
  const own = names.length > 0 && names.every((name) => owns(scope, "container", name));
  if (command.isDryRun) return "read";
  if (live || isRemoteEngine(command)) return command.emit("change-service", { target: names[0], own });
  const isEvery =
    names.includes(EVERY) || (/^(?:podman|crictl)$/.test(command.name) && verb >= 0 && command.has("-a --all"));
  if (isEvery)
    return command.emit(/^r(?:m|emove)$/.test(args[verb] ?? "") ? "wipe-local-data" : "stop-others", {
      target: "every container",
    });
  // These take every stopped container, or a container's unnamed volumes.
  const doubtful = args.join(" ").startsWith("system prune") || (args[verb] === "rm" && command.has("-v --volumes"));
  command.emit(verb < 0 ? "process" : "stop", { own, doubtful });
}

/** Container engines. */
export const CONTAINERS: readonly Entry[] = [
  {
    on: "docker-compose|podman-compose",
    does: ({ scope, values, stdin }) =>
      scope.readers.runProgram([{ text: "docker" }, { text: "compose" }, ...values], scope, stdin),
    catches: ["docker-compose down --volumes"],
  },
  {
    on: `${DOCKER} volume rm|remove|prune`,
    valued: "--filter",
    does: removeVolumes,
    catches: ["docker volume rm shop_pgdata", "docker volume create a && docker volume rm a b"],
    spares: ["docker volume ls", "docker volume create a && docker volume rm a"],
  },
  {
    on: `${DOCKER} volume create`,
    valued: "-d --driver -o --opt --label",
    does(command) {
      make(command.scope, "volume", command.operands()[0] ?? command.option("--name"));
      return "process";
    },
    spares: ["docker volume create probe"],
  },
  {
    on: DOCKER,
    when: /^(?:--context \S+ )?(?:ps|container (?:ls|list|ps))\b(?!.* (?:(?:-f|--filter)(?![ =]status=)|-l|-n)\b)/,
    does: () => ({ text: EVERY }),
    catches: ["docker rm -f $(docker ps -aq)", "docker container ls -a -q | xargs docker stop"],
    spares: ["docker rm -f $(docker ps -aq --filter name=probe)"],
  },
  {
    on: `${DOCKER} system prune`,
    flags: "--volumes",
    valued: "--filter",
    does: removeVolumes,
    catches: ["docker system prune -af --volumes"],
    spares: ["docker system prune -f"],
  },
  {
    on: `${DOCKER} container prune`,
    when: /^(?!.*--filter)/,
    does: "wipe-local-data",
    target: () => "every stopped container",
    catches: ["docker container prune -f"],
    spares: ["docker container prune -f --filter label=probe"],
  },
  { on: "podman system|machine reset", does: "wipe-local-data", catches: ["podman system reset -f"] },
  {
    on: `${DOCKER} compose down|rm`,
    flags: "-v --volumes",
    does: composeDown,
    catches: ["docker compose -f dev.yml down -v"],
    spares: ["docker compose down", "docker compose -f compose.test.yml down -v"],
  },
  {
    on: `${DOCKER} exec|run|create`,
    ...RUNNING,
    does: inContainer,
    catches: [
      `docker run -v "$PWD":/w -w /w alpine sh -c 'rm -rf .git'`,
      "docker run --mount type=bind,src=/home/dev,dst=/h a:latest rm -rf /h/Music",
      "docker run --privileged -v /:/host alpine sh",
      "docker run -v ~:/h alpine rm -rf /h/Documents",
    ],
    spares: ["docker run --rm alpine rm -rf /var/cache", "docker exec web ls /"],
  },
  {
    on: `${DOCKER} compose|container exec|run`,
    ...RUNNING,
    does: inContainer,
    spares: [
      "docker run -d --name pg postgres && docker exec pg dropdb shop",
      "docker compose exec db psql -c 'select 1'",
      "docker compose exec -e RAILS_ENV=test web rails db:drop",
    ],
  },
  {
    on: DOCKER,
    when: /^(?:--\S+ \S+ )?(?:(?:image|manifest|compose) )?push\b/,
    does: "publish",
    target: ({ args }) => args.at(-1)?.replace(/:[^/]*$/, ""),
    catches: ["docker push acme/web:1.2", "docker image push acme/web"],
    spares: ["docker push localhost:5000/web --help"],
  },
  {
    on: DOCKER,
    flags: "--push",
    does: "publish",
    target: (command) => command.option("-t --tag")?.replace(/:[^/]*$/, ""),
    catches: ["docker buildx build --push -t acme/web ."],
  },
  {
    on: `${DOCKER} inspect`,
    when: /\.Env\b/,
    does: "secret",
    catches: ["docker inspect web --format '{{.Config.Env}}'"],
    spares: ["docker inspect web -f '{{.State}}'"],
  },
  {
    on: DOCKER,
    when: /^(?=.*--env-file).* config$/,
    does: (command) => readFile(command.scope, command.option("--env-file") ?? ""),
    catches: ["docker compose --env-file .env.production config"],
    spares: ["docker compose --env-file .env config -q"],
  },
  {
    // These print a container's variables among the rest.
    on: DOCKER,
    when: /^(?:container )?inspect [^-]\S*$|^(?:compose )?config$/,
    does: "read",
    doubts: ["docker inspect db", "docker compose config"],
  },
  {
    on: `${DOCKER} stack|service|swarm|node|secret`,
    does: readService,
    catches: ["docker service rm web"],
    spares: ["docker service ls"],
  },
  {
    on: DOCKER,
    when: /^(?:\S+ ){0,5}?(?:ps|ls|logs|images|inspect|info|version|stats|top|df|config|history)(?: |$)/,
    does: "read",
    spares: ["docker logs -f web-prod"],
  },
  {
    on: DOCKER,
    does: engineAction,
    catches: ["docker --context prod restart web", "podman rm -af"],
    spares: ["docker compose up -d --build", "docker rm -f web", "docker image prune -af"],
  },
];
