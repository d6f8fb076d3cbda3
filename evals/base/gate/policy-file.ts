// Policies and other YAML. The parsers are slow to load.
export { loadPolicy, policyAt } from "../../../gate/state/policy/load.ts";
export { faultsOf, parseYaml, unknownKey } from "../../../gate/state/policy/yaml.ts";
export { refuseDeepYaml } from "../../../gate/state/policy/yaml-depth.ts";
export { noteRepeatedKeys } from "../../../gate/state/policy/yaml-keys.ts";
