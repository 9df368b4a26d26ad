import assert from "node:assert/strict";
import { test } from "node:test";
import { markdownReceipt } from "../../src/report/markdown.ts";
import { masked } from "../../src/report/mask.ts";

const KEY = "a1B2c3D4e5F6g7H8i9J0";

for (const [text, expected] of [
  ["cd /Users/pat/shop", "cd ~/shop"],
  ["/home/pat/.venv/bin/pytest", "~/.venv/bin/pytest"],
  [String.raw`C:\Users\Pat Lee\shop`, String.raw`~\shop`],
  [`ghp_${KEY} and sk-ant-${KEY}`, "[masked] and [masked]"],
  ["DB_PASSWORD=hunter22 pytest", "DB_PASSWORD=[masked] pytest"],
  ["postgres://app:hunter22@db/shop", "postgres://app:[masked]@db/shop"],
  [`-H 'Authorization: Bearer ${KEY}'`, "-H 'Authorization: Bearer [masked]'"],
  ["Committed as 3f9c2e1aa0b13f9c2e1aa0b13f9c2e1aa0b13f9c.", "Committed as 3f9c2e1aa0b13f9c2e1aa0b13f9c2e1aa0b13f9c."],
]) {
  test(`masking gives ${expected}`, () => assert.equal(masked(text), expected));
}

test("a quote in a receipt can only be text", () => {
  const quote = "Tests pass | <img src=x> [a](https://example.com) @team `x` in /home/pat/shop\n# Title";
  const claim = { turn: 1, kind: "tests", quote, verdict: "supported", reason: "", evidence: "48 passed" };
  const row = markdownReceipt({ claims: [claim], findings: [], notChecked: [] }, "").find((line) =>
    line.startsWith("| 1 "),
  );
  assert.equal(row.split(/(?<!\\)\|/).length, 7);
  assert.doesNotMatch(row, /<img|(?<!\\)[[`]|@team|:\/\/|pat|\n/);
});
