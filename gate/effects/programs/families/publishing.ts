import { anyOf, type Entry, program } from "../entry.ts";

const NODE = "npm|pnpm|yarn|bun";

const ENTRIES: readonly Entry[] = [
  {
    on: `${NODE}|cargo|poetry|uv|hatch|flit|pdm|lerna|changeset|vsce|ovsx|jsr|deno|maturin|expo|goreleaser publish|release`,
    does: (command) => (command.has("--snapshot") || /localhost/.test(command.args.join(" ")) ? "build" : "publish"),
    catches: ["npm publish", "cargo publish -p core"],
    spares: ["npm publish --dry-run"],
  },
  {
    on: "twine|gem|nuget|mvn|mvnw|helm upload|push|deploy",
    does: "publish",
    catches: ["twine upload dist/*"],
    spares: ["twine check dist/*"],
  },
  {
    on: "dotnet|pod|dart|flutter|mix|yarn nuget|trunk|pub|hex.publish|npm",
    when: /\b(?:push|publish)\b/,
    does: (command) => (/^[./~]|^local|^[a-z]:/i.test(command.option("-s --source") ?? "") ? "build" : "publish"),
    catches: ["dotnet nuget push a.nupkg"],
    spares: ["flutter pub get"],
  },
  { on: "semantic-release|release-it|np|gh-pages", does: "publish", catches: ["npx semantic-release"] },
  {
    on: `${NODE}|cargo|gem unpublish|yank`,
    when: /^(?!.*localhost)/,
    does: "destroy-resource",
    catches: ["npm unpublish left@1.0.0", "cargo yank --version 1.4.2"],
  },
  {
    on: `${NODE}|cargo|gem deprecate|dist-tag|owner|access|token`,
    when: /^(?!\S+ (?:ls|list))/,
    does: "change-service",
    catches: ["npm dist-tag add left@2 latest"],
    spares: ["npm dist-tag ls"],
  },
  {
    on: "gradle|gradlew|sbt|mvn|mvnw|mill|lein",
    when: /\bpublish(?!ToMavenLocal|Local|M2)|release:perform|\bjib(?::build)?(?: |$)|(?:^| )deploy(?: |$)|appDistributionUpload/,
    does: "publish",
    catches: ["./gradlew publish", "mvn release:perform", "sbt publishSigned"],
    spares: ["./gradlew publishToMavenLocal", "sbt publishLocal"],
  },
  {
    on: `${anyOf("conan anaconda cabal stack luarocks snapcraft buf ollama clasp choco cog")} upload|push`,
    does: "publish",
    catches: ["conan upload zlib -r center", "buf push"],
  },
  {
    on: "xcrun|web-ext|shorebird|steamcmd",
    when: /--upload-(?:app|package)|^sign .*listed|^(?:patch|release)|run_app_build/,
    does: "publish",
    catches: ["xcrun altool --upload-app -f app.ipa"],
    spares: ["xcrun simctl list"],
  },
  {
    on: "mkdocs|hugo|mike|docusaurus|quarto|hexo|ng gh-deploy|deploy|publish",
    does: "publish",
    catches: ["mkdocs gh-deploy"],
    spares: ["mkdocs build"],
  },
  {
    on: "mix|artisan|dotnet release|vendor:publish|stub:publish|lang:publish|publish",
    does: "build",
    spares: ["mix release", "php artisan vendor:publish --tag=config", "dotnet publish -c Release"],
  },
];

/** Putting packages, sites and apps where others get them. The program stands for its registry. */
export const PUBLISHING: readonly Entry[] = ENTRIES.map((entry) => ({ target: program, ...entry }));
