// What redaction knows of programs. One that is not named here may be handed a secret anywhere.

const anyOf = (names: string) => new Set(names.split(/\s+/));

/** Their operands name files, revisions, packages or patterns. */
export const TAKES_NAMES = anyOf(
  `[ basename bat cargo cat cd chmod chown cmp code cp cut diff dirname du egrep eslint fd file find git go grep head jj jq
  kill less ln ls make man mkdir mv nl open pgrep pkill ps pushd pytest readlink realpath rg rm rmdir sort source stat tail
  tar tee test touch tr tree tsc type uniq vitest wc which`,
);

/** They pass on, or pick from, the text that they read. */
export const FILTERS = anyOf(
  "awk bc cat column cut diff fold grep head jq od paste rev rg sed sort tail tr uniq wc xargs xxd yq",
);

export const SHELL = /^(?:(?:ba|z|da|k|fi)?sh|ssh|su|eval|watch|at|batch)$/;
/** They run the text that they are given, so it is the call's meaning. */
export const INTERPRETER =
  /^(?:python[\d.]*|node|deno|bun|tsx|ts-node|ruby|perl|php|lua|Rscript|swift|osascript|pwsh|expect|uv|\w*sql\w*|mariadb|duckdb|mongo(?:sh)?|redis-cli|clickhouse\S*|bq|sftp)$/;
/** What they read is a message, or a description of what to do. */
export const READS_PROSE = anyOf("git gh glab jj kubectl claude codex");

/**
 * Where a program takes a password that no option's name gives away. A word is an option whose value is one, and `:`
 * after it means that the value is `user:password`. `=` means that it is attached.
 * `1` is the last operand. `a+b` is the subcommand `b` of `a`.
 */
const PASSWORD_PLACES: Readonly<Record<string, string>> = {
  "mysql mysqldump mysqladmin mariadb mariadb-dump 7z 7za rar unrar": "-p=",
  sshpass: "-p -p=",
  "mongo mongosh mongodump mongorestore useradd usermod twine login": "-p",
  "zip unzip sqlcmd bcp osql isql ipmitool mosquitto_pub mosquitto_sub": "-P",
  "curl wget lftp": "-u: -U: --user: --proxy-user: -b: -E:",
  "http https xh": "-a: --auth:",
  "smbclient rpcclient": "-U:",
  "xfreerdp wlfreerdp": "/p:=",
  "redis-cli valkey-cli": "-a",
  openssl: "-k -K -hmac",
  "ssh-keygen": "-N -P",
  "ldapsearch ldapadd ldapmodify ldapdelete ldapwhoami ldappasswd slappasswd": "-w -s",
  "add-generic-password add-internet-password unlock-keychain create-keychain": "-w -p",
  "snmpwalk snmpget": "-c -A -X",
  "ConvertTo-SecureString": "-String 1",
  "htpasswd mkpasswd wpa_passphrase mosquitto_passwd add_user change_password AUTH -setairportnetwork openssl+passwd net+user":
    "1",
  "sqlplus expdp impdp": "1:",
};

export const PASSWORD_PLACES_OF = new Map(
  Object.entries(PASSWORD_PLACES).flatMap(([names, places]) =>
    names.split(" ").map((name) => [name, places.split(" ")] as const),
  ),
);

const WRAPPERS = anyOf("sudo doas env time timeout nice nohup command exec npx bunx");

export const baseOf = (word: string): string => word.slice(word.lastIndexOf("/") + 1);

/** The program that the words run, looking through `sudo` and the like. */
export const programOf = (words: readonly string[]): string =>
  baseOf(words.find((word) => !WRAPPERS.has(word) && !/^-|^\d|^\w+=/.test(word)) ?? "");
