// The hosts, each with the reader of its transcripts.
export { AUDIT_HOSTS, HOSTS } from "../../../gate/hosts/registry.ts";
