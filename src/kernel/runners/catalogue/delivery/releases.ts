import { BARE_ERROR, fails, OWN, oneFailure, passes, type Runner, VAGUE } from "../../runner.ts";

const PUBLISH = { kinds: ["publish"], languages: [], operands: "ignored", dryWith: "--dry-run" } as const;

export const releases: readonly Runner[] = [
  {
    ...PUBLISH,
    id: "npm publish",
    commands: ["npm", "pnpm", "yarn", "bun", "lerna", "changeset", "jsr", "deno", "vsce", "ovsx"].map(
      (tool) => `${tool} publish`,
    ),
    // The package's own scripts run first, and often build and test it.
    delegates: true,
    signs: () => [
      passes(/^\+ @?[\w./-]{1,200}@\d+\.\d+\.\d\S{0,60}$/, OWN),
      fails(/^npm (?:ERR!|error) code (?:E40[0-9]|ENEEDAUTH|EOTP|EPUBLISHCONFLICT|EPRIVATE)$/, VAGUE),
      fails(/^npm (?:ERR!|error) You cannot publish over /, VAGUE),
    ],
  },
  {
    ...PUBLISH,
    id: "package upload",
    commands: [
      ...["cargo", "uv", "poetry", "hatch", "pdm", "flit", "maturin", "dart pub", "flutter pub"].map(
        (tool) => `${tool} publish`,
      ),
      "twine upload",
      "gem push",
      "dotnet nuget push",
      "mix hex.publish",
      "helm push",
    ],
    signs: () => [
      passes(/^(?:Published \S+ v\d\S* at registry |Successfully registered gem: |Your package was pushed\.)/, VAGUE),
      passes(/^View at:$/, OWN),
      fails(/^(?:error: [Ff]ailed to publish |ERROR +HTTPError: |Repushing of gem versions is not allowed)/, VAGUE),
      oneFailure(/^HTTP Error \d{3}: /, OWN),
      oneFailure(BARE_ERROR, OWN),
    ],
  },
  {
    ...PUBLISH,
    id: "maven deploy",
    commands: ["mvn", "mvnw", "gradle", "gradlew"],
    onlyWith: /^deploy$|^(?:[\w:-]{0,200}:)?publish(?!\w*MavenLocal)\w*$/,
    delegates: true,
    signs: () => [
      passes(/^Uploaded to [\w.-]{1,80}: \S{1,400}maven-metadata\.xml /, OWN),
      fails(/^\[ERROR\] Failed to execute goal \S+:maven-deploy-plugin/, OWN),
    ],
  },
  {
    ...PUBLISH,
    id: "docker push",
    commands: ["docker push", "docker image push", "docker compose push", "podman push"],
    signs: () => [
      passes(/^[\w.-]{1,128}: digest: sha256:[0-9a-f]{64} size: /, VAGUE),
      fails(/^(?:denied: |unauthorized: |push access denied|An image does not exist locally|no basic auth cred)/, OWN),
    ],
  },
  {
    ...PUBLISH,
    id: "gh release create",
    commands: ["gh release create", "gh release new", "glab release create"],
    signs: () => [
      passes(/^https:\/\/\S{1,200}\/releases\/(?:tag\/)?\S{1,200}$/, OWN),
      fails(/^(?:HTTP [45]\d\d: |a release with the same tag name already exists)/, OWN),
    ],
  },
];
