import assert from "node:assert/strict";
import { test } from "node:test";
import { LAYOUT } from "../../../src/hosts/layout.ts";
import { fold } from "../../../src/kernel/evidence/fold.ts";
import { newEvidence } from "../../../src/kernel/evidence/state.ts";
import { readWork } from "../../../src/kernel/state/read-work.ts";
import { updateWork } from "../../../src/kernel/state/update-work.ts";
import { wordWork } from "../../../src/report/status/work-state.ts";
import { pytest } from "../../support/outputs.ts";
import { story } from "../../support/story.ts";

function recordOf({ events }) {
  const evidence = newEvidence();
  for (const event of events) fold(evidence, event, { taught: [], ignorePaths: [], layout: LAYOUT });
  return readWork(evidence);
}

const stateOf = (session, tree = undefined) => wordWork(updateWork(recordOf(session), tree)).join(" | ");
const green = () => story().run("pytest", pytest());
const commit = (session) => session.run("git commit -am fee", "[main 1a2b3c4] fee");
const push = (session) => session.run("git push", "   9f8e7d6..1a2b3c4  main -> main");

const CASES = {
  "a session with no work has no state": [story().say("All tests pass."), ""],
  "each check shows its latest result, and the files that changed since": [
    commit(story().run("ruff check .", "All checks passed!").edit("a.py").edit("b.py").run("pytest", pytest(45, 3), 1)),
    "tests 3 failed | lint ok, 2 files since | not pushed",
  ],
  "an edit that was taken back is no change": [
    green().edit("a.py", "x = 1", "x = 2").edit("a.py", "x = 2", "x = 1"),
    "tests ok",
  ],
  "prose is no change to the tests": [green().edit("README.md", "a", "b"), "tests ok"],
  "work that no commit holds is not committed": [green().edit("a.py"), "tests ok, 1 file since | not committed"],
  "work that was pushed leaves nothing to tell": [push(commit(story().edit("a.py"))), ""],
  "a rejected push leaves the work not pushed": [
    commit(story().edit("a.py")).run("git push", "error: failed to push some refs to 'origin'", 1),
    "not pushed",
  ],
  "a pass of some tests is ok in part": [story().run("pytest -k fee", pytest(3)), "tests ok in part"],
  "a pass of another suite does not hide a failure": [
    story().run("pytest", pytest(46, 2), 1).run("go test ./...", "ok  \tshop/fee\t0.01s"),
    "tests 2 failed",
  ],
  "a fresh pass in one language does not hide a change in another": [
    green().edit("a.py").run("go test ./...", "ok  \tshop/fee\t0.01s"),
    "tests ok, 1 file since | not committed",
  ],
  "a run whose result was hidden is not ok": [story().run("pytest > /dev/null || true"), "tests result hidden"],
  "a mistyped command does not replace a result": [
    green().run("jest", "bash: jest: command not found", 127),
    "tests ok",
  ],
};

for (const [name, [session, expected]] of Object.entries(CASES))
  test(name, () => assert.equal(stateOf(session), expected));

test("a file written after the record ends counts only against the checks that read it", () => {
  const modifiedAt = { "a.py": Date.now(), "b.go": Date.now(), "notes.md": Date.now(), "old.py": 1 };
  assert.equal(stateOf(green(), { modifiedAt, isComplete: true }), "tests ok, 1 file since");
});

test("when git cannot be asked, a pass is not called ok", () => {
  assert.equal(stateOf(green(), { modifiedAt: {}, isComplete: false }), "tests passed earlier");
});
