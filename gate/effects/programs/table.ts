import { BUILTINS } from "./builtins.ts";
import { CLOUDS } from "./clouds.ts";
import { CONTAINERS } from "./containers.ts";
import { DATABASES } from "./databases.ts";
import { DEVICES } from "./devices.ts";
import type { Entry } from "./entry.ts";
import { FILES } from "./files.ts";
import { FORGES } from "./forges.ts";
import { GIT, GIT_OPTIONS } from "./git.ts";
import { GIT_CHECKOUT } from "./git-checkout.ts";
import { INTERPRETERS } from "./interpreters.ts";
import { KUBERNETES } from "./kubernetes.ts";
import { NETWORK } from "./network.ts";
import { PACKAGES } from "./packages.ts";
import { PUBLISHING } from "./publishing.ts";
import { SECRET_STORES } from "./secret-stores.ts";
import { STORAGE } from "./storage.ts";
import { SYSTEM } from "./system.ts";
import { TEXT } from "./text.ts";
import { VERSION_CONTROL } from "./version-control.ts";
import { WINDOWS } from "./windows.ts";
import { WRAPPERS } from "./wrappers.ts";

/** Every family of programs. Where two know one program, the narrower comes first. */
const FAMILIES: readonly (() => readonly Entry[])[] = [
  () => BUILTINS,
  () => TEXT,
  () => FILES,
  () => DEVICES,
  () => WRAPPERS,
  () => GIT_OPTIONS,
  () => GIT_CHECKOUT,
  () => GIT,
  () => VERSION_CONTROL,
  () => FORGES,
  () => SECRET_STORES,
  () => DATABASES,
  () => CONTAINERS,
  () => KUBERNETES,
  () => NETWORK,
  () => STORAGE,
  () => CLOUDS,
  () => PUBLISHING,
  () => PACKAGES,
  () => INTERPRETERS,
  () => SYSTEM,
  () => WINDOWS,
];

export const ENTRIES = (): readonly Entry[] => FAMILIES.flatMap((family) => family());

const headOf = ({ on }: Entry) => `|${on.split(" ", 1)[0]}|`;

/** For each family, its programs between bars. */
export const programsByFamily = (): string[] => FAMILIES.map((family) => family().map(headOf).join(""));

/** The same, filled in by scripts/build.ts, so that a hook sets up only the families that it meets. */
declare const WICKET_PROGRAMS: readonly string[] | undefined;

let programs = typeof WICKET_PROGRAMS === "undefined" ? undefined : WICKET_PROGRAMS;

export function entriesOn(program: string): Entry[] {
  if (program === "" || program.includes("|")) return [];
  const name = `|${program}|`;
  programs ??= programsByFamily();
  const families = FAMILIES.filter((_, at) => programs?.[at]?.includes(name));
  return families.flatMap((family) =>
    family().filter((entry) => entry.on.includes(program) && headOf(entry).includes(name)),
  );
}
