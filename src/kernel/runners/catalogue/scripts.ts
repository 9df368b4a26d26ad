import {
  breaks,
  counts,
  fails,
  idles,
  JOINS,
  oneFailure,
  onePass,
  passes,
  pattern,
  type Runner,
  VAGUE,
} from "../runner.ts";

const ANY = { kinds: [], languages: [], commands: [] } as const;
const OF_TESTS = { ...VAGUE, kinds: ["tests"] } as const;

const HOOK_DOTS = /[^.]{0,80}\.{3,}(?:\(no files to check\))?/;
const hook = (name: RegExp, kind: "tests" | "types" | "lint") => [
  passes(pattern(name, HOOK_DOTS, /Passed$/), { kinds: [kind] }),
  fails(pattern(name, HOOK_DOTS, /Failed$/), { kinds: [kind] }),
];

const LABEL = /^[^\w]{0,12}(?:[A-Za-z][A-Za-z ]{0,30}: +)?/;
const COUNT =
  /\d+ (?:tests? |checks? )?(?:[Pp]assed|[Ff]ailed|PASS(?:ED)?|FAIL(?:ED)?|[Ss]kipped|errors?|warnings?|total)/.source;
const COUNTS = new RegExp(`(?<tally>${COUNT}(?:[,;/| ]{1,4}${COUNT}){1,4})`);
const LABELLED_COUNT =
  /(?:Total(?: tests)?(?: run)?|Tests run|Passe[ds]|Failed|Failures|Errors|Skip(?:ped|s)|PASS(?:ED)?|FAIL(?:ED)?)[:=] {0,4}\d+/
    .source;
const LABELLED_COUNTS = new RegExp(`(?<tally>${LABELLED_COUNT}(?:[,;| ]{1,6}${LABELLED_COUNT}){1,4})`);
const END = /(?: \(.{1,40}\)| (?:in|out of) .{1,20})?[^\w]{0,12}$/;

export const scripts: readonly Runner[] = [
  {
    id: "pre-commit",
    kinds: ["lint"],
    languages: [],
    commands: ["pre-commit run", "pre_commit run", "prek run", "lefthook run", "lint-staged"],
    delegates: true,
    operands: "ignored",
    kindsWith: [
      [/^(?:mypy|pyright|tsc|ty)$/, ["types"]],
      [/^pytest$/, ["tests"]],
    ],
    signs: () => [
      ...hook(/^(?:[Rr]un )?(?<name>mypy|pyright|basedpyright|tsc|ty|[Tt]ype.?check)\b/, "types"),
      ...hook(/^(?:[Rr]un )?(?<name>pytest|(?:unit |go |cargo )?tests?)\b/, "tests"),
      passes(/^(?:\[COMPLETED\]|✔) Running tasks for staged files/),
      fails(/^(?:\[FAILED\]|✖) Running tasks for staged files/),
      // One hook only guards the branch, and says nothing of the code.
      ...hook(/^(?!don't commit to)(?<name>\w.{0,80}?)/, "lint"),
    ],
  },
  {
    ...ANY,
    id: "coverage",
    signs: () => [
      fails(/^(?:FAIL|ERROR:) Required test coverage of .{1,20} not reached/),
      fails(/^(?:ERROR: )?Coverage failure: total of /),
      fails(/^Jest: .{1,200} threshold .{1,60}not met/),
      fails(/^ERROR: Coverage for \w+ \(.{1,10}\) does not meet /),
      fails(/^SimpleCov failed with exit /),
    ],
  },
  {
    ...ANY,
    id: "task runner",
    signs: () => [
      breaks(/^npm (?:ERR!|error) Missing script: /),
      fails(/^npm (?:ERR!|error) (?:Lifecycle script|code ELIFECYCLE|Test failed|command failed)/, JOINS),
      fails(/^npm (?:ERR!|error) A complete log of this run/, { ...VAGUE, ...JOINS }),
      fails(/^\[?ELIFECYCLE\]?\s+(?:Command|Test) failed/),
      fails(/^\[?ERR_PNPM_(?:RECURSIVE_(?:RUN|EXEC)_FIRST_FAIL|RECURSIVE_FAIL|(?:RECURSIVE_RUN_)?NO_SCRIPT)/),
      fails(/^error Command failed with exit code \d/),
      fails(/^error: (?:script )?"[^"]+" exited with code [1-9]/),
      fails(/^Exited with code [1-9]/, VAGUE),
      fails(/^g?make(?:\[\d+\])?: \*\*\* (?!Waiting)/, JOINS),
      fails(/^g?make(?:\[\d+\])?: \[.{1,200}\] Error \d+ \(ignored\)/),
      idles(/^g?make: (?:Nothing to be done for [`'](?:tests?|lint)'|[`'](?:tests?|lint)' is up to date)/),
      fails(/^(?:rake|rails|bin\/rails) aborted!$/),
      fails(/^Command failed with status \(\d+\)/, JOINS),
      fails(/^error: [Rr]ecipe `[^`]+` failed/),
      fails(/^task: Failed to run task /),
      fails(/^(?:mise )?ERROR task failed/),
      fails(/^Script .{1,300} returned with error code \d/),
      passes(/^Tasks: +([1-9]\d*) successful, \1 total$/),
      idles(/^Tasks: +0 successful, 0 total$/),
      idles(/^(?:None of the (?:selected )?packages has an? "\S{1,80}" script|No projects matched the filters)/),
      idles(/^(?:> +)?NX +No tasks were run/),
      fails(/^Failed: +\S+#\S+/),
      fails(/^ERROR +run failed: command +exited/, JOINS),
      passes(/^(?:> +)?NX +Successfully ran targets? /),
      fails(/^(?:> +)?NX +(?:Running|Ran) targets? .{1,200} failed/),
      fails(/^husky - \S+ (?:script failed|hook exited with code)/),
      fails(/^🥊 +\S.{0,80} \([\d.]+ seconds\)/),
      idles(/^Error: no test specified$/),
      // All that a placeholder prints, where its runner does not announce it.
      idles(/^\s{0,8}(?:echo .{1,100}\n)?[Nn]o tests? (?:yet|specified|configured|defined)\.?(?=\s{0,8}$)/g, {
        anywhere: true,
      }),
    ],
  },
  {
    ...ANY,
    id: "script",
    lastResort: true,
    signs: () => [
      counts(pattern(LABEL, COUNTS, END), VAGUE),
      counts(/^(?<tally>\d+ specs?, \d+ failures?(?:, \d+ pending specs?)?)$/, OF_TESTS),
      counts(/^\W{0,4}(?:Tests? )?(?:[Pp]assed|PASS(?:ED)?): +(?<passed>\d+)$/, VAGUE),
      counts(/^\W{0,4}(?:Tests? )?(?:[Ff]ailed|FAIL(?:ED)?): +(?<failed>\d+)$/, { ...VAGUE, ...JOINS }),
      passes(pattern(LABEL, /(?<passed>\d+) tests? passed/, END), OF_TESTS),
      counts(pattern(LABEL, LABELLED_COUNTS, END), VAGUE),
      passes(pattern(LABEL, /(?<passed>\d+) ?\/ ?\k<passed> (?:\w+ )?pass(?:ed|ing)/, END), VAGUE),
      fails(pattern(LABEL, /\d+ ?\/ ?\d+ (?:\w+ )?pass(?:ed|ing)/, END), VAGUE),
      passes(pattern(LABEL, /All (?:(?<passed>\d+) )?(?:\w+ )?tests pass(?:ed)?/, END), OF_TESTS),
      passes(pattern(LABEL, /All (?:\d+ )?(?:\w+ ){0,2}passed/, END), VAGUE),
      passes(pattern(LABEL, /ALL (?:\d+ )?(?:\w+ ){0,2}PASSED/, END), VAGUE),
      fails(
        pattern(
          LABEL,
          /(?:[1-9]\d*|Some|SOME) (?:(?:tests?|checks?)(?:\(s\))? |TESTS? |CHECKS? )?(?:failed|FAILED)/,
          END,
        ),
        VAGUE,
      ),
      onePass(/^(?:[✓✔✅] ?)?\[?PASS(?:ED)?[\]: ]/, VAGUE),
      oneFailure(/^(?:[✗✘❌] ?)?\[?FAIL(?:ED)?(?:\]|:(?! *\d+$)| {1,8}(?!to |\d+$))/, VAGUE),
    ],
  },
];
