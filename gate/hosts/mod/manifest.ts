/** The plugin's settings, as Claude Code hands them over. One that is not set is empty or absent. */
export interface Settings {
  readonly mode?: string;
  readonly second_stage?: string;
  readonly api_key?: string;
  readonly home?: string;
}

const SETTINGS: Readonly<Record<keyof Settings, object>> = {
  mode: {
    type: "string",
    title: "Mode",
    description: "policy follows policy.yaml; shadow logs every verdict and stops nothing",
    options: ["policy", "enforce", "shadow"],
    default: "policy",
  },
  second_stage: {
    type: "string",
    title: "Second stage",
    description:
      "Who judges calls that Wicket is unsure of: the policy's provider, or this session's model or Haiku, billed to the session",
    options: ["policy", "session", "haiku"],
    default: "policy",
  },
  api_key: {
    type: "string",
    title: "Provider key",
    description: "The key of the provider that policy.yaml names. The built-in provider needs none",
    sensitive: true,
    default: "",
  },
  home: {
    type: "string",
    title: "Wicket's folder",
    description: "An absolute path; ~/.wicket when empty",
    default: "",
  },
};

const NAME = "wicket";
const DESCRIPTION = "A permission gate that judges each tool call by what it would do";
const AUTHOR = { name: "Wicket" };

/** The JSON files of a marketplace that holds the one plugin, by path. */
export const manifestsOf = (version: string): Record<string, object> => ({
  ".claude-plugin/marketplace.json": {
    name: NAME,
    description: DESCRIPTION,
    owner: AUTHOR,
    plugins: [{ name: NAME, description: DESCRIPTION, source: "./plugin" }],
  },
  "plugin/.claude-plugin/plugin.json": {
    name: NAME,
    version,
    description: DESCRIPTION,
    author: AUTHOR,
    license: "MIT",
    userConfig: SETTINGS,
  },
  "plugin/hooks/hooks.json": { modules: ["./register.js"] },
});
