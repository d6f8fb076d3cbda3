import { join } from "node:path";
import { expect, test } from "vitest";
import { scratchDir } from "../../../scripts/testing/commands.ts";
import { readText } from "./text.ts";

const read = (content) => readText(join(scratchDir({ file: content }), "file"));

test("a code fence around a file is dropped, and its lines keep their numbers", () => {
  expect(read("\ufeff\n```csv\r\nid,```\r\n```\r\n")).toBe("\n\r\nid,```\r\n");
  expect(read("id\n```")).toBe("id\n```");
});

test.each(["latin1", "utf16le"])("text saved as %s is refused, not garbled", (encoding) => {
  expect(() => read(Buffer.from("rm café.txt", encoding))).toThrow("this is not UTF-8 text. Save it as UTF-8.");
});
