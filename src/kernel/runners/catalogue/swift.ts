import { borrowed, counts, fails, idles, OWN, oneFailure, passes, pattern, type Runner } from "../runner.ts";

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
  // Swift Testing closes every run with "0 tests passed" when all the tests are XCTest's, even if they failed.
  passes(/^\S{1,2} +Test run with (?<passed>[1-9]\d*) tests? (?:in \d+ suites? )?passed after /),
  fails(/^\S{1,2} +Test run with \d+ tests? (?:in \d+ suites? )?failed after /),
  oneFailure(/^Test [Cc]ase '(?<name>.{1,200})' failed /),
  oneFailure(/^\S{1,2} +Test (?!run with )(?<name>.{1,200}) failed after [\d.]+ seconds with /),
  idles(/^warning: No matching test cases were run/),
];

export const swift: readonly Runner[] = [
  {
    ...SWIFT,
    id: "swift test",
    kinds: ["tests"],
    commands: ["swift test"],
    narrowedBy: "--filter --skip",
    dryWith: "list -l --list-tests",
    signs: () => [...XCTEST, ...borrowed([SWIFT_ERROR])],
  },
  {
    ...SWIFT,
    id: "swift build",
    kinds: ["build", "types"],
    commands: ["swift build"],
    signs: () => [passes(/^Build (?:of .{1,100} )?complete! \(/), SWIFT_ERROR],
  },
  {
    ...SWIFT,
    id: "xcodebuild",
    kinds: ["build"],
    commands: ["xcodebuild"],
    valued: "-scheme -target -configuration -testPlan -derivedDataPath",
    kindsWith: [
      [/^-(?:list|version|show\w+|resolvePackageDependencies)$/, []],
      [/^test(?:-without-building)?$/, ["tests", "build"]],
      [/^(?:build|build-for-testing|archive|analyze|install|docbuild)$/, ["build"]],
      [/^(?:clean|-exportArchive|-create-xcframework|-runFirstLaunch|-download\w+|-license)$/, []],
    ],
    narrowedBy: "-only-testing -skip-testing",
    narrowedIn: /^-(?:only|skip)-testing:.+/,
    silentWith: "-quiet",
    signs: () => [
      passes(/^\*\* TEST (?:EXECUTE )?SUCCEEDED \*\*/, { kinds: ["tests"], closing: true }),
      fails(/^\*\* TEST (?:EXECUTE )?FAILED \*\*/, { kinds: ["tests"] }),
      passes(/^\*\* (?:(?:TEST )?BUILD|ARCHIVE) SUCCEEDED \*\*/, { kinds: ["build"] }),
      fails(/^\*\* (?:(?:TEST )?BUILD|ARCHIVE) FAILED \*\*/, { kinds: ["build"] }),
    ],
  },
  {
    ...SWIFT,
    id: "swiftlint",
    kinds: ["lint"],
    commands: ["swiftlint"],
    kindsWith: [[/^(?:--fix|--autocorrect|autocorrect|rules|reporters|docs|baseline)$/, []]],
    silentWith: "--quiet",
    signs: () => [
      passes(/^Done linting! Found \d+ violations?, 0 serious/),
      fails(/^Done linting! Found \d+ violations?, [1-9]\d* serious/),
      oneFailure(/^(?<name>\S+\.swift):\d+:\d+: error: .{1,80} Violation: /, OWN),
    ],
  },
];
