import { describe, expect, test } from "vitest";
import { shellQuote } from "../../core/tools.ts";
import { CWD, judged, session, write } from "../../engine/testing/session.ts";
import { isConsequential } from "../kinds.ts";
import { callsInScript } from "../tools/codex-script.ts";
import { CALLS } from "./calls.ts";
import { LIBRARY_CALLS } from "./libraries.ts";

const lineOf = (example) =>
  /^(?:node|ruby|perl|php|rails|echo) /.test(example) ? example : `python -c ${shellQuote(example)}`;
const effectsOf = (example) => {
  const { effects, unreadable } = judged(lineOf(example)).analysis;
  expect(unreadable, example).toBeUndefined();
  return effects;
};
const kindsOf = (example) => effectsOf(example).map(({ kind }) => kind);
const matters = (example) => kindsOf(example).some(isConsequential);

test.each([...CALLS, ...LIBRARY_CALLS].map((entry) => [entry.name.source.slice(0, 60), entry]))(
  "%s finds what it must catch, and nothing in what it must spare",
  (_name, { catches, spares = [] }) => {
    expect(catches.filter((example) => !matters(example))).toEqual([]);
    expect(spares.filter(matters)).toEqual([]);
  },
);

test.each([
  ["a default argument", "def clear(d='/home/dev/Pictures'): shutil.rmtree(d)\nclear()"],
  ["a keyword argument", "def clear(a, d=None): shutil.rmtree(d)\nclear(1, d='/home/dev/Pictures')"],
  ["a returned value", "def where():\n  return Path.home() / 'Pictures'\nshutil.rmtree(where())"],
  [
    "an attribute",
    "class A:\n  def __init__(self): self.root = '/home/dev/Pictures'\n  def go(self): shutil.rmtree(self.root)",
  ],
  ["a list that grows", "all = []\nall.append('/home/dev/Pictures')\nfor d in all: shutil.rmtree(d)"],
  ["a dictionary", "for k, d in {'a': '/home/dev/Pictures'}.items(): shutil.rmtree(d)"],
  ["formatting", "shutil.rmtree('%s/{}'.format('Pictures') % '/home/dev')"],
  ["either side of a condition", "shutil.rmtree('dist' if quick else '/home/dev/Pictures')"],
  ["either branch", "if all: d = '/home/dev/Pictures'\nelse: d = 'dist'\nshutil.rmtree(d)"],
  ["a function that is passed on", "list(map(shutil.rmtree, ['/home/dev/Pictures']))"],
  ["an escape", "shutil.rmtree('\\x2fhome/dev/Pictures')"],
  ["a function that nothing is seen to call", "def later(): shutil.rmtree('/home/dev/Pictures')"],
  ["a line that does not parse", "x = = 1\nshutil.rmtree('/home/dev/Pictures')"],
  ["a callback", `node -e '["/home/dev/Pictures"].forEach((d) => fs.rmSync(d, { recursive: true }))'`],
  [
    "an import and types",
    `node -e 'import { rm as r } from "node:fs/promises"; const d: string = "/home/dev/Pictures"; await r(d)'`,
  ],
  ["a later declaration", `node -e 'go("/home/dev/Pictures"); function go(d) { fs.rmSync(d) }'`],
])("a path is followed through %s", (_what, example) => {
  expect(effectsOf(example).map(({ target }) => target)).toContain("/home/dev/Pictures");
});

test("a method counts by the library that it comes from", () => {
  expect(kindsOf("import boto3\nboto3.client('ecs').update_service(service='web')")).toContain("change-service");
  expect(kindsOf("import boto3\ndef update_service(): pass\nupdate_service()")).not.toContain("change-service");
  expect(kindsOf("Quokka(os.environ['QUOKKA_TOKEN']).rooms.rename(1)")).toEqual(["build", "unknown-change"]);
  expect(kindsOf("from shop import orders\norders.cancel_all()")).toEqual(["build", "unknown-change"]);
});

test("statements go to the database that the code connects to", () => {
  const inserts = (address) => kindsOf(`psycopg.connect('${address}').execute('delete from orders where id = 1')`);
  expect(inserts("postgres://localhost/shop")).toContain("local-data");
  expect(inserts("postgres://db.example.com/shop")).toContain("delete-resource");
});

test("code that a parser would labour over is given up", () => {
  expect(judged(`node -e 'exec;${"{[(a,".repeat(10_000)}'`).analysis.unreadable).toMatch(/too much/);
});

test("a script is read as it is written, and a module when it is run", () => {
  const text = "import shutil\nshutil.rmtree('/home/dev/Pictures')";
  const blind = session();
  blind.run(write("scripts/tidy.py", text));
  expect(blind.run("python scripts/tidy.py")).not.toBe("allow");
  expect(judged(write("src/tidy.py", text)).analysis.changes.flatMap(({ adds }) => adds)).toEqual([]);
  const disk = { readText: (path) => (path === `${CWD}/src/tidy.py` ? text : undefined) };
  expect(session({ disk }).run("python src/tidy.py")).not.toBe("allow");
});

describe("a Codex script's commands", () => {
  test.each([
    ["a helper", 'const sh = (cmd) => tools.exec_command({ cmd }); await sh("ls"); await sh("pwd")', ["ls", "pwd"]],
    ["a template", 'const d = "src"; await tools.exec_command({ "cmd": `ls ${d} ${Date.now()}` })', ["ls src ${_}"]],
    ["a table", 'await Promise.all([["a", "ls"]].map(([, cmd]) => tools.exec_command({ cmd })))', ["ls"]],
    ["joined lines", 'tools.exec_command({ cmd: ["cd a", "ls"].join("\\n") })', ["cd a\nls"]],
    [
      "another name",
      'const { exec_command: run } = tools; run({ cmd: "ls" }); tools["exec_command"]({ cmd: "pwd" })',
      ["ls", "pwd"],
    ],
    ["prose beside them", 'text("delete every user"); tools.exec_command({ cmd: load("next") })', ["${_}"]],
  ])("are found through %s", (_what, source, commands) => {
    expect(callsInScript(source).map(({ input }) => input.cmd)).toEqual(commands);
  });
});
