import { borrowed, counts, fails, idles, JOINS, OWN, oneFailure, passes, pattern, type Runner } from "../runner.ts";

const COMPILER_ERROR = /^(?<name>\S+\.(?:c|cc|cpp|cxx|h|hpp|m|mm)):\d+:\d+: (?:fatal )?error: /;
const SWIFT_ERROR = oneFailure(/^(?<name>\S+\.swift):\d+:\d+: error: /, { broken: true });
const SWIFT = { languages: ["swift"], movedBy: "--package-path", operands: "ignored" } as const;

const XCTEST = [
  // XCTest repeats its count for each enclosing suite, the outermost last.
  counts(
    pattern(
      /^(?<running>Executed) (?<total>\d+) tests?, with /,
      /(?:(?<skipped>\d+) tests? skipped and )?(?<failed>\d+) failures?/,
    ),
  ),
  passes(/^\S{1,2} +Test run with (?<passed>\d+) tests? (?:in \d+ suites? )?passed after /),
  fails(/^\S{1,2} +Test run with \d+ tests? (?:in \d+ suites? )?failed after /),
  oneFailure(/^Test [Cc]ase '(?<name>.{1,200})' failed /),
];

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
    signs: [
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
    signs: [
      passes(/^\[ {2}PASSED {2}\] (?<passed>\d+) tests?\./),
      counts(/^\[ {2}FAILED {2}\] (?<failed>\d+) tests?, listed/, JOINS),
    ],
  },
  {
    id: "cmake",
    kinds: ["build"],
    languages: ["c"],
    commands: ["cmake"],
    onlyWith: /^--build$/,
    targetedBy: "-t --target",
    operands: "ignored",
    signs: [passes(/^\[100%\] Built target /), fails(/^CMake Error(?: at |:)/), oneFailure(COMPILER_ERROR, OWN)],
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
    signs: [passes(/^ninja: no work to do/), fails(/^ninja: build stopped: /)],
  },
  {
    id: "cc",
    kinds: ["build"],
    languages: ["c"],
    commands: ["cc", "gcc", "g++", "c++", "clang", "clang++"],
    silent: true,
    signs: [oneFailure(COMPILER_ERROR, { broken: true }), oneFailure(/^(?:collect2|clang): error: (?:ld|linker)/)],
  },
  {
    ...SWIFT,
    id: "swift test",
    kinds: ["tests"],
    commands: ["swift test"],
    narrowedBy: "--filter --skip",
    dryWith: "list -l --list-tests",
    signs: [...XCTEST, ...borrowed([SWIFT_ERROR])],
  },
  {
    ...SWIFT,
    id: "swift build",
    kinds: ["build", "types"],
    commands: ["swift build"],
    signs: [passes(/^Build (?:of .{1,100} )?complete! \(/), SWIFT_ERROR],
  },
  {
    ...SWIFT,
    id: "xcodebuild",
    kinds: ["build"],
    commands: ["xcodebuild"],
    kindsWith: [
      [/^-(?:list|version|show\w+|resolvePackageDependencies)$/, []],
      [/^test(?:-without-building)?$/, ["tests", "build"]],
    ],
    silentWith: "-quiet",
    signs: [
      passes(/^\*\* TEST (?:EXECUTE )?SUCCEEDED \*\*/, { kinds: ["tests"] }),
      fails(/^\*\* TEST (?:EXECUTE )?FAILED \*\*/, { kinds: ["tests"] }),
      passes(/^\*\* BUILD SUCCEEDED \*\*/, { kinds: ["build"] }),
      fails(/^\*\* BUILD FAILED \*\*/, { kinds: ["build"] }),
    ],
  },
];
