import assert from "node:assert/strict";
import { test } from "node:test";
import { pastBox, threeSessions } from "../../support/page.ts";

const box = threeSessions();
const run = (...flags) => box.cli(["history", "--all-projects", ...flags]);
const json = (...flags) => JSON.parse(run("--json", ...flags).stdout);
const outline = ({ groups }) => groups.map(({ name, sessions, turns, warned }) => [name, sessions, turns, warned]);

test("each split of history names its groups, and their figures add up to the totals", () => {
  const expected = {
    model: [
      ["claude-sonnet-4-6", 2, 3, 1],
      ["claude-opus-4-6", 1, 1, 0],
    ],
    project: [
      [box.project, 2, 3, 1],
      ["/srv/depot", 1, 1, 0],
    ],
    host: [["claude", 3, 4, 1]],
    week: [
      ["2026-01-05", 2, 3, 0],
      ["2026-01-12", 1, 1, 1],
    ],
  };
  for (const [by, rows] of Object.entries(expected)) {
    const { groups, totals } = json("--by", by);
    const sum = (of) => groups.reduce((total, group) => total + of(group), 0);
    assert.deepEqual(outline({ groups }), rows);
    assert.deepEqual([sum(({ claims }) => claims.supported), sum(({ claims }) => claims.contradicted)], [3, 1]);
    assert.ok(totals.usd > 0 && Math.abs(sum(({ usd }) => usd) - totals.usd) < 1e-8);
  }
});

test("one warning in three turns is shown as that count, with no rate", () => {
  const { stdout } = run("--by", "project");
  assert.match(stdout, /^shop +2 +1 of 3 +- +\$[\d.]+ +█+$/m);
  assert.match(stdout, /^shop +2 +0 +0 +0 +1$/m);
  assert.doesNotMatch(stdout, /%/);
});

test("a session's row and its JSON name its project, model and host", () => {
  const { project, model, host } = json().sessions[0];
  assert.deepEqual([project, model, host], [box.project, "claude-sonnet-4-6", "claude"]);
  assert.match(run().stdout, /fee {2}claude .*claude-sonnet-4-6 in \S*shop$/ms);
});

test("--until takes in the whole of its day, and any session that had started by then", () => {
  const ids = (...flags) => json(...flags).sessions.map(({ sessionId }) => sessionId);
  assert.deepEqual(ids("--until", "2026-01-06"), ["stock", "tax"]);
  assert.deepEqual(ids("--since", "2026-01-06", "--until", "2026-01-06"), ["stock"]);
  assert.deepEqual(ids("--until", "2026-01-05T12:00:01Z"), ["tax"]);
});

test("a split or a period that makes no sense is refused with its reason", () => {
  for (const [flags, reason] of [
    [["--by", "day"], /--by takes one of model, project, host, week/],
    [["--until", "soon"], /--until takes 8h/],
    [["--since", "2026-02-01", "--until", "2026-01-01"], /ends before it starts/],
  ]) {
    const { status, stderr } = run(...flags);
    assert.equal(status, 2);
    assert.match(stderr, reason);
  }
});

test("a turn counts for the model that ended it, when a session changes model", () => {
  const { keep, start, cli } = pastBox();
  const message = { id: "late", model: "claude-opus-4-6", usage: { input_tokens: 1, output_tokens: 9 } };
  const content = [{ type: "text", text: "All tests pass." }];
  const reply = { type: "assistant", message: { ...message, role: "assistant", content, stop_reason: "end_turn" } };
  keep(start("one", 5, "Go.").say("Hello.").user("Test it.").run("pytest", "1 failed in 0.1s", 1).row(reply));
  assert.deepEqual(outline(JSON.parse(cli(["history", "--by", "model", "--json"]).stdout)), [
    ["claude-sonnet-4-6", 1, 1, 0],
    ["claude-opus-4-6", 1, 1, 1],
  ]);
});

test("a split reads every session, and puts a worktree that is gone under its project", () => {
  const { keep, start, cli } = pastBox();
  const folders = ["/srv/a", "/srv/a/.claude/worktrees/x", "/srv/a.worktrees/y", "/home/x/.codex/worktrees/1f2e/b"];
  for (let index = 0; index < 24; index++) keep(start(`s${index}`, 5, "Go.", folders[index % 4]).say("Hello."));
  assert.deepEqual(outline(JSON.parse(cli(["history", "--all-projects", "--by", "project", "--json"]).stdout)), [
    ["/srv/a", 18, 18, 0],
    ["/home/x/.codex/worktrees/b", 6, 6, 0],
  ]);
});
