import { expect, test } from "vitest";
import { Command } from "./command.ts";

function command(line, syntax) {
  const [name, ...args] = line.split(" ");
  const values = args.map((text) => ({ text }));
  return new Command(name, values, undefined, undefined, syntax);
}

test.each([
  ["curl -sSXDELETE a", "-X --request", "DELETE"],
  ["curl -sSX DELETE a", "-X --request", "DELETE"],
  ["curl --request=DELETE a", "-X --request", "DELETE"],
  ["curl --reque DELETE a", "-X --request", "DELETE"],
  ["gh -X=DELETE a", "-X", "DELETE"],
  ["sqlite3 --cmd DELETE a", "-cmd", "DELETE"],
  ["invoke-restmethod -meth DELETE a", "-Method", "DELETE"],
  ["invoke-restmethod -Method:DELETE a", "-Method", "DELETE"],
])("%s has a value and one operand", (line, valued, value) => {
  expect(command(line, { valued }).option(valued)).toBe(value);
  expect(command(line, { valued }).operands()).toEqual(["a"]);
});

test.each([
  ["rm -vrf a", "-r", true],
  ["rm --recur a", "--recursive", true],
  ["rm -- -r", "-r", false],
  ["git --force", "--force-with-lease", false],
  ["git --force-with", "--force-with-lease", true],
  ["git -bfix", "-f", false],
  ["git -b -f", "-f", false],
  ["docker --volume", "--volumes", false],
  ["helm --force=false", "--force", false],
  ["terraform -auto-approve", "-a", false],
  ["perl -Tpi.bak", "-i", true],
  ["perl -pi.bak", "-k", false],
  ["remove-item -r -fo a", "-Recurse", true],
  ["remove-item -Recurse:$false a", "-Recurse", false],
  ["rd //S /q a", "/s", true],
])("in %s, %s is given: %s", (line, flag, given) => {
  expect(command(line, { valued: "-b -i?" }).has(flag)).toBe(given);
});

test("a wrapper's options end where the wrapped command starts", () => {
  const sudo = command("sudo -u app rm -n a", { valued: "-u", optionsEndAt: 0 });
  expect(sudo.has("-n")).toBe(false);
  expect(sudo.operands()).toEqual(["rm", "-n", "a"]);
});

test("an option's value is no dry run", () => {
  expect(command("gh --body --help", { valued: "--body" }).isDryRun).toBe(false);
});
