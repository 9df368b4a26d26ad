import { counts, fails, idles, JOINS, oneFailure, passes, pattern, type Runner } from "../runner.ts";

const JVM = { kinds: ["build"], languages: ["jvm"], operands: "ignored" } as const;
const OF_TESTS = { kinds: ["tests"] } as const;
const CLOSING = { closing: true } as const;
/** A build can be told to succeed though its tests fail. */
const IGNORED_FAILURES = { ...OF_TESTS, final: true } as const;

/** A Gradle task, with or without the path of its project. */
const task = (...names: readonly RegExp[]): RegExp =>
  new RegExp(`^(?:(?!-)[\\w:.-]{0,200}:)?(?:${names.map(({ source }) => source).join("|")})`);

const LINTER = /(?:lint(?!Fix)|detekt(?!Baseline|Generate)|checkstyle|pmd|spotbugs|(?!connected|device)\w+Check$)/;
const NAMED_TESTS = /(?!compile|assemble|lint|detekt|checkstyle|pmd|spotbugs)\w+Tests?$|(?:connected|device)Check$/;

// Only when it is the last task and no other tests ran. A module's counts only in a build too small to hold others.
const NO_TEST_SOURCES = pattern(
  /^(?:> Task )?(?::[\w-]{1,60}(?=[^\n]{15}\n\nBUILD.{1,40}\n[12] actionable))?:test NO-SOURCE/,
  /(?=\n\nBUILD SUCCESSFUL)(?<![tT]est(?: [A-Z-]{10})?\n[\s\S]{0,2000})/,
);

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
    lintsWith: /^(?:verify|\w+:check)$/,
    idleWith: /^(?:clean|spotless:apply|(?:fmt|formatter):format|(?:dependency|help|versions|wrapper):[\w-]+)$/,
    narrowedBy: "-Dtest -Dit.test -Dgroups -DexcludedGroups",
    targetedBy: "-pl --projects",
    silentWith: "-q --quiet",
    inBlocks: true,
    signs: () => [
      counts(
        /^Tests run: (?<total>\d+), Failures: (?<failed>\d+), Errors: (?<errors>\d+), Skipped: (?<skipped>\d+)(?:, Flakes: \d+)?$/,
        IGNORED_FAILURES,
      ),
      idles(/^\[INFO\] (?:No tests to run|Tests are skipped)\.$/, OF_TESTS),
      fails(/^\[(?:ERROR|WARNING)\] There are test failures\./, { ...IGNORED_FAILURES, ...JOINS }),
      passes(/^\[INFO\] BUILD SUCCESS$/, CLOSING),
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
    valued: "-x --exclude-task --tests --console --warning-mode --configuration",
    onlyWith: task(/test|check|build(?!Env)|assemble|compile|jar|classes|bundle|\w+Jar$/, NAMED_TESTS, LINTER),
    idleWith: task(/(?:clean|tasks|projects|properties|dependencies|wrapper|lintFix|\w+(?:Apply|Format)|format\w*)$/),
    kindsWith: [
      [task(NAMED_TESTS), ["tests", "build", "types"]],
      [/^(?:-x|--exclude-task)=:?(?:test|check)$/, ["build", "types"]],
      [task(/build$/), ["build", "tests", "types"]],
      [task(/check$|test(?!Classes)/), ["tests", "build", "types"]],
      [task(/assemble|compile|jar|classes|bundle|\w+Jar$/), ["build", "types"]],
      [task(LINTER), ["lint"]],
      [/./, ["build", "types"]],
    ],
    lintsWith: task(/(?:build|check)$/, LINTER),
    projectIn: /^:?(\w[\w:.-]*):\w+$/,
    narrowedBy: "--tests",
    movedBy: "-p --project-dir",
    dryWith: "-m --dry-run",
    failFastWith: "--fail-fast",
    silentWith: "-q --quiet",
    signs: () => [
      idles(new RegExp(NO_TEST_SOURCES, "gm"), { anywhere: true }),
      passes(/^BUILD SUCCESSFUL(?: in \d|$)/, JOINS),
      counts(/^(?<total>\d+) tests? completed, (?<failed>\d+) failed(?:, (?<skipped>\d+) skipped)?/, OF_TESTS),
      fails(/^There were failing tests\. See the re/, { ...IGNORED_FAILURES, ...JOINS }),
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
    onlyWith: /(?:^|[/:; +])(?:test|compile|package|assembly|scalafmt\w{0,3}Check)/,
    idleWith: /^(?:clean|update|reload|scalafmt(?:All|Sbt)?)$/,
    // `test:compile` and `Test/compile` name a configuration, and run no test.
    kindsWith: [
      [/(?:^|[/:; +])test(?:Only|Quick|Full)?(?![\w:/])/, ["tests", "build"]],
      [/compile|package|assembly/, ["build", "types"]],
      [/scalafmt/, ["lint"]],
    ],
    lintsWith: /scalafmt\w{0,3}Check/,
    projectIn: /^(?!Test\/|Compile\/)([\w-]+)\/(?:\w+\/)?\w+$/,
    inBlocks: true,
    narrowedIn: /\btestOnly\b.*/,
    signs: () => [
      counts(/^Tests: (?=succeeded \d)(?<tally>.+)/, OF_TESTS),
      idles(/^\[info\] (?:No tests to run for |No tests were executed|Passed: Total 0,)/, OF_TESTS),
      passes(/^\[info\] (?:Passed: Total|passed: total) [1-9]/, OF_TESTS),
      fails(/^\[error\] (?:(?:Failed|Error): Total|(?:failed|error): total) \d/, OF_TESTS),
      passes(/^\[success\] Total time: /, CLOSING),
      // From version 2 on, `test` leaves out the tests whose pass it has cached, which may be all of them.
      passes(/^\[success\] elapsed time: /),
      fails(/^\[error\] (?:Total|elapsed) time: /),
    ],
  },
  {
    ...JVM,
    id: "ktlint",
    kinds: ["lint"],
    commands: ["ktlint"],
    silent: true,
    signs: () => [
      fails(/^Summary error count \(descending\) by rule:$/),
      idles(/KtlintCommandLine -- No files matched /),
      oneFailure(/^(?<name>\S+\.kts?):\d+:\d+: .+ \(standard:[\w-]+\)$/),
    ],
  },
];
