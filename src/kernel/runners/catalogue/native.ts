import { counts, fails, idles, JOINS, OWN, OWN_JOINS, oneFailure, onePass, passes, type Runner } from "../runner.ts";

const COMPILER_ERROR = /^(?<name>\S+\.(?:c|cc|cpp|cxx|h|hpp|m|mm)):\d+:\d+: (?:fatal )?error: /;

export const native: readonly Runner[] = [
  {
    id: "ctest",
    kinds: ["tests"],
    languages: ["c"],
    commands: ["ctest"],
    narrowedBy: "-R -E -L -LE -I --tests-regex --exclude-regex --label-regex",
    narrowedWith: "--rerun-failed",
    operands: "ignored",
    dryWith: "-N --show-only",
    failFastWith: "--stop-on-failure",
    signs: () => [
      counts(/^\d+% tests passed(?:, (?<failed>\d+) tests? failed) out of (?<total>\d+)/),
      passes(/^100% tests passed out of (?<total>\d+)/),
      fails(/^(?:The following tests FAILED:|Errors while running CTest)/, JOINS),
      idles(/^No test(?:s were found!!!| configuration file found!)/),
      oneFailure(/^\d+\/\d+ Test +#\d+: (?<name>\S+) \.+ ?\*\*\*(?:Failed|Exception|Timeout)/),
    ],
  },
  {
    id: "googletest",
    kinds: ["tests"],
    languages: ["c"],
    commands: [],
    signs: () => [
      // The count of passes comes before that of failures, so output that is cut between the two must be red already.
      fails(/^\[ {2}FAILED {2}\] (?<name>[\w/]+\.[\w/]+).{0,300} \(\d+ ms\)$/, JOINS),
      passes(/^\[ {2}PASSED {2}\] (?<passed>\d+) tests?\./, JOINS),
      counts(/^\[ {2}FAILED {2}\] (?<failed>\d+) tests?, listed/, JOINS),
      fails(/^[1-9]\d* FAILED TESTS?$/, JOINS),
      onePass(/^\[ {7}OK \] \w/),
    ],
  },
  {
    id: "cmake",
    kinds: ["build"],
    languages: ["c"],
    commands: ["cmake"],
    onlyWith: /^--build$/,
    kindsWith: [[/^(?:--target=)?(?:test|check)$/, ["tests"]]],
    whole: /^check$/,
    targetedBy: "-t --target",
    operands: "ignored",
    signs: () => [passes(/^\[100%\] Built target /), fails(/^CMake Error(?: at |:)/), oneFailure(COMPILER_ERROR, OWN)],
  },
  {
    id: "ninja",
    kinds: ["build"],
    languages: ["c"],
    commands: ["ninja", "meson compile"],
    kindsWith: [
      [/^(?:clean|-t)$/, []],
      [/^(?:test|check)$/, ["tests"]],
    ],
    operands: "ignored",
    signs: () => [passes(/^ninja: no work to do/), fails(/^ninja: build stopped: /)],
  },
  {
    id: "cc",
    kinds: ["build"],
    languages: ["c"],
    commands: ["cc", "gcc", "g++", "c++", "clang", "clang++"],
    silent: true,
    signs: () => [
      oneFailure(COMPILER_ERROR, { broken: true }),
      oneFailure(/^(?:collect2|clang): error: (?:ld|linker)/),
    ],
  },
  {
    id: "meson test",
    kinds: ["tests", "build"],
    languages: ["c"],
    commands: ["meson test"],
    narrowedBy: "--suite --no-suite",
    valued: "-C --setup --wrapper",
    operands: "filters",
    dryWith: "--list",
    signs: () => [
      // It counts programs, not the cases in them, so its numbers are not those of a claim.
      passes(/^Ok: {8,}[1-9]\d*$/),
      fails(/^(?:Fail|Timeout|Unexpected Pass): {4,}[1-9]\d*$/, OWN_JOINS),
      idles(/^No (?:suitable )?tests defined\.$/, OWN),
      fails(/^\d+\/\d+ (?<name>\S.{0,200}?) FAIL +[\d.]+s\b/),
    ],
  },
  {
    id: "zig",
    kinds: ["build", "types"],
    languages: ["zig"],
    commands: ["zig"],
    onlyWith: /^(?:build|test)$/,
    kindsWith: [[/^(?:test(?:[-_:]\w+)?|unit[-_]?tests?)$/, ["tests", "build", "types"]]],
    narrowedBy: "--test-filter -Dtest-filter",
    operands: "ignored",
    silent: true,
    signs: () => [
      passes(/^All (?<passed>\d+) tests passed\.$/, OWN),
      counts(/^(?<passed>\d+) passed; (?<skipped>\d+) skipped; (?<failed>\d+) failed\.$/, OWN),
      passes(/^Build Summary: (\d+)\/\1 steps succeeded(?:; (?<passed>\d+)\/\d+ tests passed)?/),
      fails(/^Build Summary: \d+\/\d+ steps succeeded/),
      fails(/^error: the following (?:build|test) command failed/, JOINS),
      oneFailure(/^(?<name>\S+\.zig):\d+:\d+: error: /, { broken: true }),
    ],
  },
];
