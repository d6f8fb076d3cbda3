import { expect, test } from "vitest";
import { ROUTES, writeKind } from "./routes.ts";

test.each(ROUTES.map(({ example, does }) => (Array.isArray(example) ? example : [example, does])))(
  "%s is %s",
  (request, kind) => {
    const [method, path, text = ""] = request.split(" ");
    expect(writeKind(`https://api.example.com${path}`, method, { text })).toBe(kind);
  },
);
