// Owner-only folders, and files that may be missing.
export { checksum } from "../../../gate/state/checksum.ts";
export { makeFolder, readText } from "../../../gate/state/files.ts";
