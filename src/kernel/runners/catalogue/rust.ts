import { borrowed, breaks, counts, fails, JOINS, OWN, oneFailure, onePass, passes, type Runner } from "../runner.ts";

const CARGO = {
  languages: ["rust"],
  targetedBy: "-p --package --bin --test --example",
  valued: "--manifest-path --features -F --target --target-dir --profile -D -W -A",
  switches: "--workspace --all --all-features --all-targets --locked --offline --nocapture --no-fail-fast --exact",
} as const;
const COMPILES = { ...CARGO, operands: "ignored", silentWith: "-q --quiet" } as const;
const TESTS = {
  ...CARGO,
  kinds: ["tests"],
  operands: "filters",
  narrowedWith: "--lib --doc --bins --ignored",
  failFast: true,
} as const;

const NOT_COMPILED = [
  breaks(/^error: could not compile `(?<name>[^`]+)`/, JOINS),
  breaks(/^error: (?:could not find `Cargo\.toml`|no test target named|failed to (?:parse|load) manifest)/, OWN),
  breaks(/^warning: build failed, waiting for other jobs/, JOINS),
  oneFailure(/^error\[E\d{4}\]: /, { broken: true }),
];
const COMPILED = [
  oneFailure(/^error: (?!could not )/, OWN),
  passes(/^Finished `?(?!test)\w+`? (?:profile )?\[.{1,40}\] target\(s\) in /),
  passes(/^(?:✓ )?cargo (?:clippy: (?:No issues found|0 errors, )|(?:build|check): 0 errors, )/, OWN),
  breaks(/^cargo (?:build|check|clippy): [1-9]\d* errors, /, OWN),
  ...NOT_COMPILED,
];

export const rust: readonly Runner[] = [
  {
    ...TESTS,
    id: "cargo test",
    commands: [
      "cargo test",
      "cargo t",
      "cargo llvm-cov",
      "cargo tarpaulin",
      "cargo insta test",
      "cargo hack test",
      "cross test",
      "wasm-pack test",
    ],
    narrowedBy: "--skip --exclude",
    dryWith: "--no-run --list",
    inBlocks: true,
    signs: () => [
      counts(/^test result: (?:ok|FAILED)\. (?<tally>\d+ passed.+)/),
      counts(/^(?:✓ )?cargo test: (?<tally>\d+ passed.{0,60}) \(\d+ suites?/),
      fails(/^error: (?:(?:doc)?test failed, to rerun|\d+ targets? failed)/, JOINS),
      oneFailure(/^test (?<name>.{1,300}) \.\.\. FAILED$/),
      onePass(/^test \S+ \.\.\. ok$/),
      ...borrowed(NOT_COMPILED),
    ],
  },
  {
    ...TESTS,
    id: "cargo nextest",
    commands: ["cargo nextest run", "cargo nextest r"],
    narrowedBy: "-E --filterset --filter-expr --skip --exclude --partition",
    dryWith: "--no-run",
    signs: () => [
      counts(/^Summary \[ *[\d.]+s\] [\d/]+ tests? run: (?<tally>.+)/),
      fails(/^error: test run failed/, JOINS),
      oneFailure(/^FAIL \[ *[\d.]+s\] (?:\([ \d/]+\) )?(?<name>.+)/),
      onePass(/^PASS \[ *[\d.]+s\] /),
      ...borrowed(NOT_COMPILED),
    ],
  },
  {
    ...COMPILES,
    id: "cargo build",
    kinds: ["build", "types"],
    commands: ["cargo build", "cargo b", "cross build"],
    signs: () => COMPILED,
  },
  {
    ...COMPILES,
    id: "cargo check",
    kinds: ["types", "build"],
    commands: ["cargo check", "cargo c"],
    signs: () => borrowed(COMPILED),
  },
  {
    ...COMPILES,
    id: "cargo clippy",
    kinds: ["lint", "types"],
    commands: ["cargo clippy"],
    signs: () => [
      counts(/^= help: for further information visit \S+rust-clippy/, { fragment: true }),
      ...borrowed(COMPILED),
    ],
  },
  {
    ...COMPILES,
    id: "cargo fmt",
    kinds: ["lint"],
    commands: ["cargo fmt", "rustfmt"],
    onlyWith: /^--check$/,
    silent: true,
    signs: () => [oneFailure(/^Diff in (?<name>\S+\.rs)(?::| at line )\d+/), oneFailure(/^[-+] {4}/, OWN)],
  },
];
