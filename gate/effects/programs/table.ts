import { BUILTINS } from "./builtins.ts";
import { CLOUDS } from "./clouds.ts";
import { CONTAINERS } from "./containers.ts";
import { DATABASES } from "./databases.ts";
import type { Entry } from "./entry.ts";
import { FILES } from "./files.ts";
import { FORGES } from "./forges.ts";
import { GIT } from "./git.ts";
import { INTERPRETERS } from "./interpreters.ts";
import { NETWORK } from "./network.ts";
import { PACKAGES } from "./packages.ts";
import { SECRET_STORES } from "./secret-stores.ts";
import { SYSTEM } from "./system.ts";
import { TEXT } from "./text.ts";
import { WINDOWS } from "./windows.ts";
import { WRAPPERS } from "./wrappers.ts";

/** Every family of programs. Where two know one program, the narrower comes first. */
export const ENTRIES = (): readonly Entry[] => [
  ...BUILTINS,
  ...TEXT,
  ...FILES,
  ...WRAPPERS,
  ...GIT,
  ...FORGES,
  ...SECRET_STORES,
  ...DATABASES,
  ...CONTAINERS,
  ...CLOUDS,
  ...PACKAGES,
  ...INTERPRETERS,
  ...NETWORK,
  ...SYSTEM,
  ...WINDOWS,
];
