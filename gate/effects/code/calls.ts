export type Role =
  "delete-tree" | "delete" | "open" | "read" | "write" | "copy" | "shell" | "send" | "print" | "load" | "query";

/** What a call in Python, JavaScript, Ruby, Perl or PHP does, by the end of its dotted name. The first match wins. */
export const ROLES: readonly (readonly [RegExp, Role])[] = [
  [
    /(?:^|\.)(?:rmtree|remove_tree|rm_rf?|remove_dir|remove_entry\w*|rimraf(?:Sync|\.sync)?|removeSync|emptyDir(?:Sync)?|removedirs)$/,
    "delete-tree",
  ],
  [
    /(?:^|\.)(?:unlink(?:Sync)?|rm(?:Sync|_f)?|rmdirSync)$|^(?:os|fs|fse|Deno|FileUtils)\.remove$|^File\.delete$/,
    "delete",
  ],
  [
    /(?:^|\.)(?:system|popen|Popen|exec(?:File)?Sync|execFile|spawn(?:Sync)?|execa\w*|shell_exec|passthru|getoutput|exec_command|check_output|check_call|capture[23])$|^(?:subprocess|sp)\.(?:run|call)$|^os\.execute$|^(?:(?:cp|child_process|require\(\))\.)?exec$|^eval$/,
    "shell",
  ],
  [
    /^(?:requests|httpx|axios|https?|session|client|got|ky|Net::HTTP|HTTP|HTTParty|Faraday|require\(\))\.(?:post\w*|put|patch|delete|get|request)$|^httr::(?:POST|PUT|DELETE)$|(?:^|\.)(?:fetch|urlopen|Request|sendall)$/,
    "send",
  ],
  [/^(?:(?:io|File|codecs)\.)?open$/, "open"],
  [
    /(?:^|\.)(?:readFile(?:Sync)?|read_text|read_bytes|createReadStream|readTextFile(?:Sync)?|file_get_contents|dotenv_values|read_csv)$|^(?:File|IO)\.read\w*$|^Bun\.file$/,
    "read",
  ],
  [
    /(?:^|\.)(?:(?:write|append)File(?:Sync)?|write_text|write_bytes|file_put_contents|truncate(?:Sync)?|writeTextFile)$|^(?:File|IO|Bun)\.write$/,
    "write",
  ],
  [/^shutil\.(?:copy\w*|move)$|(?:^|\.)copyFile(?:Sync)?$|^FileUtils\.(?:cp|mv)$/, "copy"],
  [
    /^(?:print|println|cat|pprint|puts|pp?|say|echo|print_r|var_dump|console\.\w+|(?:sys|process)\.std(?:out|err)\.write)$/,
    "print",
  ],
  [/^(?:require|import|load|require_relative|runpy\.run_path)$/, "load"],
  [/(?:^|\.)(?:execute\w*|exec|query|raw|run|sql|prepare|\$executeRaw\w*|\$queryRaw\w*)$/, "query"],
];
