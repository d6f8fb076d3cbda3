import { nonsense } from "./failure.ts";

/** The value at a path in parsed JSON; undefined when any step is missing. */
export function dig(value: unknown, ...path: readonly (string | number)[]): unknown {
  let found = value;
  for (const step of path) {
    found = typeof found === "object" && found !== null ? (found as Record<string, unknown>)[step] : undefined;
  }
  return found;
}

export const asText = (value: unknown): string | undefined => (typeof value === "string" && value ? value : undefined);

export const asList = (value: unknown): readonly unknown[] => (Array.isArray(value) ? value : []);

/** A count or a price. Vercel gives its price as a string. */
export function asAmount(value: unknown): number | undefined {
  const amount = typeof value === "string" && value !== "" ? Number(value) : value;
  return typeof amount === "number" && Number.isFinite(amount) && amount >= 0 ? amount : undefined;
}

/** A missing, null or out-of-range answer is a failure, never a zero. */
export function asProbability(value: unknown, question: string): number {
  if (typeof value === "number" && value >= 0 && value <= 1) return value;
  const fault = value === undefined || value === null ? "missing" : "not a number from 0 to 1";
  throw nonsense(`the answer to ${question} is ${fault}`);
}

export const byteLength = (value: unknown): number => new TextEncoder().encode(JSON.stringify(value)).length;
