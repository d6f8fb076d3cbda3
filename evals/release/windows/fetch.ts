// Gets a public window's transcripts with git: one commit deep, and no file but those listed.
import { execFile } from "node:child_process";
import { existsSync, rmSync } from "node:fs";
import { dirname, join, posix, resolve, sep } from "node:path";
import { promisify } from "node:util";
import pLimit from "p-limit";
import { InputError, messageOf } from "#gate/core";
import { writeWhole } from "../../base/files/draft.ts";
import { hashed } from "../../base/text/hashed.ts";
import type { Window } from "./window.ts";

const SOURCES_AT_ONCE = 4;
const MAX_FILE_BYTES = 256 * 2 ** 20;
const GIT_TIMEOUT_MS = 10 * 60_000;
/** A declaration may be a stranger's, and git's other transports can run a program. */
const GIT_ENV = { GIT_ALLOW_PROTOCOL: "https:ssh:file", GIT_TERMINAL_PROMPT: "0" };

interface Transcript {
  readonly commit: string;
  readonly path: string;
  readonly target: string;
}

type OnFile = (target: string) => void;

/** One source's transcripts that are not here yet. */
export interface Download {
  readonly repository: string;
  readonly url: string;
  /** A bare repository to fetch into, removed afterwards. */
  readonly gitDir: string;
  readonly transcripts: readonly Transcript[];
}

/** `dir` is the window's own folder of transcripts. A file appears only when it is whole, so one that is there is done. */
export function downloadsFor(window: Window, dir: string): Download[] {
  const listed = window.declaration.sources.filter(({ transcripts }) => transcripts);
  if (listed.length === 0)
    throw new InputError(`${window.path}: no source lists transcripts, so there is nothing to fetch.`);
  return listed.map(({ path: source, repository = "", transcripts = [] }) => {
    const folder = resolve(dir, source);
    if (!folder.startsWith(resolve(dir) + sep) || source.startsWith("~"))
      throw new InputError(`${window.path}: the source ${source} would lie outside ${dir}. Give a relative path.`);
    const all = transcripts.flatMap(({ commit, files }) =>
      files.map(({ path, as = posix.basename(path) }) => ({ commit, path, target: join(folder, as) })),
    );
    if (new Set(all.map(({ target }) => target)).size < all.length)
      throw new InputError(
        `${window.path}: two transcripts of ${source} have one name. Give each its own with \`as\`.`,
      );
    return {
      repository,
      url: urlOf(repository, dirname(window.path)),
      gitDir: join(dir, `.git-${hashed(source)}`),
      transcripts: all.filter(({ target }) => !existsSync(target) && !existsSync(`${target}.gz`)),
    };
  });
}

function urlOf(repository: string, beside: string): string {
  if (/^\w+:\/\/|^\w[\w.-]*@/.test(repository)) return repository;
  const isHost = /^[\w-]+(?:\.[\w-]+)+\//.test(repository);
  return isHost ? `https://${repository}` : `file://${resolve(beside, repository)}`;
}

/** Goes on past a repository or file that is gone, and returns a line for each such failure. */
export async function fetchAll(downloads: readonly Download[], onFile: OnFile): Promise<string[]> {
  const wanted = downloads.filter(({ transcripts }) => transcripts.length > 0);
  return (await pLimit(SOURCES_AT_ONCE).map(wanted, (download) => fetchSource(download, onFile))).flat();
}

async function fetchSource({ repository, url, gitDir, transcripts }: Download, onFile: OnFile): Promise<string[]> {
  const options = { env: { ...process.env, ...GIT_ENV }, maxBuffer: MAX_FILE_BYTES, timeout: GIT_TIMEOUT_MS };
  const run = (...args: string[]) => promisify(execFile)("git", args, { ...options, encoding: "buffer" });
  const git = (...args: string[]) => run(`--git-dir=${gitDir}`, ...args);
  const failures: string[] = [];
  const failed = (what: string) => (error: unknown) => {
    const cause = /^(?:fatal|error): (.*)/m.exec(messageOf(error))?.[1] ?? messageOf(error);
    failures.push(`${repository}: ${what}: ${cause}`);
  };

  // An interrupted git leaves its locks behind, and the commits alone are quick to get again.
  rmSync(gitDir, { recursive: true, force: true });
  await run("init", "--quiet", "--bare", "--", gitDir).catch((error) => {
    throw new InputError(`Fetching needs git: ${messageOf(error)}`);
  });
  await git("remote", "add", "--", "origin", url);
  for (const commit of new Set(transcripts.map((one) => one.commit))) {
    const fetched = await git(
      "fetch",
      "--quiet",
      "--depth=1",
      "--filter=blob:none",
      "--no-tags",
      "origin",
      commit,
    ).catch(failed(`commit ${commit.slice(0, 12)}`));
    for (const { path, target } of fetched ? transcripts.filter((one) => one.commit === commit) : []) {
      const file = await git("cat-file", "blob", `${commit}:${path}`).catch(failed(path));
      if (!file) continue;
      writeWhole(target, file.stdout);
      onFile(target);
    }
  }
  rmSync(gitDir, { recursive: true, force: true });
  return failures;
}
