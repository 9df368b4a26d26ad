import {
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
  VAGUE,
} from "../runner.ts";

const GO = {
  languages: ["go"],
  movedBy: "-C",
  valued: "-tags -ldflags -gcflags -coverprofile -coverpkg -modfile",
} as const;
const POSITION = /^(?<name>\S+\.go):\d+:\d+: /;
const NO_PACKAGES = idles(/^go: warning: "[^"]{1,200}" matched no packages$/, OWN);
/** A package is `ok` even when, as `-v` shows, every test in it was skipped. */
const ALL_SKIPPED =
  /^ok\s(?<=(?<![\s\S])=== RUN .{1,200}\n(?:(?:=== |--- SKIP| {4}).{0,300}\n){1,200}PASS\nok\s).{1,200}/gm;
const COMPILER_SAYS =
  /(?:undefined|cannot |syntax error|missing |invalid |too many |not enough |assignment mismatch|unknown field|no required module|.{0,200}(?:and not used|undefined \(|redeclared|does not implement))/;

export const go: readonly Runner[] = [
  {
    ...GO,
    id: "go test",
    kinds: ["tests"],
    commands: ["go test", "gotestsum", "richgo test"],
    narrowedBy: "-run --run -skip -test.run",
    narrowedWith: "-short",
    dryWith: "-list -c -n",
    failFastWith: "-failfast",
    inBlocks: true,
    signs: () => [
      NO_PACKAGES,
      idles(ALL_SKIPPED, { anywhere: true }),
      idles(/^ok\s+\S+\s.{0,80}\[no tests to run\]$/),
      idles(/^\?\s+\S+\s+\[no test files\]$/),
      passes(/^ok\s+\S+\s+(?:[\d.]+s|\(cached\))(?:\s+coverage: .{0,200})?$/),
      // Packages report one by one, so a later `ok` says nothing of this failure.
      fails(/^--- FAIL: (?<name>\S+) \(/, JOINS),
      fails(/^FAIL\s+(?<name>\S+)\s+[\d.]+s$/, JOINS),
      breaks(/^FAIL\s+(?<name>\S+) \[(?:build|setup) failed\]$/, JOINS),
      fails(/^FAIL$/, { ...VAGUE, ...JOINS }),
      fails(/^\{"Time":"[^"]+","Action":"fail"/),
      passes(/^\{"Time":"[^"]+","Action":"pass","Package":"[^"]+","Elapsed"/),
      counts(/^DONE (?<tally>\d+ tests.{0,60}) in [\d.]+/),
      counts(/^(?:✓ )?Go test: (?<tally>\d+ passed.{0,60}) in \d+ packages/),
      idles(/^Go test: No tests found/),
      oneFailure(/^panic: test timed out after/),
      onePass(/^--- PASS: /),
      onePass(/^PASS$/, OWN),
    ],
  },
  {
    ...GO,
    id: "go vet",
    kinds: ["lint"],
    commands: ["go vet", "staticcheck"],
    silent: true,
    signs: () => [
      NO_PACKAGES,
      fails(/^Go vet: [1-9]\d* issues/),
      oneFailure(/^vet: (?<name>\S+\.go):\d+/),
      oneFailure(POSITION, OWN),
    ],
  },
  {
    ...GO,
    id: "go build",
    kinds: ["build", "types"],
    commands: ["go build"],
    silent: true,
    signs: () => [
      NO_PACKAGES,
      breaks(/^Go build: [1-9]\d* errors/),
      oneFailure(pattern(POSITION, COMPILER_SAYS), { broken: true }),
      oneFailure(POSITION, OWN),
    ],
  },
  {
    ...GO,
    id: "golangci-lint",
    kinds: ["lint"],
    commands: ["golangci-lint run"],
    valued: `${GO.valued} --issues-exit-code`,
    exitsZeroWith: "--issues-exit-code=0",
    silent: true,
    signs: () => [
      passes(/^0 issues\.$/),
      fails(/^[1-9]\d* issues:$/),
      fails(/^\* [a-z\d_]+: \d+$/, OWN_JOINS),
      fails(/^golangci-lint: [1-9]\d* issues in /),
      breaks(/^level=error msg="Running error/),
      oneFailure(pattern(POSITION, /.+ \([a-z\d_]+\)$/)),
    ],
  },
  {
    ...GO,
    id: "gofmt",
    kinds: ["lint"],
    commands: ["gofmt", "gofumpt", "goimports"],
    onlyWith: /^-[ld]$/,
    kindsWith: [[/^-w$/, []]],
    switches: "-l -d",
    silent: true,
    alwaysExitsZero: true,
    failsByPrinting: true,
    signs: () => [oneFailure(/^(?<name>[^\s:]+\.go)$/, OWN), oneFailure(POSITION, OWN)],
  },
];
