import assert from "node:assert/strict";
import { rmSync } from "node:fs";
import { test } from "node:test";
import { HOUR, response, spendBox } from "../../support/spend.ts";

/** A parent that spent $2 and a subagent's $4, and two forks of it that spent $1 each. */
function forked() {
  const box = spendBox();
  const at = Date.now() - HOUR;
  box.add("parent", response("m", 2, { at, sessionId: "parent" }));
  box.add("parent/subagents/agent-x", response("n", 4, { at }));
  for (const sessionId of ["one", "two"]) {
    const copied = response("m", 2, { at, sessionId, requestSessionId: "parent" });
    box.add(sessionId, copied, response(sessionId, 1, { sessionId }));
  }
  return { ...box, history: () => JSON.parse(box.cli(["history", "--json"]).stdout) };
}

test("each fork shows what it inherited, and the total counts that once", () => {
  const box = forked();
  const { sessions, totals } = box.history();
  assert.deepEqual([sessions.map(({ usd }) => usd).sort(), totals.usd], [[6, 7, 7], 8]);
  assert.match(box.cli(["history"]).stdout, /~\$8\.00 in all/);
});

test("the total counts what forks inherited once when the parent has been cleaned up", () => {
  const box = forked();
  for (const path of [box.pathOf("parent"), box.pathOf("parent").replace(/\.jsonl$/, "")])
    rmSync(path, { recursive: true });
  assert.equal(box.history().totals.usd, 4);
});
