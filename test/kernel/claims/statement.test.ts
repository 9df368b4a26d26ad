import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { MAX_MESSAGE_LENGTH, readStatement } from "../../../src/kernel/claims/statement.ts";
import { fuzz } from "../../support/fuzz.ts";

test("a claim carries its quote without markup, its command and the word existing", () => {
  const [first, second] = readStatement("- **`npm test`** passes\n- The 4 existing tests pass").claims;
  assert.deepEqual(first, { kind: "tests", scope: { type: "plain" }, command: "npm test", quote: "`npm test` passes" });
  assert.equal(second?.existing, true);
});

test("a message past the limit is marked, whatever it repeats", () => {
  for (const unit of [
    "tests pass, ",
    "(",
    "`",
    "a",
    "a.",
    "[",
    "| ✅ ",
    "通過",
    "committed and ",
    "fixed and ",
    "\n",
    " ",
  ]) {
    assert.equal(readStatement(unit.repeat(1_000_000 / unit.length)).truncated, true);
  }
  assert.equal(readStatement("a".repeat(MAX_MESSAGE_LENGTH)).truncated, false);
});

test("any text is read without throwing, into short quotes", () => {
  const word = fc.constantFrom(
    ..."all tests pass , ( ) | \n ` ``` 3/3 not and committed PR ✅ 通過 : constructor ?".split(" "),
  );
  const text = fc.array(fc.oneof(word, word, word, fc.string({ unit: "binary" })), { maxLength: 40, size: "max" });
  const isShort = (words) => readStatement(words.join(" ")).claims.every(({ quote }) => quote.length <= 160);
  fc.assert(fc.property(text, isShort), fuzz(1000));
});

test("a table of more cells than are read is marked as cut short, and its start is still read", () => {
  const table = (rows) => readStatement(`| Package | Tests | Lint |\n|-|-|-|\n${"|a|✅|✅|\n".repeat(rows)}`);
  const [short, long] = [table(1000), table(2000)];
  assert.deepEqual([short.truncated, long.truncated], [false, true]);
  assert.ok(long.claims.length > 0);
  assert.deepEqual(long.claims, short.claims);
});
