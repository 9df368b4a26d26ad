import assert from "node:assert/strict";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { jsonl, response, spendBox } from "../support/spend.ts";
import { story } from "../support/story.ts";

const CONFIG = JSON.stringify({ disabledCodes: ["tests.*"], budget: { ceilingUsd: 2 } });
const rowsIn = (cwd) => [...story({ cwd }).edit("fee.py").say("All tests pass.").rows, response("m", 3)];

/** The exit codes of `check` and of `spend --ci`. */
const exits = (box, selector, cwd) =>
  [["check"], ["spend", "--ci"]].map((command) => box.cli([...command, ...selector], { cwd }).status);

test("a session named from another folder is held to its own project's config", () => {
  const box = spendBox();
  box.write(".smelltest/config.json", CONFIG);
  const path = box.add("one", ...rowsIn(box.project));
  const cwd = dirname(box.write(join(box.root, "other/a.py"), ""));
  assert.deepEqual(exits(box, ["--session", "one"], cwd), [0, 1]);
  assert.deepEqual(exits(box, ["--transcript", path], cwd), [0, 1]);
  assert.equal(box.cli(["history", "--ci", "--dir", dirname(path)], { cwd }).status, 0);
  assert.match(box.cli(["spend", "--ci", "--session", "on"], { cwd }).stderr, /extend USD --session one/);
});

test("a file from another machine is held to this folder's, even if a folder here has the name that it records", () => {
  const box = spendBox();
  box.write(".smelltest/config.json", CONFIG);
  for (const folder of [join(box.root, "gone"), box.root]) {
    const path = box.write("copy.jsonl", jsonl(rowsIn(folder)));
    assert.deepEqual(exits(box, ["--transcript", path], box.project), [0, 1]);
  }
});

test("a session with no response is none to count", () => {
  const box = spendBox();
  box.add("one", ...story({ cwd: box.project }).rows);
  assert.equal(box.cli(["spend", "--session", "one", "--require-session"]).status, 2);
});
