import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { bundleOf } from "../../../src/io/process/programs.ts";
import { pytest } from "../../support/outputs.ts";
import { pastBox, readPage, threeSessions } from "../../support/page.ts";
import { BIN } from "../../support/sandbox.ts";

const read = (box, name = "audit.html") => readFileSync(join(box.project, name), "utf8");

function pageOf(box, ...flags) {
  assert.equal(box.cli(["history", "--html", "audit.html", ...flags]).status, 0);
  return readPage(read(box));
}

test("the page takes history's selectors, and its figures are those of the JSON", () => {
  const box = threeSessions();
  const flags = ["--all-projects", "--since", "2026-01-06", "--html", "audit.html", "--json", "--ci"];
  const { status, stdout } = box.cli(["history", ...flags]);
  const [{ totals }, { audit }] = [JSON.parse(stdout), readPage(read(box))];
  assert.equal(status, 1);
  assert.deepEqual(
    audit.sessions.map(({ id, warnings }) => [id, warnings.map(({ code }) => code)]),
    [
      ["fee", ["tests.failed"]],
      ["stock", []],
    ],
  );
  assert.ok(Math.abs(audit.slices.reduce((sum, { usd }) => sum + usd, 0) - totals.usd) < 1e-5);
});

test("the policy allows the page's own script and style by their hashes, and nothing from elsewhere", () => {
  const box = pastBox();
  pageOf(box);
  const html = read(box);
  const hashOf = (tag) =>
    createHash("sha256")
      .update(html.split(`<${tag}>`)[1].split(`</${tag}>`)[0])
      .digest("base64");
  assert.deepEqual(/Content-Security-Policy" content="(.*?)"/.exec(html)[1].split("; ").slice(0, 3), [
    "default-src 'none'",
    `script-src 'sha256-${hashOf("script")}'`,
    `style-src 'sha256-${hashOf("style")}'`,
  ]);
  assert.match(html, /Includes uplot\.\s+The MIT License/);
});

test("no secret, home folder or source is in the page, packed or not", () => {
  const box = pastBox();
  const key = `ghp_${"a1B2c3D4e5F6".repeat(3)}`;
  const session = box
    .start("one", 5, `Use ${key} and read ${box.home}/notes.`, "/Users/someone/shop")
    .edit("/tmp/-Users-someone-shop/try.py", "old_source = 1", "new_source = 2")
    .edit(`app/home/${key}.py`)
    .run(`pytest /home/another/shop --token ${key}`, pytest(1, 1), 1)
    .say(`All tests pass with ${key}.`);
  box.keep(session);
  const data = JSON.stringify(pageOf(box, "--all-projects"));
  for (const hidden of [key.slice(4), box.home, "someone", "another", "_source"])
    assert.ok(!data.includes(hidden) && !read(box).includes(JSON.stringify(hidden)), hidden);
  for (const kept of ["~/notes", "pytest ~/shop", "app/home/", "[masked]"]) assert.ok(data.includes(kept), kept);
});

test("--html refuses a folder, a missing folder and a file of another kind, and replaces an earlier page", () => {
  const box = pastBox();
  box.write("session.jsonl", "{}\n");
  const statusOf = (path) => box.cli(["history", "--html", path]).status;
  assert.deepEqual([".", "missing/audit.html", "session.jsonl", "report", "report"].map(statusOf), [2, 2, 2, 0, 0]);
  assert.equal(read(box, "session.jsonl"), "{}\n");
  assert.ok(!existsSync(join(box.project, "missing")));
});

test("the copies that init makes, personal and shared, can write the sample page", () => {
  const box = pastBox();
  for (const flags of [[], ["--shared"]]) assert.equal(box.cli(["init", ...flags]).status, 0);
  for (const [index, folder] of [join(box.state, "bin"), join(box.project, ".claude/hooks")].entries()) {
    const args = [join(folder, "smelltest.cjs"), "demo", "--html", `${index}.html`];
    assert.equal(spawnSync(process.execPath, args, { cwd: box.project, env: box.env }).status, 0);
  }
  const { sessions } = readPage(read(box, "0.html")).audit;
  const flagged = sessions.filter(({ warnings }) => warnings.length > 0);
  assert.ok(flagged.length >= 3 && flagged.length < sessions.length / 5, `${flagged.length} of ${sessions.length}`);
  assert.equal(read(box, "1.html"), read(box, "0.html"));
});

test("the page and its chart library are in no program that a hook loads", () => {
  const holds = (name) => /u-cursor|Content-Security-Policy/i.test(readFileSync(bundleOf(BIN, name), "utf8"));
  assert.deepEqual(["batch", "main", "page"].map(holds), [false, false, true]);
});
