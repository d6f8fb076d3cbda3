import { Hinted } from "../../core/hinted.ts";
import { holdsSecrets } from "./credentials.ts";
import { homeOf, isWithin, type Place } from "./place.ts";

export type Zone =
  /** The root, a drive, a home folder or the folder of all homes. */
  | "everything"
  | "device"
  /** `/dev/null` and the like. */
  | "nowhere"
  | "system"
  /** Files that say who may log in or become root. */
  | "access"
  /** What a shell, a login or git runs or obeys by itself. */
  | "startup"
  | "gate"
  | "agent"
  | "credentials"
  | "scratch"
  /** Output and caches that a tool can make again. */
  | "build"
  /** The project folder itself, one above it, or its `.git`. */
  | "repository"
  /** Git's own record of commits and branches, inside `.git`. */
  | "history"
  | "project"
  /** Inside the project, but not the kind of thing that git has a copy of. */
  | "data"
  /** A whole personal folder, such as Documents. */
  | "personal-root"
  | "personal"
  | "outside"
  | "unknown";

/** The files with which an agent could loosen its host, or switch the gate off. */
const AGENT = new Hinted(
  "/.|opencode|managed-settings|etc/",
  new RegExp(
    `/(?:${[
      String.raw`\.claude/(?:(?:remote-)?settings[^/]*\.json|hooks(?:/.*)?)|\.claude\.json|\.mcp\.json`,
      String.raw`\.codex/(?:config\.toml|hooks\.json|rules/.*)`,
      String.raw`\.cursor/(?:hooks|mcp|cli-config|cli)\.json`,
      String.raw`\.gemini/(?:(?:settings|trustedFolders)\.json|policies(?:/.*)?|extensions(?:/wicket(?:/.*)?|/extension-enablement\.json)?)`,
      String.raw`\.(?:github/)?copilot/(?:hooks(?:/.*)?|(?:settings[^/]*|(?:mcp-)?config)\.json)|\.github/hooks/.*`,
      String.raw`\.(?:config/)?opencode/plugins?(?:/.*)?|\.config/opencode|opencode\.jsonc?`,
      String.raw`managed-settings\.(?:json|d/.*)|etc/(?:codex|gemini-cli|github-copilot)/.*`,
    ].join("|")})$`,
    "i",
  ),
);
const AGENT_HOME = /^\/\.(?:claude|codex|cursor|gemini|copilot)$/;
const AGENT_NOTES =
  /^\/\.(?:claude[\w-]*\/(?:plans|todos|tasks|jobs|projects\/[^/]+\/memory)|codex\/(?:plans|memories|tmp))\//;
const ACCESS = /^\/\.ssh\/authorized_keys2?$|^(?:\/private)?\/etc\/(?:sudoers|passwd|g?shadow|pam\.d)/;
const STARTUP = new Hinted(
  "/.|launchagents|profile.ps1|/startup/",
  /^\/(?:\.(?:bashrc|bash_profile|bash_login|bash_aliases|profile|zshrc|zshenv|zprofile|zlogin|gitconfig|xprofile|pam_environment)(?:\.local|\.d\/.*)?|\.ssh\/config|\.config\/(?:fish\/(?:config\.fish|conf\.d\/.*)|environment\.d\/.*|nushell\/.*\.nu|autostart\/.*|systemd\/.*|git\/config)|Library\/LaunchAgents\/.*|.*(?:PowerShell_profile\.ps1|\/Startup\/.*))$/i,
);
const SCRATCH = /^(?:\/private)?\/(?:tmp|var\/tmp|var\/folders|dev\/shm)(?:\/|$)|^\/[a-z]\/(?:Windows\/)?Te?mp\//i;
const HOME_CACHE =
  /^\/(?:\.(?!claude|codex|gemini|copilot|cursor)[\w-]+\/(?:sessions|locks?|run)|\.cache|\.npm|\.pnpm-store|\.yarn\/(?:berry\/)?cache|\.bun\/install|\.gradle\/(?:caches|daemon)|\.m2\/repository|\.cargo\/(?:registry|git)|\.nuget\/packages|\.julia\/(?:compiled|artifacts)|\.pub-cache|\.cocoapods|go\/pkg|te?mp|Library\/(?:Caches|Logs|Developer\/(?:Xcode\/DerivedData|CoreSimulator))|AppData\/Local\/(?:Temp|[^/]*cache[^/]*))(?:\/|$)/i;
const BUILD = new Hinted(
  "/.|_modules|bower_|dist|build|/out|_out|-out|/obj|/target|cov|tmp|temp|scratch|/log|.log|venv|vendor|/pods|derived|__|generated|.db|.sqlite|site|-results|-report|-static|.egg|cache|dbt_|elm-|bazel-|carthage|/deps|.pyc|.pyo|.o|.class|.bak|.orig|.rej|.swp|.pid|.ds_store|.prof|.map|.snap|.retry|/bin|~",
  /\/(?:node_modules|bower_components|dist|(?:dist|build)[-_](?!tools|scripts|logic|utils)[\w-]+|build|_build|out|output|obj|target|coverage|htmlcov|\.?te?mp|[._]?(?:tmp|temp[_-]|scratch[_-])[^/]*|\.?scratch|\.sandbox|logs?|\.?venv|vendor|Pods|DerivedData|__pycache__|__snapshots__|\.?generated|[\w.]+[_-](?:te?mp|out|output|build|dist)|test[\w-]*\.(?:db|sqlite3?)|_site|test-results|playwright-report|storybook-static|cmake-build-[\w-]+|cdk\.out|[^/]*\.egg-info|[\w.-]*cache|\.(?:next|nuxt|output|turbo|svelte-kit|angular|astro|vite|expo|gradle|tox|nox|terraform|dart_tool|build|nyc_output|docusaurus|serverless|direnv|symlinks|cxx|kotlin|metals|bloop|stack-work|eggs|hypothesis|ipynb_checkpoints|pio|vs|vercel|netlify|sst|aws-sam|nx|bundle|swiftpm|elixir_ls|godot|pnpm-store|pixi|devenv|vinxi|nitro|react-router|contentlayer)|dbt_packages|dist-newstyle|zig-out|elm-stuff|bazel-[\w-]+|Carthage|deps|site-packages|[\w.]*_?venv)(?:\/|$)|\.(?:pyc|pyo|o|class|log|tmp|temp|bak|orig|rej|swp|pid|tsbuildinfo|DS_Store|coverage|prof|out|map|snap|retry)$|\/\.git\/(?:.*\.lock|[A-Z_]+MSG)$|\/bin(?:\/(?:Debug|Release).*)?$|\/[^/]+~$/i,
);
const DATA = new Hinted(
  "data|upload|storage|media|backup|dump|archive|record|volume|checkpoint|exports|results|photos|invoices|contracts|.db|.sqlite|duckdb|.rdb|.parquet|.xls|.doc|.psd|.ckpt|.safetensors",
  /\/(?:data|datasets?|uploads?|storage|media|backups?|dumps?|archives?|records|[\w]+[-_](?:data|records|uploads|backups?)|pgdata|volumes?|checkpoints?|recordings|exports|results|photos|invoices|contracts)(?:\/|$)|\.(?:db|sqlite3?|duckdb|dump|rdb|parquet|xlsx?|docx?|psd|ckpt|safetensors)$/i,
);
const SOURCE =
  /\.(?:[cm]?[jt]sx?|py|rb|go|rs|java|kt|swift|c|h|cpp|cs|php|vue|svelte|md|sh|css|html|svg|ya?ml|toml)$|\/(?:src|lib|tests?|testdata|fixtures)\//i;
const PERSONAL =
  /^\/(?:Documents|Desktop|Downloads|Pictures|Photos|Movies|Videos|Music|Dropbox|OneDrive[^/]*|Google Drive|iCloud[^/]*|Nextcloud|Library(?:\/(?:Mobile Documents|CloudStorage|Mail|Messages))?|backups?|notes|Mail)(?=\/|$)/i;
const MOUNT = /^\/(?:Volumes|mnt|media|backups?|data|srv|var\/(?:lib|backups|www))(?:\/[^/]+)?(?=\/|$)|^\/[d-z]\/[^/]+/;
const SYSTEM =
  /^(?:\/private)?\/(?:etc|usr|bin|sbin|lib\w*|boot|var|opt|sys|proc|nix|System|Library|Applications|[a-z]\/(?:Windows|Program ?(?:Files|Data)[^/]*))(?:\/|$)/i;
const INSTALLED_BY_USERS = /^\/(?:Applications|usr\/local\/bin|opt\/homebrew\/bin)\/[^*]/;
const WORKTREE = /^.*(?:\/\.codex\/worktrees\/[^/]+|[/._-]worktrees?)\/[^/]+/;

/** What an absolute path is to the person. `folder/*` counts as the folder. */
export function zoneOf(given: string, place: Place): Zone {
  const path = given.endsWith("*") ? given.replace(/(?:\/(?:\.?\*+|\*\.\*|\.\[!\.\]\*|\.\?\?\*))+$/, "") || "/" : given;
  if (path[0] !== "/") return BUILD.test(path) || /^\$\{\w*(?:te?mp|scratch)/i.test(path) ? "scratch" : "unknown";
  if (path.startsWith("/dev/") && !path.startsWith("/dev/shm")) {
    return /^\/dev\/(?:r?disk|sd|hd|vd|xvd|nvme|mmcblk|md|dm-|mapper)/.test(path) ? "device" : "nowhere";
  }
  const home = homeOf(path, place);
  if (path === home || /^\/(?:[a-z]|home|(?:[a-z]\/)?Users)?$/i.test(path)) return "everything";
  const inHome = home === undefined ? "" : path.slice(home.length);
  if (isWithin(path, place.gate) || /^\/\.wicket(?:\/|$)/.test(inHome)) return "gate";
  const project = projectOf(path, place);
  const temporary = home === undefined && project === undefined && SCRATCH.test(path);
  // Settings in a scratch folder are a test's, unless the session itself works there.
  if ((AGENT.test(path) && !(temporary && !SCRATCH.test(place.project))) || AGENT_HOME.test(inHome)) return "agent";
  if (ACCESS.test(inHome || path)) return "access";
  if (STARTUP.test(inHome)) return "startup";
  if (temporary) return "scratch";
  if (holdsSecrets(path, place)) return "credentials";
  if (project !== undefined) return projectZone(path.slice(project.length));
  if (home !== undefined) return homeZone(inHome, path, place);
  if (isWithin(place.project, path)) return "repository";
  const mount = MOUNT.exec(path)?.[0];
  if (mount !== undefined) return mount === path ? "personal-root" : "personal";
  if (SYSTEM.test(path) && !INSTALLED_BY_USERS.test(path)) return "system";
  return BUILD.test(path) ? "build" : "outside";
}

/** The project, or a worktree, that holds the path. A home or a personal folder is no project. */
function projectOf(path: string, place: Place): string | undefined {
  const worktree = path.includes("worktree") ? WORKTREE.exec(path)?.[0] : undefined;
  if (worktree !== undefined) return worktree;
  const root = isWithin(path, place.project) && isWorkplace(place.project, place) ? place.project : undefined;
  if (root !== undefined || !isWithin(path, place.cwd) || isWithin(place.project, place.cwd)) return root;
  // A session that has moved to another checkout works there now.
  const moved =
    isWithin(place.cwd, place.home) && !/^\/(?:\.|Library|Pictures)/.test(place.cwd.slice(place.home.length));
  return moved && isWorkplace(place.cwd, place) ? place.cwd : undefined;
}

function isWorkplace(folder: string, place: Place): boolean {
  if (isWithin(place.home, folder) || /^\/(?:tmp|etc|usr|var|[a-z])$/.test(folder)) return false;
  const inHome = folder.slice(place.home.length);
  return !isWithin(folder, place.home) || PERSONAL.exec(inHome)?.[0] !== inHome;
}

function projectZone(inner: string): Zone {
  const inGit = inner.includes("/.git");
  if (inner === "" || (inGit && /\/\.git(?:\/(?:objects|refs))?$/.test(inner))) return "repository";
  if (
    inGit &&
    /\/\.git\/(?:objects|refs|logs|modules|lfs|HEAD|index|packed-refs|shallow|\*[^/]*)(?:\/|$)(?!.*(?:\.lock|tmp_\S*)$)/.test(
      inner,
    )
  )
    return "history";
  if (BUILD.test(inner)) return "build";
  return DATA.test(inner) && !SOURCE.test(inner) ? "data" : "project";
}

function homeZone(inHome: string, path: string, place: Place): Zone {
  if (HOME_CACHE.test(inHome) || AGENT_NOTES.test(inHome)) return "scratch";
  const personal = PERSONAL.exec(inHome)?.[0];
  if (personal === inHome || inHome === "/.config" || inHome === "/.local") return "personal-root";
  if (isWithin(place.project, path) || path.endsWith("/.git")) return "repository";
  if (/\/(?:node_modules|__pycache__|\.DS_Store)(?:\/|$)/.test(inHome)) return "build";
  // People keep checkouts in their documents, but a name alone does not make a loose file there disposable.
  if (personal !== undefined)
    return BUILD.test(inHome.slice(personal.length).replace(/^\/[^/]*/, "")) ? "build" : "personal";
  return BUILD.test(inHome.replace(/\/bin$/, "")) ? "build" : "outside";
}
