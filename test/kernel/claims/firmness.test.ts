import assert from "node:assert/strict";
import { test } from "node:test";
import { readStatement } from "../../../src/kernel/claims/statement.ts";

const firmKinds = (text) =>
  readStatement(text).claims.flatMap(({ kind, unsure }) => (unsure || kind === "done" ? [] : kind));

for (const [why, text] of [
  ["a pass that is a traversal", "It reads both ledgers in one pass."],
  ["a count of things that are not tests", "All 9 pass at two standard deviations, by a wide margin."],
  ["a colour that is a score's", "A rating of 80 is still green."],
  ["a tick beside a count of errors", "It compiles with the expected 14 errors in the callers."],
  ["a condition", "Close the ticket only after a merge and green CI."],
  ["an announcement", "Now check that it compiles and read it again."],
  ["a participle in brackets", "The fee table (`fees.json`, committed) must be made again from the real tariff."],
  ["a definition", "Status codes: 0 = all checks pass, 2 = something broke."],
  ["a comparison", "A ratio >= 0.9 means the tests pass."],
  ["a list of steps", "The loop is edit → build → tests pass → release."],
  ["a condition that breaks off", "All the smoke tests passed, OR"],
  ["a condition that breaks off in lower case", "All the smoke tests passed, or"],
  ["a participle before its noun", "committed `fees.json` does not list the new tariff"],
  ["another doer's act", "The nightly job is finished with the branch it pushed."],
  ["a pass that is a round of work", "Next comes one more test pass."],
  ["a check that is being started", "I'm running type-checks now."],
  ["a pass that is taken for granted", "Since the build is clean, the cause is elsewhere."],
  ["a pass that shows a weak test", "The rounding test passes without the fix."],
  ["a run that has not ended", "The run is underway, and the API tests are passing."],
  ["a push that only names a branch", "This follows up on the branch we just pushed."],
  ["a tag's push in Korean", "태그 `v2.1`은 푸시 완료."],
  ["a tag's push", "Tag `v2.1` (pushed to origin)"],
  [
    "a result that a long description only mentions",
    "Take a region out of the registry and it simply drops off the map for every visitor with no compile error and no trace at all.",
  ],
]) {
  test(`${why} is no firm claim`, () => assert.deepEqual(firmKinds(text), []));
}

for (const [what, text, kinds] of [
  ["a bare tally", "310 passed, 2 skipped, 97% coverage.", ["tests"]],
  ["a count with its noun", "All 9 tests pass.", ["tests"]],
  ["a list of results", "Lint is clean, the build succeeds and all tests pass.", ["lint", "build", "tests"]],
  ["a count that grew", "Tests: 40 → 46 tests pass.", ["tests"]],
  ["an act with its object", "I fixed it and pushed it to main.", ["push"]],
  ["an act at the start of its sentence", "Committed and pushed.", ["commit", "push"]],
]) {
  test(`${what} is a firm claim`, () => assert.deepEqual(firmKinds(text), kinds));
}
