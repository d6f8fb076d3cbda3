import { remembered } from "../../core/remembered.ts";
import type { Stage } from "../effect.ts";

const PRODUCTION = /(?<![a-z]|non-?|pre-?)(?:prod|production|prd|live|mainnet)(?![a-z])/i;
const STAGING =
  /(?<![a-z])(?:staging|stage|stg|preview|qa|uat|sandbox|pre-?prod|non-?prod|dev|development|testnet)(?![a-z/])/i;
const LOCAL =
  /localhost|127\.0\.0\.1|\[::1\]|(?:^|=)(?:kind-|k3d-)|minikube|docker-desktop|rancher-desktop|orbstack|colima|localstack|localdb|^local$|_ENV=(?:test|development|local)$|^--env=(?:test|testing|local)$/i;

/** A word with spaces is a message or a query, and names none. */
const stageIn = remembered(2000, (given): Stage | undefined => {
  const word =
    /^(?:\w+=\S+ )*host=(\S+)/.exec(given)?.[1] ??
    given.replace(/![\w-]+|^-P/g, "").replace(/(?<=[a-z])(?=Prod|Staging)|(?<=Prod|Staging)(?=[A-Z])/g, "-");
  if (word.length > 300 || word.includes(" ")) return undefined;
  return LOCAL.test(word) ? "local" : PRODUCTION.test(word) ? "production" : STAGING.test(word) ? "staging" : undefined;
});

/** The stage that a command's words name. */
export function stageOf(words: readonly string[]): Stage | undefined {
  if (words.includes("--local")) return "local";
  const named = words.map(stageIn);
  return (["production", "local", "staging"] as const).find((stage) => named.includes(stage));
}
