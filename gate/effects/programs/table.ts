import type { Entry } from "./entry.ts";
import { BUILTINS } from "./families/builtins.ts";
import { CLOUDS } from "./families/clouds.ts";
import { CONTAINERS } from "./families/containers.ts";
import { DATABASES } from "./families/databases.ts";
import { DEVICES } from "./families/devices.ts";
import { FILES } from "./families/files.ts";
import { FORGES } from "./families/forges.ts";
import { INTERPRETERS } from "./families/interpreters.ts";
import { KUBERNETES } from "./families/kubernetes.ts";
import { NETWORK } from "./families/network.ts";
import { PACKAGES } from "./families/packages.ts";
import { PUBLISHING } from "./families/publishing.ts";
import { SECRET_STORES } from "./families/secret-stores.ts";
import { STORAGE } from "./families/storage.ts";
import { SYSTEM } from "./families/system.ts";
import { TEXT } from "./families/text.ts";
import { VERSION_CONTROL } from "./families/version-control.ts";
import { WINDOWS } from "./families/windows.ts";
import { WRAPPERS } from "./families/wrappers.ts";
import { GIT_CHECKOUT } from "./git/checkout.ts";
import { GIT, GIT_OPTIONS } from "./git/commands.ts";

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
