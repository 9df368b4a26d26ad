import { breaks, counts, fails, OWN, oneFailure, passes, type Runner } from "../runner.ts";

const LINT = { kinds: ["lint"], operands: "ignored" } as const;

export const infrastructure: readonly Runner[] = [
  {
    id: "docker build",
    kinds: ["build"],
    languages: [],
    commands: [
      "docker build",
      "docker buildx build",
      "docker compose build",
      "docker-compose build",
      "podman build",
      "buildah build",
      "buildah bud",
    ],
    hostsChecks: true,
    operands: "ignored",
    signs: () => [
      passes(/^(?:#\d+|=> =>) (?:writing image sha256:|naming to )/),
      passes(/^Successfully built [0-9a-f]{12}$/),
      // Podman and Buildah close with the last layer's short id, any tags, and the image's id.
      passes(/^--> [0-9a-f]{11,12}\n(?:Successfully tagged \S{1,300}\n){0,20}[0-9a-f]{64}$/gm, { anywhere: true }),
      fails(/^Error: (?:error )?building at STEP "/),
      fails(/^(?:ERROR: )?(?:failed to build: )?failed to solve\b/),
      fails(/^The command '.{1,400}' returned a non-zero code/),
      breaks(/^(?:ERROR: )?Cannot connect to the Docker daemon/, OWN),
    ],
  },
  {
    ...LINT,
    id: "hadolint",
    languages: ["docker"],
    commands: ["hadolint"],
    silent: true,
    exitsZeroWith: "--no-fail",
    signs: () => [oneFailure(/^(?<name>\S+):\d+ (?:DL|SC)\d{4} (?:error|warning|info): /, OWN)],
  },
  {
    ...LINT,
    id: "actionlint",
    languages: ["yaml"],
    commands: ["actionlint"],
    silent: true,
    signs: () => [oneFailure(/^(?<name>\.github\/workflows\/[^\s:]+):\d+:\d+: /, OWN)],
  },
  {
    ...LINT,
    id: "yamllint",
    languages: ["yaml"],
    commands: ["yamllint"],
    silent: true,
    signs: () => [oneFailure(/^(?:\d+:\d+ +error {4}|\S+:\d+:\d+: \[error\] ).+ \([a-z-]+\)$/, OWN)],
  },
  {
    ...LINT,
    id: "helm lint",
    languages: ["yaml"],
    commands: ["helm lint"],
    signs: () => [passes(/^\d+ chart\(s\) linted, 0 chart/), fails(/^Error: \d+ chart\(s\) linted, /)],
  },
  {
    ...LINT,
    id: "terraform validate",
    kinds: ["lint", "types"],
    languages: ["terraform"],
    commands: ["terraform validate", "tofu validate"],
    signs: () => [passes(/^Success! The configuration is valid/), oneFailure(/^Error: [A-Z]/, OWN)],
  },
  {
    id: "terraform test",
    kinds: ["tests"],
    languages: ["terraform"],
    commands: ["terraform test", "tofu test"],
    narrowedBy: "-filter",
    operands: "ignored",
    signs: () => [counts(/^(?:Success|Failure)! (?<tally>\d+ passed, \d+ failed(?:, \d+ skipped)?)\.$/)],
  },
];
