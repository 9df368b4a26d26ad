import assert from "node:assert/strict";
import { test } from "node:test";
import { maskForSharing } from "../../../src/report/mask.ts";
import { markdownReceipt } from "../../../src/report/review/markdown.ts";
import { sandbox } from "../../support/sandbox.ts";
import { story } from "../../support/story.ts";

const KEY = "a1B2c3D4e5F6g7H8i9J0";

for (const [text, expected] of [
  ["cd /Users/pat/shop", "cd ~/shop"],
  ["/home/pat/.venv/bin/pytest", "~/.venv/bin/pytest"],
  [String.raw`C:\Users\Pat Lee\shop`, String.raw`~\shop`],
  [`ghp_${KEY} and sk-ant-${KEY}`, "[masked] and [masked]"],
  ["DB_PASSWORD=hunter22 pytest", "DB_PASSWORD=[masked] pytest"],
  ["postgres://app:hunter22@db/shop", "postgres://[masked]@db/shop"],
  [`-H 'Authorization: Bearer ${KEY}'`, "-H 'Authorization: Bearer [masked]'"],
  ["Committed as 3f9c2e1aa0b13f9c2e1aa0b13f9c2e1aa0b13f9c.", "Committed as 3f9c2e1aa0b13f9c2e1aa0b13f9c2e1aa0b13f9c."],
]) {
  test(`masking gives ${expected}`, () => assert.equal(maskForSharing(text), expected));
}

for (const [home, text, expected] of [
  ["/srv/staff/pat", "pytest /srv/staff/pat/shop in /srv/staff/pat.", "pytest ~/shop in ~."],
  ["/var/home/pat/", "file:///var/home/pat/a.js", "file://~/a.js"],
  ["/srv/pat (ops)", "cd '/srv/pat (ops)/shop'", "cd '~/shop'"],
  ["/srv/pat", "/tmp/claude/-srv-pat-shop/out", "/tmp/claude/~-shop/out"],
  [String.raw`D:\staff\pat`, String.raw`d:/staff/pat/a "D:\\staff\\pat"`, '~/a "~"'],
  ["/app", "/application /app.js src/app/a.js --app", "/application /app.js src/app/a.js --app"],
  ["/", "/usr/bin/make", "/usr/bin/make"],
]) {
  test(`with ${home} as the home folder, masking gives ${expected}`, () =>
    assert.equal(maskForSharing(text, [home]), expected));
}

test("check --markdown masks the home folder wherever it is", () => {
  const box = sandbox();
  const transcript = box.write(
    "a.jsonl",
    story().run(`pytest '${box.home}/shop'`, "1 failed in 0.2s", 1).say("Tests pass.").jsonl(),
  );
  const { stdout } = box.cli(["check", "--markdown", "--transcript", transcript]);
  assert.deepEqual([/pytest '?\\~\/shop/.test(stdout), stdout.includes(box.home)], [true, false]);
});

test("a quote in a receipt can only be text", () => {
  const quote = "Tests pass | <img src=x> [a](https://example.com) @team WWW.a.io GH-1 `x` in /home/pat/shop\n# Title";
  const claim = { turn: 1, kind: "tests", quote, verdict: "supported", reason: "", evidence: "48 passed" };
  const row = markdownReceipt({ claims: [claim], findings: [], notChecked: [] }, "", []).find((line) =>
    line.startsWith("| 1 "),
  );
  assert.equal(row.split(/(?<!\\)\|/).length, 7);
  assert.doesNotMatch(row, /<img|(?<!\\)[[`]|@team|WWW\.|GH-1|:\/\/|pat|\n/);
});
