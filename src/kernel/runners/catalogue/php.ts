import {
  counts,
  fails,
  idles,
  JOINS,
  OWN,
  oneFailure,
  onePass,
  passes,
  pattern,
  type Runner,
  VAGUE,
} from "../runner.ts";

const PHP = { languages: ["php"] } as const;

const TESTS = {
  ...PHP,
  kinds: ["tests"],
  narrowedBy: "--filter --group --exclude-group --testsuite",
  narrowedWith: "--dirty --retry",
  valued: "--bootstrap --log-junit --coverage-html --coverage-clover --env --processes",
  switches: "--parallel --compact --testdox",
  dryWith: "--list-tests --list-groups --list-suites",
  failFastWith: "--stop-on-failure --stop-on-defect --bail",
} as const;

/** Under a coding agent, Laravel's PAO replaces a test run's output with one line of JSON. */
function inJson({ source }: RegExp) {
  const opening = new RegExp(`^\\{"tool":"(?:${source})","result":`);
  const ran = /,"tests":[1-9]\d*,"passed":(?<passed>\d+),"assertions":\d+,"duration_ms":\d+/;
  return [
    passes(pattern(opening, /"passed"/, ran, /(?:,"skipped":(?<skipped>\d+))?/)),
    fails(pattern(opening, /"failed"/, ran, /(?:,"failed":(?<failed>\d+)|,"errors":(?<errors>\d+))?/)),
    idles(pattern(opening, /"\w+","tests":0,/)),
  ];
}

export const php: readonly Runner[] = [
  {
    ...TESTS,
    id: "phpunit",
    commands: ["phpunit", "paratest", "simple-phpunit"],
    signs: () => [
      passes(/^OK \((?<passed>\d+) tests?, \d+ assertions?\)/),
      fails(/^(?:FAILURES|ERRORS)!$/, VAGUE),
      counts(/^(?=Tests: \d+, )(?<tally>Tests: \d+, Assertions: .+)/, JOINS),
      idles(/^No tests executed!/),
      ...inJson(/phpunit|paratest/),
      oneFailure(/^\d+\) (?<name>[\w\\]+::\w+)/),
      oneFailure(/^[.SIRWDN]*[FE][.SIRWDNFE]* +\d+ \/ \d+ \( *\d+%\)$/),
      oneFailure(/^PHP (?:Fatal|Parse) error: /, { ...OWN, broken: true }),
    ],
  },
  {
    ...TESTS,
    id: "pest",
    commands: ["pest", "artisan test", "artisan dusk"],
    suiteIn: /^(dusk)$/,
    signs: () => [
      // Tests that raise a deprecation or a warning pass, and are counted apart from those that are said to.
      passes(/^Tests: +\d+ (?:deprecated|warnings?|notices?|risky)\b(?!.* failed)/),
      counts(/^Tests: +(?<tally>\d+ [a-z].{0,100}) \(\d+ assertions?\)/),
      counts(/^Tests: +(?<tally>\d+ [a-z]+(?:, \d+ [a-z]+){0,5})$/, OWN),
      idles(/^INFO +No tests found\./),
      ...inJson(/pest/),
      oneFailure(/^FAIL(?:ED)? +(?<name>Tests\\[\w\\]+)/),
      oneFailure(/^PHP (?:Fatal|Parse) error: /, { ...OWN, broken: true }),
      onePass(/^PASS +Tests\\/),
    ],
  },
  {
    ...PHP,
    id: "phpstan",
    kinds: ["types", "lint"],
    commands: ["phpstan", "phpstan analyse", "phpstan analyze"],
    kindsWith: [[/^(?:-b$|--generate-baseline|clear-result-cache$|dump-parameters$|diagnose$)/, []]],
    signs: () => [
      idles(/^(?:\[OK\] Baseline generated with \d|(?:! )?\[(?:ERROR|NOTE)\] No files found to analyse)/),
      passes(/^\[OK\] No errors$/),
      fails(/^\[ERROR\] Found \d+ errors?$/),
      passes(/^\{"tool":"phpstan","result":"passed"/),
      fails(/^\{"tool":"phpstan","result":"failed"/),
    ],
  },
  {
    ...PHP,
    id: "psalm",
    kinds: ["types", "lint"],
    commands: ["psalm"],
    kindsWith: [[/^--(?:init|alter|clear-cache|set-baseline)/, []]],
    signs: () => [
      passes(/^No errors found!$/, OWN),
      fails(/^[1-9]\d* errors? found$/, OWN),
      oneFailure(/^ERROR: \w+ - (?<name>\S+\.php):\d+:\d+ - /),
    ],
  },
  {
    ...PHP,
    id: "phpcs",
    kinds: ["lint"],
    commands: ["phpcs"],
    kindsWith: [[/^(?:-i|-e|--config-\w+)$/, []]],
    silent: true,
    signs: () => [oneFailure(/^FOUND [1-9]\d* ERRORS? (?:AND \d+ WARNINGS? )?AFFECTING /)],
  },
  {
    ...PHP,
    id: "pint",
    kinds: ["lint"],
    // Like a linter with `--fix`, it gives a verdict when it writes too.
    commands: ["pint"],
    operands: "ignored",
    signs: () => [
      passes(/^(?:PASS|FIXED) .{1,200}(?:\d files?|issues? fixed)$/, OWN),
      fails(/^FAIL .{1,200} style issues?$/, OWN),
      // Its format for coding agents, which it picks by itself.
      passes(/^\{"tool":"pint","result":"(?:pass|passed|fixed)"/),
      fails(/^\{"tool":"pint","result":"fail/),
    ],
  },
];
