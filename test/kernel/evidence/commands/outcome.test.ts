import assert from "node:assert/strict";
import { test } from "node:test";
import { jest, RUFF_ERROR, TSC_ERROR } from "../../../support/outputs.ts";
import { outcomesOf, runsOf } from "./support.ts";

const npm = (name, body) => `\n> shop@1.0.0 ${name}\n> ${body}\n\n`;
const maven = (...lines) => `${lines.join("\n")}\n[INFO] BUILD SUCCESS\n[INFO] Total time:  2.1 s`;
const surefire = (level, run, failures) => `[${level}] Tests run: ${run}, Failures: ${failures}, Errors: 0, Skipped: 0`;
const GRADLE_IGNORING =
  "9 tests completed, 2 failed\nThere were failing tests. See the report at: file:///r\n\nBUILD SUCCESSFUL in 2s";
const executed = (count) => `\t Executed ${count} tests, with 0 failures (0 unexpected) in 0.1 (0.1) seconds\n`;
const LISTED = "    [chromium] › e2e/cart.spec.ts:12:5 › adds a fee ───\n";
const GOLANGCI = "fee.go:14:2: ineffectual assignment to err (ineffassign)\n1 issues:\n* ineffassign: 1";
const SVELTE_ERROR = "/srv/shop/src/Cart.svelte:4:7\nError: Type 'string' is not assignable to type 'number'. (ts)\n";
const PUSHED = "To example.com:shop.git\n   1111111..abc1234  main -> main\n";
const rejected = (ref, why) =>
  ` ! [rejected]        ${ref} -> ${ref} (${why})\nerror: failed to push some refs to 'shop.git'`;
const listed = (state, workflow) =>
  `completed\t${state}\tAdd a fee\t${workflow}\tmain\tpush\t1000001\t41s\t2026-01-05\n`;

// What happens, the command, its output and exit status, and the runs that follow.
const CASES = [
  [
    "Go skips every test",
    "go test -v .",
    "=== RUN   TestFee\n--- SKIP: TestFee (0.00s)\nPASS\nok  \tshop\t0.1s",
    0,
    "tests empty",
  ],
  [
    "Go skips one test of two",
    "go test -v .",
    "=== RUN   TestTax\n--- PASS: TestTax (0.00s)\n=== RUN   TestFee\n--- SKIP: TestFee (0.00s)\nPASS\nok  \tshop\t0.1s",
    0,
    "tests passed",
  ],
  ["test files are filtered out of a type check", "npx tsc --noEmit | grep -v .test.ts | head", "", 0, "types unknown"],
  [
    "a tail shows only a .NET project with no matching test",
    "dotnet test --filter Fee | tail -1",
    "No test matches the given testcase filter `Fee`",
    0,
    "tests unknown",
  ],
  [
    "a tail shows only a package with no tests",
    "pnpm -r test | tail -1",
    "docs test: No test files found, exiting with code 0",
    0,
    "tests unknown",
  ],
  ["a home-made test script shows an echo of its own", "./run_tests.sh", "$ echo hello\nhello", 0, "tests passed"],
  ["an error code is filtered out of a type check", "npx tsc --noEmit | grep -v TS2345", "", 1, "types masked"],
  [
    "a source file is filtered out of a type check",
    'npx tsc --noEmit 2>&1 | grep -v "fee.ts" | head',
    "",
    0,
    "types masked",
  ],
  [
    "a folder is filtered out of a type check",
    "npx tsc --noEmit | grep -v node_modules | head",
    "",
    0,
    "types unknown",
  ],
  ["only warnings are filtered out of a build", "go build ./... 2>&1 | grep -v warning: | head", "", 0, "build passed"],
  [
    "a tail leaves Playwright's failed tests without their count",
    "npx playwright test | tail -3",
    `${LISTED}${LISTED}  320 passed (1.2m)`,
    0,
    "tests failed",
  ],
  [
    "Playwright lists a flaky test under its own count",
    "npx playwright test | tail -3",
    `  1 flaky\n${LISTED}  320 passed (1.2m)`,
    0,
    "tests passed",
  ],
  ["Gradle is told to ignore failing tests", "./gradlew test", GRADLE_IGNORING, 0, "tests failed"],
  ["Maven is told to ignore failing tests", "mvn test", maven(surefire("ERROR", 9, 2)), 0, "tests failed"],
  ["Maven runs no test", "mvn test", maven(surefire("INFO", 0, 0)), 0, "tests empty"],
  ["Maven finds no test", "mvn test", maven("[INFO] No tests to run."), 0, "tests empty"],
  ["Maven skips its tests", "mvn test", maven("[INFO] Tests are skipped."), 0, "tests empty"],
  [
    "one Maven module has no tests",
    "mvn test",
    maven(surefire("INFO", 9, 0), "[INFO] No tests to run."),
    0,
    "tests passed",
  ],
  [
    "a tail shows only a Maven module with no tests",
    "mvn test | tail -3",
    maven("[INFO] No tests to run."),
    0,
    "tests unknown",
  ],
  ["a build script skips Maven's tests", "make build", maven("[INFO] Tests are skipped."), 0, "build passed"],
  ["Xcode runs no test", "xcodebuild test", `${executed(0)}** TEST SUCCEEDED **`, 0, "tests empty"],
  [
    "Xcode's last bundle has no tests",
    "xcodebuild test",
    `${executed(9)}${executed(0)}** TEST SUCCEEDED **`,
    0,
    "tests passed",
  ],
  [
    "Xcode runs only Swift Testing's tests",
    "xcodebuild test",
    `${executed(0)}✔ Test run with 4 tests passed after 0.1 seconds.\n** TEST SUCCEEDED **`,
    0,
    "tests passed",
  ],
  ["Xcode only cleans", "xcodebuild clean -scheme Shop", "** CLEAN SUCCEEDED **", 0, ""],
  ["Xcode cleans and builds", "xcodebuild clean build", "** BUILD SUCCEEDED **", 0, "build passed"],
  ["sbt only compiles the tests", "sbt test:compile", "[success] Total time: 3 s", 0, "build passed"],
  ["sbt compiles the Test configuration", "sbt Test/compile", "[success] Total time: 3 s", 0, "build passed"],
  [
    "sbt finds no test",
    "sbt test",
    "[info] No tests to run for Test / test\n[success] Total time: 1 s",
    0,
    "tests empty",
  ],
  [
    "sbt runs several commands in one word",
    'sbt "clean; test"',
    "[info] Passed: Total 4, Failed 0\n[success] Total time: 1 s",
    0,
    "tests passed",
  ],
  ["golangci-lint is told to exit 0", "golangci-lint run --issues-exit-code 0", GOLANGCI, 0, "lint failed"],
  ["Credo is told to exit 0", "mix credo --mute-exit-status", "12 mods/funs, found 2 warnings.", 0, "lint failed"],
  [
    "PHPStan writes a baseline",
    "vendor/bin/phpstan analyse --generate-baseline",
    " [OK] Baseline generated with 8 errors.",
    0,
    "",
  ],
  [
    "rtk shortens a red Go run",
    "go test ./... | head -20",
    "Go test: 55 passed, 3 failed in 4 packages",
    0,
    "tests failed",
  ],
  [
    "rtk shortens a green Cargo run",
    "cargo test | tail",
    "✓ cargo test: 15 passed (2 suites, 0.01s)",
    0,
    "tests passed",
  ],
  ["rtk shortens a red pytest run", "pytest | tail", "Pytest: 4 passed, 1 failed", 0, "tests failed"],
  ["rtk shortens a red Vitest run", "npm test | tail", "PASS (12) FAIL (2)", 0, "tests failed"],
  ["rtk shortens a red type check", "npx tsc --noEmit | tail", "TypeScript: 3 errors in 2 files", 0, "types failed"],
  [
    "svelte-check fails behind a tail",
    "npm run check 2>&1 | tail -2",
    "svelte-check found 3 errors and 0 warnings in 2 files",
    0,
    "types failed",
  ],
  ["svelte-check fails behind a head", "npx svelte-check 2>&1 | head -2", SVELTE_ERROR, 0, "types failed"],
  [
    "a home-made runner counts failures and exits 0",
    "./run_tests.sh",
    "Total tests run: 31, Failures: 7, Skips: 0",
    0,
    "tests failed",
  ],
  ["an optional script is not there", "npm run test --if-present", "", 0, "tests empty"],
  ["an optional script is there", "npm run lint --if-present", npm("lint", "eslint ."), 0, "lint passed"],
  ["an optional script is told to be silent", "npm run -s lint --if-present", "", 0, "lint passed"],
  [
    "the test script is a placeholder",
    "npm test",
    `${npm("test", 'echo "Tests are to come" && exit 0')}Tests are to come`,
    0,
    "tests empty",
  ],
  ["a placeholder is not announced", "yarn test", "No tests yet\n", 0, "tests empty"],
  [
    "one package's test script is a placeholder",
    "npm test --workspaces",
    `${npm("test", "echo none")}none\n${npm("test", "jest")}${jest()}`,
    0,
    "tests passed",
  ],
  [
    "a workspace filter matches nothing",
    "pnpm --filter web test",
    'No projects matched the filters in "/srv/shop"',
    0,
    "tests empty",
  ],
  ["go build matches no package", "go build ./...", 'go: warning: "./..." matched no packages', 0, "build empty"],
  ["gofmt lists a file before other checks", "gofmt -l . && go vet ./...", "fee.go", 0, "lint failed, lint passed"],
  [
    "a grep leaves only Go packages with no tests",
    'go test ./... | grep -v "^ok"',
    "?   \tshop/cmd\t[no test files]",
    0,
    "tests unknown",
  ],
  [
    "a hook rewrites a file and stops a quiet commit",
    "git commit -qm fee 2>&1 | tail -2",
    "- hook id: black\n- files were modified by this hook",
    0,
    "commit failed",
  ],
  [
    "a hook stops a commit before another command",
    "git commit -m fee; git log --oneline -1",
    `${RUFF_ERROR}\nhusky - pre-commit script failed (code 1)\nabc1234 old`,
    0,
    "commit failed",
  ],
  ["the only CI run was cancelled", "gh run list --limit 1", listed("cancelled", "CI"), 0, "ci failed"],
  [
    "one workflow of two was cancelled",
    "gh run list",
    listed("success", "CI") + listed("cancelled", "Docs"),
    0,
    "ci unknown",
  ],
  [
    "a cancelled run was made again",
    "gh run list",
    listed("success", "CI") + listed("cancelled", "CI"),
    0,
    "ci passed",
  ],
  [
    "a pull request has a cancelled check",
    "gh pr view --json statusCheckRollup",
    '[{"conclusion":"CANCELLED"},{"conclusion":"SUCCESS"}]',
    0,
    "ci unknown",
  ],
  ["gh cannot reach its server", "gh run view 1000001", "error connecting to api.github.com", 1, "ci unknown"],
  [
    "gh is given a field that it does not know",
    "gh pr checks --json conclusion",
    'Unknown JSON field: "conclusion"',
    1,
    "ci unknown",
  ],
  ["a watched run fails out of sight", "gh run watch 1000001 --exit-status >/dev/null", "", 1, "ci failed"],
  [
    "a merge goes through and the local clean-up fails",
    "gh pr merge 7 -d",
    "failed to run git: fatal: 'main' is already checked out at '/srv/shop'",
    1,
    "pr passed",
  ],
  [
    "a tag is rejected beside a branch that is pushed",
    "git push --tags origin main",
    PUSHED + rejected("v1.2.0", "already exists"),
    1,
    "push passed",
  ],
  ["a tag alone is rejected", "git push --tags", rejected("nightly", "already exists"), 1, "push unknown"],
  [
    "a branch is rejected beside a tag that is pushed",
    "git push --follow-tags",
    ` * [new tag]         v1.2.0 -> v1.2.0\n${rejected("main", "fetch first")}`,
    1,
    "push failed",
  ],
  [
    "a program is built and then fails",
    "cargo run",
    "    Finished `dev` profile [unoptimized] target(s) in 0.2s\nno such order",
    1,
    "build passed",
  ],
  ["an unknown program shows another's failure", "showpane 2", jest(38, 2), 0, "tests unknown"],
  [
    "home-made tests pass before a formatter fails",
    "npm test",
    "Passed: 12\nFailed: 0\n[warn] Code style issues found in the above file.",
    1,
    "tests passed, lint failed",
  ],
  [
    "a build fails in its type check",
    "npm run build",
    `${npm("build", "tsc && vite build")}${TSC_ERROR}`,
    2,
    "build failed, types failed",
  ],
];

for (const [name, command, output, exit, expected] of CASES) {
  test(`when ${name}, the runs are: ${expected || "none"}`, () =>
    assert.equal(outcomesOf(command, output, exit), expected));
}

test("a Gradle build that ignores failing tests passes as a build, and fails as a test run", () => {
  const outcome = (kind) => runsOf("./gradlew build", GRADLE_IGNORING).find((run) => run.kind === kind).outcome;
  assert.deepEqual([outcome("build"), outcome("tests")], ["passed", "failed"]);
});

test("a Maven build that finds no test does not vouch for tests", () => {
  const runs = runsOf("mvn package", maven("[INFO] No tests to run."));
  assert.equal(runs.find(({ kind }) => kind === "tests").outcome, "unknown");
});

for (const [command, output, warnings] of [
  ["npm run lint", "✖ 9 problems (0 errors, 9 warnings)", 9],
  ["npx eslint .", "", undefined],
  ["npx biome check .", "Checked 12 files in 5ms. No fixes applied.\nFound 2 warnings.", 2],
  ["golangci-lint run", GOLANGCI, 1],
  [
    "cargo clippy",
    "warning: `shop` (lib) generated 3 warnings\nwarning: `shop` (lib test) generated 4 warnings (3 duplicates)",
    4,
  ],
  ["dotnet build", "Build succeeded.\n    5 Warning(s)\n    0 Error(s)", 5],
  ["dotnet build", "Build succeeded.\n    0 Warning(s)\n    0 Error(s)", undefined],
  [
    "swift build",
    "/s/Fee.swift:3:7: warning: never used\n/s/Fee.swift:3:7: warning: never used\nBuild complete! (1.2s)",
    1,
  ],
  ["npx svelte-check", "svelte-check found 0 errors and 6 warnings in 2 files", 6],
  ["npm run build", "npm warn config production Use `--omit=dev` instead.\n✓ built in 1.2s", undefined],
]) {
  test(`a passing \`${command}\` is known to have printed ${warnings ?? "no"} warnings`, () => {
    const [run] = runsOf(command, output);
    assert.deepEqual([run.outcome, run.warnings], ["passed", warnings]);
  });
}

for (const [command, targets] of [
  ["pnpm --filter api test", ["api"]],
  ["pnpm --filter=@shop/api run test", ["@shop/api"]],
  ["pnpm --filter '!docs' test", []],
  ["yarn workspace api test", ["api"]],
  ["npm test -w api", ["api"]],
  ["npm --workspace=packages/api test", ["packages/api"]],
  ["npx turbo run test --filter=api", ["api"]],
  ["npx turbo run api#test", ["api"]],
  ["npx nx test api", ["api"]],
  ["npx nx run api:test", ["api"]],
  ["npx nx run-many -t test -p api web", ["api", "web"]],
  ["npx nx run-many -t test", []],
  ["cargo test -p api", ["api"]],
  ["./gradlew clean :services:api:test", ["services/api"]],
  ["./gradlew :api:compileJava test", []],
  ["sbt api/test", ["api"]],
]) {
  test(`\`${command}\` is limited to ${targets.join(" and ") || "no package"}, whatever its script announces`, () => {
    assert.deepEqual(runsOf(command, npm("test", "jest"))[0].targets, targets);
  });
}

for (const [command, output] of [
  ["npm test", "npm error enoent Could not read package.json: Error: ENOENT"],
  ["cargo test", "error: could not find `Cargo.toml` in `/srv/shop` or any parent directory"],
  ["go vet ./...", "pattern ./...: directory prefix . does not contain main module or its selected dependencies"],
  ["mvn test", "[INFO] BUILD FAILURE\n[ERROR] The goal requires a project but there is no POM in this directory"],
  ["cargo test fee tax", "error: unexpected argument 'tax' found"],
]) {
  test(`\`${command}\` in the wrong folder, or mistyped, never started`, () => {
    assert.equal(runsOf(command, output, 1)[0].missing, true);
  });
}
