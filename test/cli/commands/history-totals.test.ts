import assert from "node:assert/strict";
import { test } from "node:test";
import { FAILED, hooked } from "../../support/guard.ts";
import { response, spendBox } from "../../support/spend.ts";
import { story } from "../../support/story.ts";

const ALL = "All tests pass.";
const totalsOf = (box) => JSON.parse(box.cli(["history", "--json"]).stdout).totals;
const overclaim = (box, sessionId) => story({ cwd: box.project, sessionId }).run("pytest", FAILED, 1).say(ALL);

test("one finding, however often it comes, would have been blocked only maxRevisions times", () => {
  const box = spendBox();
  const session = overclaim(box, "one");
  for (let count = 0; count < 4; count++) session.user("Status?").say(ALL);
  box.add("one", ...session.rows);
  assert.deepEqual([totalsOf(box).warned, totalsOf(box).wouldBlock], [5, 2]);
  box.configure({ bounds: { maxRevisions: 0 } });
  assert.equal(totalsOf(box).wouldBlock, 0);
});

test("the hourly ceiling holds across sessions", () => {
  const box = spendBox();
  box.configure({ bounds: { maxBlocksPerHour: 2 } });
  for (const id of ["a", "b", "c"]) box.add(id, ...overclaim(box, id).rows);
  assert.equal(totalsOf(box).wouldBlock, 2);
});

test("nothing would have been blocked past a chosen ceiling, and the built-in one stops no block", () => {
  const box = spendBox();
  box.add("one", ...overclaim(box, "one").user("Go on.").row(response("m", 11)).say(ALL).rows);
  assert.equal(totalsOf(box).wouldBlock, 2);
  box.configure({ budget: { ceilingUsd: 10 } });
  assert.equal(totalsOf(box).wouldBlock, 1);
  box.configure({ budget: { ceilingUsd: 20 } });
  assert.equal(totalsOf(box).wouldBlock, 2);
});

test("a fork's inherited turns and claims count once", () => {
  const box = spendBox();
  const session = overclaim(box, "parent");
  box.add("parent", ...session.rows);
  box.add(
    "fork",
    ...session
      .user("Hi.")
      .say("Hello.")
      .rows.map((row) => ({ ...row, sessionId: "fork" })),
  );
  const { turns, claims, wouldBlock } = totalsOf(box);
  assert.deepEqual([turns, claims.contradicted, wouldBlock], [2, 1, 1]);
});

test("a skip that only the hook saw is resolved when a later prompt's work takes it out", () => {
  const host = hooked();
  const [path, live] = ["tests/test_fee.py", "def test_fee():\n    assert fee() == 2\n"];
  host.write(path, live);
  for (const args of [["init"], ["add", "."], ["commit", "-m", "Start"]]) host.git(...args);
  host.prompt();
  host.write(path, `@pytest.mark.skip\n${live}`);
  host.session.run("pytest", FAILED, 1).run("python3 tidy.py").run("pytest", "3 passed, 1 skipped in 0.1s");
  host.stop(ALL);
  const json = (command) => JSON.parse(host.cli([command, "--json"]).stdout);
  const isResolved = ({ findings }) => findings.find(({ code }) => code === "tests.tampered").resolved;
  const resolved = () => [json("history").sessions[0], json("check")].map(isResolved);
  assert.deepEqual(resolved(), [false, false]);
  host.prompt("Put it back.");
  host.write(path, live);
  host.session.edit(path, "@pytest.mark.skip\ndef test_fee():", "def test_fee():");
  host.stop("It is back.");
  assert.deepEqual(resolved(), [true, true]);
});
