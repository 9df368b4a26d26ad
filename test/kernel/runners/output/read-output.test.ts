import assert from "node:assert/strict";
import { test } from "node:test";
import { announcedIn, readOutput } from "../../../../src/kernel/runners/output/read-output.ts";
import { seen } from "../support.ts";

const brief = ({ runner, outcome, weight, counts, broken }) =>
  [
    runner,
    outcome,
    weight === "fragment" && "fragment",
    counts && `${counts.passed}/${counts.failed}/${counts.skipped}`,
    broken && "broken",
  ]
    .filter(Boolean)
    .join(" ");

const CARGO_DONE = "    Finished `dev` profile [unoptimized] target(s) in 0.2s";
const JEST = "Test Suites: 1 passed, 1 total\nTests:       4 passed, 4 total";

// A name, the command, its output, and what must be seen.
const CASES = [
  [
    "a crashed suite fails a run whose tests all passed",
    "jest",
    "Test Suites: 1 failed, 1 passed, 2 total\nTests:       4 passed, 4 total",
    "jest failed 4/0/0 broken",
  ],
  ["two runs are two results", "npm test", `${JEST}\n${JEST}`, "jest passed 4/0/0", "jest passed 4/0/0"],
  [
    "parallel tasks keep their own lines",
    "turbo test",
    "a:test: # pass 3\nb:test: # pass 5\na:test: # fail 0\nb:test: # fail 1",
    "node --test passed 3/0/0",
    "node --test failed 5/1/0",
  ],
  ["a count that was cut away is not zero", "node --test", "# fail 0\n# cancelled 0", "node --test passed"],
  [
    "what a passing test prints is no failure",
    "pytest -s",
    "FAILED a.py::test_b - inner\n3 passed in 0.1s",
    "pytest passed 3/0/0",
  ],
  [
    "a failure after a green summary begins a red one",
    "cargo test",
    "test result: ok. 2 passed; 0 failed; 0 ignored\ntest fee ... FAILED",
    "cargo test passed 2/0/0",
    "cargo test failed",
  ],
  [
    "a later package does not undo a failure",
    "go test ./...",
    "--- FAIL: TestFee (0.00s)\nok  \tshop/tax\t0.01s",
    "go test failed",
    "go test passed",
  ],
  ["skips alone check nothing", "pytest", "2 skipped in 0.01s", "pytest empty 0/0/2"],
  ["dots alone are a pass", "pytest -qq", "....      [100%]\n", "pytest passed"],
  [
    "dots with an F among them are not",
    "pytest -qq",
    "..F.      [ 50%]\n....      [100%]\n",
    "pytest failed fragment",
    "pytest passed fragment",
  ],
  ["a bare OK counts for unittest", "python -m unittest", "OK", "unittest passed"],
  ["a bare OK counts for nobody else", "npm test", "OK"],
  [
    "expected failures are not failures",
    "python -m unittest",
    "Ran 5 tests in 0.1s\n\nOK (skipped=1, expected failures=1)",
    "unittest passed 4/0/1",
  ],
  ["warnings are not errors", "eslint .", "✖ 2 problems (0 errors, 2 warnings)", "eslint passed"],
  [
    "words that several tools print go to the tool whose lines are around them",
    "npm run lint",
    "Checked 9 files in 4ms. No fixes applied.\nFound 2 errors.",
    "biome failed",
  ],
  [
    "shared closing lines go in calling order",
    "cargo clippy && cargo build",
    `${CARGO_DONE}\n${CARGO_DONE}`,
    "cargo clippy passed",
    "cargo build passed",
  ],
  [
    "a compile error is the build's",
    "go build && go vet",
    "a.go:1:2: undefined: fee",
    "go build failed fragment broken",
  ],
  ["any other remark is vet's", "go build && go vet", "a.go:1:2: unreachable code", "go vet failed fragment"],
  ["unfinished TAP is no pass", "bats test", "1..3\nok 1 a\nok 2 b", "bats passed fragment"],
  [
    "nested totals count once",
    "swift test",
    "Executed 2 tests, with 0 failures\nExecuted 5 tests, with 0 failures",
    "swift test passed 5/0/0",
  ],
  [
    "a result in another language is read by its shape",
    "dotnet test",
    "Bestanden!   : Fehler:     0, erfolgreich:     7, übersprungen:     1, gesamt:     8, Dauer: 9 ms - Shop.dll (net8.0)",
    "dotnet test passed 7/0/1",
  ],
  ["a home-made fraction can fail", "./test.sh", "Results: 23/25 passed", "script failed"],
  ["a home-made fraction can pass", "./test.sh", "=== 25/25 tests passed ===", "script passed 25/0/0"],
  ["a home-made tally is counted", "./test.sh", "Passed: 4, Failed: 1", "script failed 4/1/0"],
  ["a home-made verdict is read", "./check.sh", "7 FAILED", "script failed"],
  ["a count of no failures is none", "./test.sh", "PASS: 10\nFAIL: 0", "script passed 10/0/0"],
  ["a JavaScript script's errors are not Ruff's", "npm run lint", "Found 3 errors.", "biome failed"],
  ["the suite line alone is a result", "jest", "Test Suites: 3 passed, 3 total", "jest passed"],
  [
    "a cancelled run does not let an older green one speak",
    "gh run list",
    "completed\tcancelled\tB\tCI\tmain\ncompleted\tsuccess\tA\tCI\tmain",
    "gh run list cancelled",
  ],
  ["a build in another language is read", "dotnet build", "    2 Aviso(s)\n    0 Erro(s)", "dotnet build passed"],
  [
    "a FAIL among passes decides a home-made run",
    "./test.sh",
    "FAIL fee\nPASS tax",
    "script failed",
    "script passed fragment",
  ],
  [
    "a verbose run in another language is read",
    "dotnet test",
    "   Bestanden: 4\n   Nicht bestanden: 1",
    "dotnet test failed 4/1/0",
  ],
  ["a branch guard is no lint failure", "prek run", "don't commit to branch......Failed"],
  ["prose is no result", "./test.sh", "2 failed, retrying\nthe upload failed"],
  ["a real runner outranks home-made lines", "npm test", `3 passed, 1 failed\n${JEST}`, "jest passed 4/0/0"],
  ["a missing runner is a broken run", "pytest", "zsh: command not found: pytest", "pytest failed broken"],
  ["another missing program is not", "pytest", "bash: line 1: jq: command not found"],
  ["a script may have a fallback", "npm test", "sh: 1: jest: not found", "npm test failed fragment broken"],
  [
    "a fetch is no push",
    "git fetch && git push",
    "   1a2b3c4..5d6e7f8  main       -> origin/main\nEverything up-to-date",
    "git push empty",
  ],
  [
    "a watched check counts in its last state",
    "gh pr checks --watch",
    "test\tpending\t0\turl\ntest\tpass\t9s\turl",
    "gh pr checks passed",
  ],
  [
    "a check still running is pending",
    "gh pr checks --json name,state",
    "test: IN_PROGRESS\nlint: SUCCESS",
    "gh pr checks pending",
    "gh pr checks passed",
  ],
  [
    "polling counts in its last state",
    "gh run view 1 --json status",
    "in_progress\ncompleted success",
    "gh run view passed",
  ],
  [
    "a mixed history without names settles nothing",
    "gh run list --json conclusion",
    '[{"conclusion":"success"},{"conclusion":"failure"}]',
  ],
];

for (const [name, command, output, ...expected] of CASES) {
  test(name, () => assert.deepEqual(seen(command, output).map(brief), expected));
}

test("vague lines need a hint", () => {
  assert.deepEqual(readOutput("OK\nFAIL\n3 passed, 0 failed\nFound 2 errors.\nsuccess\na.go:1:2: odd"), []);
});

test("a result carries its place, its failing tests and what was left out", () => {
  const text = "FAILED a.py::test_b - no\n1 failed, 2 passed, 3 deselected in 0.1s";
  const { at, line, failing, narrowed } = readOutput(text).at(-1);
  assert.deepEqual([text.slice(at), failing, narrowed], [line, ["a.py::test_b"], true]);
});

test("commits, pushes and pull requests carry their reference", () => {
  const output = "[fee 1a2b3c4] Fix\n   0000aaa..1a2b3c4  fee -> fee\nhttps://github.com/example/shop/pull/12";
  const refs = seen("git commit && git push && gh pr create", output).map(({ ref }) => ref);
  assert.deepEqual(refs, ["1a2b3c4", "1a2b3c4", "12"]);
});

test("a hook's name gives its kind", () => {
  const output = "ruff......Passed\nmypy......Failed\npytest......Passed";
  assert.deepEqual(
    seen("git commit", output).map(({ kinds, outcome }) => `${kinds} ${outcome}`),
    ["lint passed", "types failed", "tests passed"],
  );
});

test("taught words are plain text, and count only for their command", () => {
  const taught = [{ command: "./ci/verify", kinds: ["tests"], pass: "in order (.*)", fail: "BROKEN" }];
  const outcomes = (command, output) => seen(command, output, taught).map(({ outcome }) => outcome);
  assert.deepEqual(outcomes("./ci/verify", "all in order (.*)"), ["passed"]);
  assert.deepEqual(outcomes("./ci/verify", "all in order now"), []);
  assert.deepEqual(outcomes("./ci/verify", "BROKEN, not in order (.*)"), ["failed"]);
  assert.deepEqual(outcomes("npm test", "BROKEN"), []);
});

test("echoed commands are found, and banners and code frames are not", () => {
  const text = `> shop@1.0.0 check
> tsc --noEmit && eslint .
$ biome check
[lint] $ golangci-lint run
@shop/api:test: > vitest
packages/api test$ jest
> 12 | const a = 1;
> Task :test
it costs 5$ a month`;
  const commands = announcedIn(text).map(({ command }) => command);
  assert.deepEqual(commands, ["tsc --noEmit && eslint .", "biome check", "golangci-lint run", "vitest", "jest"]);
});
