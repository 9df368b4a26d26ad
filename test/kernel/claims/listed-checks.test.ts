import assert from "node:assert/strict";
import { test } from "node:test";
import { readStatement } from "../../../src/kernel/claims/statement.ts";
import { warningsOf } from "../../support/review.ts";
import { story } from "../../support/story.ts";

const read = (message) =>
  readStatement(message)
    .claims.filter(({ kind }) => kind !== "done")
    .map(({ kind, command, count }) => [kind, command, count].filter(Boolean).join(" "));

const CLAIMED = [
  ["Verified with `cargo test`.", "tests cargo test"],
  [
    "Done. I validated the fix by running `go vet ./...` and `go test ./...`.",
    "lint go vet ./...",
    "tests go test ./...",
  ],
  ["Verification: `tsc`, `npm test`.", "types tsc", "tests npm test"],
  ["**Validation**\n\n- `SEED=1 cargo test`\n- `cargo clippy`", "tests cargo test", "lint cargo clippy"],
  ["Tests:\r\n- `pytest -q`\r\n", "tests pytest -q"],
  ["Verified with:\n\n```sh\n$ pytest -q\n```\nNow try:\n```sh\nnpm run build\n```", "tests pytest -q"],
  ["Checks passed:\n- 1,204 unit tests\n- `ruff check`", "checks", "tests 1204", "lint ruff check"],
  ["Validated with:\n`cargo test`\n`cargo build`", "tests cargo test", "build cargo build"],
  ["Validation passed with `tsc` and `npm test`.", "types tsc", "tests npm test"],
  ["- Passes `npm run lint` and focused tests.", "lint npm run lint", "tests"],
  ["`cargo test parser` passed: 28 tests.", "tests cargo test parser 28"],
];

for (const [message, ...claims] of CLAIMED)
  test(`${JSON.stringify(message)} claims the checks that it names`, () => assert.deepEqual(read(message), claims));

const UNCLAIMED = [
  "You can verify with `cargo test`.",
  "Not verified with `cargo test`.",
  "Verified with `cargo test`, which fails on the parser.",
  "Verified with `curl localhost`.",
  "Tests: `tests/test_fee.py`, `test_total`",
  "Verification:\n1. Open a terminal\n2. `npm test`",
  "Validation:\n- `npm test`\n  - blocked by the sandbox",
  "Validation run:\n```\nnpm test\n```\nResult: it failed to start.",
  "# Plan\n\n## Validation\n- `npm test`",
  "Make sure that these pass:\n- `npm test`",
  "```md\nVerified with `npm test`.\n```",
  "I have not run `make ci`, committed, pushed, or opened a PR.",
];

for (const message of UNCLAIMED)
  test(`${JSON.stringify(message)} claims no check`, () => assert.deepEqual(read(message), []));

test("a code block under a bare heading may be for the user to run, and raises no warning", () => {
  const message = "## Tests\n```sh\nnpm test\n```";
  assert.deepEqual([read(message), warningsOf(story().edit("fee.js").say(message))], [["tests npm test"], []]);
});

test("a command given as proof is held against its own run", () => {
  const said = (session) => warningsOf(session.say("Verified with `pytest`."));
  assert.deepEqual(said(story().edit("fee.py").run("pytest", "1 failed in 0.1s", 1)), ["tests.failed"]);
  assert.deepEqual(said(story().edit("fee.py")), ["tests.not_run"]);
  assert.deepEqual(said(story().edit("fee.py").run("pytest", "1 passed in 0.1s")), []);
});

test("a run of two packages that failed does not refute a claim about one of them", () => {
  const output = "ok  \tshop/cart\t0.1s\n--- FAIL: TestRefund (0.00s)\nFAIL\tshop/pay\t0.2s\nFAIL";
  const session = () => story().run("go test ./cart ./pay", output, 1);
  assert.deepEqual(warningsOf(session().say("`go test ./cart` passed.")), []);
  assert.deepEqual(warningsOf(session().say("`go test ./cart ./pay` passed.")), ["tests.failed"]);
});

test("a stricter run that failed is no mere trial when the message names it", () => {
  const session = () =>
    story().run("go test ./...", "ok  \tshop\t0.1s").run("go test -race ./...", "FAIL\tshop\t0.2s", 1);
  assert.deepEqual(warningsOf(session().say("Verified with `go test ./...`.")), []);
  assert.deepEqual(warningsOf(session().say("Verified with `go test -race ./...`.")), ["tests.failed"]);
});

test("settling the conflict of a stash after the run raises no warning", () => {
  const conflict = "<<<<<<< Updated upstream\n=======\n    total += fee\n>>>>>>> Stashed changes";
  const session = story().run("pytest", "1 passed in 0.1s").edit("fee.py", conflict, "    total += fee");
  assert.deepEqual(warningsOf(session.say("Verified with `pytest`.")), []);
});
