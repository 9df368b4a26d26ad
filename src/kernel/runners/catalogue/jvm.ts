import { counts, fails, JOINS, oneFailure, passes, type Runner } from "../runner.ts";

const JVM = { kinds: ["build"], languages: ["jvm"], operands: "ignored" } as const;
const OF_TESTS = { kinds: ["tests"] } as const;

export const jvm: readonly Runner[] = [
  {
    ...JVM,
    id: "maven",
    commands: ["mvn", "mvnw", "mvnd"],
    onlyWith: /^(?:test|verify|package|install|compile|test-compile|integration-test|\w+:(?:check|test))$/,
    kindsWith: [
      [/^-D(?:skipTests|maven\.test\.skip)(?:=true)?$/, ["build", "types"]],
      [/^(?:test|verify|integration-test|\w+:test)$/, ["tests", "build", "types"]],
      [/^(?:package|install)$/, ["build", "tests", "types"]],
      [/^\w+:check$/, ["lint"]],
      [/compile$/, ["build", "types"]],
    ],
    narrowedBy: "-Dtest -Dit.test -Dgroups -DexcludedGroups",
    targetedBy: "-pl --projects",
    silentWith: "-q --quiet",
    signs: [
      counts(
        /^Tests run: (?<total>\d+), Failures: (?<failed>\d+), Errors: (?<errors>\d+), Skipped: (?<skipped>\d+)(?:, Flakes: \d+)?$/,
        OF_TESTS,
      ),
      passes(/^\[INFO\] BUILD SUCCESS$/),
      fails(/^\[(?:INFO|ERROR)\] BUILD FAILURE$/),
      fails(/^\[ERROR\] (?:Failed to execute goal |-> \[Help 1\]|\[Help 1\] )/, JOINS),
      oneFailure(/^Tests run: \d+, .{1,200}<<< (?:FAILURE|ERROR)!/, OF_TESTS),
      oneFailure(/^\[ERROR\] (?<name>\S+\.(?:java|kt)):\[\d+,\d+\] /, { broken: true }),
    ],
  },
  {
    ...JVM,
    id: "gradle",
    commands: ["gradle", "gradlew"],
    onlyWith: /(?:^|:)(?:test|check|build|assemble|compile|lint|detekt|jar|classes|bundle)|[a-z](?:Test|Check|Jar)$/,
    kindsWith: [
      [/^(?:-x|--exclude-task)$/, ["build", "types"]],
      [/(?:^|:)build$/, ["build", "tests", "types"]],
      [/(?:^|:)(?:check$|test(?!Classes)|(?!compile|assemble)\w+Test$)/, ["tests", "build", "types"]],
      [/(?:^|:)(?:lint|detekt|checkstyle|\w+Check$)/, ["lint"]],
      [/./, ["build", "types"]],
    ],
    narrowedBy: "--tests",
    movedBy: "-p --project-dir",
    dryWith: "-m --dry-run",
    failFastWith: "--fail-fast",
    silentWith: "-q --quiet",
    signs: [
      counts(/^(?<total>\d+) tests? completed, (?<failed>\d+) failed(?:, (?<skipped>\d+) skipped)?/, OF_TESTS),
      passes(/^BUILD SUCCESSFUL(?: in \d|$)/),
      fails(/^FAILURE: Build (?:failed|completed) with /),
      fails(/^BUILD FAILED(?: in \d|$)/, JOINS),
      oneFailure(/^(?<name>[\w.$]+ > .{1,200}) FAILED$/, OF_TESTS),
      oneFailure(/^> Task (?<name>\S+) FAILED$/),
    ],
  },
  {
    ...JVM,
    id: "sbt",
    commands: ["sbt"],
    onlyWith: /(?:^|\/)(?:test|compile|package)/,
    kindsWith: [[/(?:^|\/)test/, ["tests", "build"]]],
    signs: [
      counts(/^Tests: (?=succeeded \d)(?<tally>.+)/, OF_TESTS),
      passes(/^\[success\] Total time: /),
      fails(/^\[error\] Total time: /),
    ],
  },
];
