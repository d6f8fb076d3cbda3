import { expect, test } from "vitest";
import { keysIn } from "./env-file.ts";

test.each([
  "A=1\nKEY=x\n",
  "\ufeffA=1\r\nKEY=x",
  "A=1\rKEY=x\r",
  "A=1\n   \nKEY=x\n",
  "# mine\n  export A=1\nstray words\nKEY = 'x'  \n",
])("a keys file gives the same keys however it was saved: %j", (text) => {
  expect(keysIn(text)).toEqual({ A: "1", KEY: "x" });
});

test("quotes keep spaces and a #, and a comment is no part of a value", () => {
  expect(keysIn("\ufeffexport A = 'x #y'\nB=z # mine\n# C=1\nD=\nE=\"a=b\"")).toEqual({
    A: "x #y",
    B: "z",
    D: "",
    E: "a=b",
  });
});
