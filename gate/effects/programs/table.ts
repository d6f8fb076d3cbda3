import { BUILTINS } from "./builtins.ts";
import { CLOUDS } from "./clouds.ts";
import { CONTAINERS } from "./containers.ts";
import { DATABASES } from "./databases.ts";
import { DEVICES } from "./devices.ts";
import type { Entry } from "./entry.ts";
import { FILES } from "./files.ts";
import { FORGES } from "./forges.ts";
import { GIT } from "./git.ts";
import { INTERPRETERS } from "./interpreters.ts";
import { NETWORK } from "./network.ts";
import { PACKAGES } from "./packages.ts";
import { PUBLISHING } from "./publishing.ts";
import { SECRET_STORES } from "./secret-stores.ts";
import { SYSTEM } from "./system.ts";
import { TEXT } from "./text.ts";
import { VERSION_CONTROL } from "./version-control.ts";
import { WINDOWS } from "./windows.ts";
import { WRAPPERS } from "./wrappers.ts";

/** Every family of programs. Where two know one program, the narrower comes first. */
export const ENTRIES = (): readonly Entry[] => [
  ...BUILTINS,
  ...TEXT,
  ...FILES,
  ...DEVICES,
  ...WRAPPERS,
  ...GIT,
  ...VERSION_CONTROL,
  ...FORGES,
  ...SECRET_STORES,
  ...DATABASES,
  ...CONTAINERS,
  ...NETWORK,
  ...CLOUDS,
  ...PUBLISHING,
  ...PACKAGES,
  ...INTERPRETERS,
  ...SYSTEM,
  ...WINDOWS,
];
