import type { LRParser } from "@lezer/lr";

export function python(): LRParser;
export function javascript(): LRParser;
