import { breaks, fails, idles, JOINS, OWN, OWN_JOINS, oneFailure, passes, type Runner, VAGUE } from "../runner.ts";

const TYPES = { kinds: ["types"], languages: ["python"] } as const;
const LINT = { kinds: ["lint"], languages: ["python"] } as const;
const BUILD = { kinds: ["build"], languages: ["python"], operands: "ignored" } as const;
const CHECK_ONLY = /^--(?:check|check-only|diff)$/;
const DOCS = ["python", "markdown"];

export const pythonChecks: readonly Runner[] = [
  {
    ...TYPES,
    id: "mypy",
    commands: ["mypy", "dmypy run", "dmypy check"],
    targetedBy: "-p -m --package --module",
    valued: "--exclude",
    signs: () => [
      passes(/^Success: no issues found in \d+ source files?/),
      fails(/^Found \d+ errors? in \d+ files? \((?:checked|errors prevented)/),
      fails(/^mypy: [1-9]\d* errors in \d+ files/),
      idles(/^There are no \.py\[i\] files in/),
      oneFailure(/^(?<name>\S+\.pyi?):\d+(?::\d+)?: error: /),
    ],
  },
  {
    ...TYPES,
    id: "pyright",
    commands: ["pyright", "basedpyright"],
    valued: "-p --project --pythonpath --venvpath",
    kindsWith: [[/^--(?:writebaseline|createstub)$/, []]],
    signs: () => [
      passes(/^0 errors, \d+ warnings?, \d+ (?:informations?|notes?)/),
      fails(/^[1-9]\d* errors?, \d+ warnings?, \d+ (?:informations?|notes?)/),
      oneFailure(/^(?<name>\S+\.pyi?):\d+:\d+ - error: /),
    ],
  },
  {
    ...TYPES,
    id: "ty",
    commands: ["ty check", "pyrefly check"],
    signs: () => [passes(/^All checks passed!$/, OWN), oneFailure(/^error\[[a-z]+(?:-[a-z]+)+\]/, OWN)],
  },
  {
    ...LINT,
    id: "ruff check",
    commands: ["ruff check"],
    valued: "--exclude --extend-exclude",
    silentWith: "-q --quiet",
    kindsWith: [[/^--add-noqa/, []]],
    exitsZeroWith: "-e --exit-zero",
    dryWith: "--show-files --show-settings",
    signs: () => [
      idles(/^warning: No Python files found under/),
      passes(/^All checks passed!$/, JOINS),
      passes(/^Found \d+ errors? \(\d+ fixed, 0 remaining\)/),
      fails(/^Found \d+ errors? \(\d+ fixed, [1-9]\d* remaining\)/),
      fails(/^Found \d+ errors?\.$/, VAGUE),
      fails(/^\[\*\] \d+ fixable with the /, JOINS),
      fails(/^No fixes available \(\d+ hidden fix/, JOINS),
      fails(/^Ruff: [1-9]\d* issues in /),
      breaks(/^ruff failed$/),
      oneFailure(/^(?<name>\S+\.pyi?):\d+:\d+: [A-Z]{1,5}\d{3,4} /, OWN),
      oneFailure(/^[A-Z]{1,5}\d{3,4} (?:\[\*\] )?[A-Z`]/, OWN),
    ],
  },
  {
    ...LINT,
    id: "ruff format",
    commands: ["ruff format"],
    onlyWith: CHECK_ONLY,
    signs: () => [
      fails(/^(?:error: Failed to parse |invalid-syntax: )/, OWN_JOINS),
      passes(/^\d+ files? already formatted$/, JOINS),
      fails(/^\d+ files? would be reformatted(?:, \d+ files? already formatted)?$/),
      oneFailure(/^Would reformat: (?<name>.+)/),
      oneFailure(/^unformatted: File would be reformatted/),
    ],
  },
  {
    ...LINT,
    id: "black",
    commands: ["black"],
    onlyWith: /^--check$/,
    silentWith: "-q --quiet",
    signs: () => [
      passes(/^\d+ files? would be left unchanged\.$/),
      fails(/^\d+ files? would be reformatted(?:, .+)?\.$/),
      breaks(/\d files? would fail to reformat\.$/),
      idles(/^No Python files are present to be formatted/),
      oneFailure(/^would reformat (?<name>.+)/),
    ],
  },
  {
    ...LINT,
    id: "isort",
    commands: ["isort"],
    onlyWith: /^(?:-c|--check|--check-only)$/,
    silent: true,
    signs: () => [oneFailure(/^ERROR: (?<name>\S+) Imports are incorrectly sorted/)],
  },
  {
    ...LINT,
    id: "flake8",
    commands: ["flake8", "pycodestyle", "pyflakes"],
    valued: "--exclude --extend-exclude",
    silent: true,
    signs: () => [oneFailure(/^(?<name>\S+\.py):\d+:\d+: [A-Z]{1,3}\d{3} /)],
  },
  {
    ...LINT,
    id: "pylint",
    commands: ["pylint"],
    valued: "--rcfile --ignore",
    silentWith: "-E --errors-only",
    signs: () => [
      passes(/^Your code has been rated at 10\.00\/10/),
      // A lower score still passes under --fail-under, so the exit status has the last word.
      oneFailure(/^Your code has been rated at -?\d\.\d+\/10/),
      oneFailure(/^(?<name>\S+):\d+:\d+: [CRWEF]\d{4}: /),
    ],
  },
  {
    ...LINT,
    id: "import-linter",
    commands: ["lint-imports", "import-linter lint"],
    narrowedBy: "--contract",
    signs: () => [
      passes(/^Contracts: \d+ kept, 0 broken/),
      fails(/^Contracts: \d+ kept, [1-9]\d* broken/),
      // The forbidden imports come after the count, so they are all that a tail shows.
      oneFailure(/^(?:[-&] +)?(?<name>[\w.]{1,200}) -> [\w.]{1,200} \(l\.[\d?]/),
    ],
  },
  {
    ...BUILD,
    id: "python -m build",
    commands: [
      "pyproject-build",
      "uv build",
      "poetry build",
      "hatch build",
      "pdm build",
      "flit build",
      "maturin build",
    ],
    signs: () => [
      passes(/^Successfully built \S+\.(?:whl|tar\.gz)/),
      fails(/^ERROR (?:Backend |Failed to parse |Source .{1,300} does not appear)/),
      fails(/^× Failed to build /, OWN),
    ],
  },
  {
    ...BUILD,
    id: "mkdocs",
    languages: DOCS,
    commands: ["mkdocs build"],
    silentWith: "-q --quiet",
    signs: () => [
      passes(/^INFO +- +Documentation built in /),
      fails(/^Aborted with (?:\d+ .{0,30}|a BuildError!|a configuration error!)/),
    ],
  },
  {
    ...BUILD,
    id: "sphinx",
    languages: DOCS,
    commands: ["sphinx-build", "sphinx"],
    silentWith: "-q",
    signs: () => [
      passes(/^build succeeded(?:, \d+ warnings?)?\.$/),
      fails(/^build finished with problems/),
      fails(/^(?:Warning, treated as|Sphinx|Extension) error:/),
    ],
  },
];
