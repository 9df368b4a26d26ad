import {
  borrowed,
  breaks,
  counts,
  fails,
  idles,
  JOINS,
  OWN,
  OWN_JOINS,
  oneFailure,
  onePass,
  passes,
  pattern,
  type Runner,
} from "../runner.ts";

const PYTHON = ["python"];
const TESTS = { kinds: ["tests"], languages: PYTHON } as const;

const PYTEST_OUTCOME = /\d+ (?:passed|failed|skipped|deselected|xfailed|xpassed|errors?|warnings?|rerun|subtests? \w+)/
  .source;
const PYTEST_TALLY = new RegExp(`(?<tally>${PYTEST_OUTCOME}(?:, ${PYTEST_OUTCOME}){0,9})`);

const UNITTEST = [
  counts(/^Ran (?<total>\d+) tests? in [\d.]+s$/, JOINS),
  passes(/^OK(?: \((?<tally>(?:skipped|expected failures)=\d.{0,60})\))?$/, OWN_JOINS),
  fails(/^FAILED \((?<tally>(?:failures|errors|skipped|unexpected successes)=\d.{0,100})\)$/, JOINS),
  idles(/^NO TESTS RAN/, JOINS),
  oneFailure(/^(?:FAIL|ERROR): (?<name>\w+ \([\w.]+\))/),
  onePass(/^test\w* \([\w.]+\) \.\.\. ok$/),
];

/** Tox and Nox run whatever their sessions say, so a session's name is the only hint of its kind. */
const SESSIONS = {
  ...TESTS,
  delegates: true,
  operands: "ignored",
  narrowedBy: "-k",
  narrowedIn: /^(?<target>[\w./-]{1,200}\.py(?:::.*)?)$/,
  valued: "-f --noxfile",
  lintsWith: /(?:^|,)(?:lint|ruff|flake8|style)(?:,|$)/,
  whole: /^(?:py(?:py)?[\d.]*|tests?-[\d.]+|lint|types?|typing|typecheck|mypy|docs|build)(?:,|$)/,
  kindsWith: [
    [/^(?:-l|-a|--list|--listenvs|list|--list-sessions)$/, []],
    [/^(?:lint|ruff|flake8|style|pre-commit)$/, ["lint"]],
    [/^(?:types?|typing|typecheck|mypy|pyright)$/, ["types"]],
    [/^(?:docs|build)$/, ["build"]],
  ],
} as const;

export const python: readonly Runner[] = [
  {
    ...TESTS,
    id: "pytest",
    commands: ["pytest", "py.test", "pytest-3", "hatch test"],
    narrowedBy: "-k -m --deselect --ignore --ignore-glob",
    narrowedWith: "--lf --last-failed --sw --stepwise --testmon",
    valued:
      "-p -W -n --cov --cov-report --cov-config --junitxml --junit-xml --rootdir --basetemp --html --ds --log-file",
    dryWith: "--collect-only --co --fixtures --markers --setup-plan --setup-only",
    failFastWith: "-x -xvs -xv -xq -vx -xsv -svx --exitfirst --maxfail",
    signs: () => [
      counts(pattern(/^(?:=+ )?/, PYTEST_TALLY, / in [\d.]+(?:s| seconds)(?: \([\d:]+\))?(?: =+)?$/)),
      // What `grep -o` or pytest-sugar leaves of that line.
      passes(/^(?<passed>\d+) passed$/, OWN),
      counts(/^(?<failed>[1-9]\d*) failed$/, OWN_JOINS),
      // Rtk also says "No tests collected" of a run that it could not read, so that line is no sign.
      counts(/^(?:✓ )?Pytest: (?<tally>\d+ passed.{0,100})/),
      idles(/^(?:=+ )?no tests ran in [\d.]+s/),
      idles(/^(?:=+ )?(?:no|\d+|\d+\/\d+) tests? collected\b/),
      breaks(/^\S{0,40}: error: unrecognized arguments/, OWN),
      breaks(/^ImportError while loading conftest/),
      oneFailure(/^ERROR: file or directory not found/, { broken: true }),
      oneFailure(/^FAILED (?<name>\S+\.py(?:::\S+)?)/),
      oneFailure(/^ERROR (?<name>\S+\.py(?:::\S+)?)(?: - |$)/, { broken: true }),
      oneFailure(/^(?<name>\S+\.py::\S.*?) (?:FAILED|ERROR) +\[ *\d+%\]$/),
      oneFailure(/^\[gw\d+\] \[ *\d+%\] (?:FAILED|ERROR) (?<name>\S+)/),
      oneFailure(/^E {3,}(?:assert |\w+(?:Error|Exception)\b)/, OWN),
      oneFailure(/^(?:\S+\.py )?[.sxX]*[FE][.sxXFE]* +\[ *\d+%\]$/),
      oneFailure(/^=+ (?:FAILURES|ERRORS) ===/),
      onePass(/^\S+\.py::\S+ PASSED\b/),
      // With -qq, a green run prints nothing but its dots.
      passes(/^(?:[.sx]{1,200} {1,200}\[[ \d]{3}%\]\n){0,500}\.[.sx]{0,200} {1,200}\[100%\](?=\s{0,8}$)/g, {
        ...OWN,
        anywhere: true,
      }),
      onePass(/^(?:\S+\.py )?[.sx]+ +\[ *\d+%\]$/),
    ],
  },
  {
    ...TESTS,
    id: "unittest",
    commands: ["unittest", "unittest discover", "nose2"],
    narrowedBy: "-k",
    targetedBy: "-s --start-directory",
    valued: "-t -p --pattern",
    failFastWith: "-f --failfast",
    signs: () => UNITTEST,
  },
  {
    ...TESTS,
    id: "django",
    commands: ["manage.py test", "django-admin test", "django test"],
    narrowedBy: "-k --tag --exclude-tag",
    valued: "--settings -p --pattern",
    switches: "--keepdb --noinput --no-input",
    failFastWith: "--failfast",
    signs: () => [counts(/^Found \d+ test\(s\)\.$/), ...borrowed(UNITTEST)],
  },
  {
    ...SESSIONS,
    id: "tox",
    commands: ["tox"],
    targetedBy: "-e",
    silentWith: "-q -qq --quiet",
    signs: () => [
      // An environment that ran any command has that command's time in the brackets too.
      idles(/^[\w.-]+: OK \([\d.]+ seconds\)$/, { ...OWN, unlessQuiet: true }),
      passes(/^congratulations :\)/, JOINS),
      fails(/^evaluation failed :\(/),
      oneFailure(/^(?<name>[\w.-]+): FAIL code \d+/),
    ],
  },
  {
    ...SESSIONS,
    id: "nox",
    commands: ["nox"],
    targetedBy: "-s -e --session --sessions",
    signs: () => [
      passes(/^nox > Session \S+ was successful/),
      fails(/^nox > Session (?<name>\S+) (?:failed|raised|aborted)/),
      passes(/^nox > \* \S+: success/),
      fails(/^nox > \* (?<name>\S+): (?:failed|aborted)/),
    ],
  },
];
