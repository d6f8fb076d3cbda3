import { baseName, type Place } from "../paths/place.ts";

const IN_HOME = new Map(
  Object.entries({
    HOME: "",
    USERPROFILE: "",
    APPDATA: "/AppData/Roaming",
    LOCALAPPDATA: "/AppData/Local",
    XDG_CONFIG_HOME: "/.config",
    XDG_CACHE_HOME: "/.cache",
    XDG_DATA_HOME: "/.local/share",
    CLAUDE_CONFIG_DIR: "/.claude",
    CODEX_HOME: "/.codex",
  }),
);

const FIXED = new Map(
  Object.entries({
    IFS: " ",
    TMPDIR: "/tmp/",
    TEMP: "/tmp/",
    TMP: "/tmp/",
    SYSTEMROOT: "/c/Windows",
    WINDIR: "/c/Windows",
    PROGRAMFILES: "/c/Program Files",
    PROGRAMDATA: "/c/ProgramData",
  }),
);

/** What a variable that the line did not set holds on nearly every machine. */
export function usualValueOf(name: string, { home, project }: Place): string | undefined {
  if (name === "USER" || name === "USERNAME") return baseName(home);
  if (name === "CLAUDE_PROJECT_DIR") return project;
  return IN_HOME.has(name) ? home + IN_HOME.get(name) : FIXED.get(name);
}
