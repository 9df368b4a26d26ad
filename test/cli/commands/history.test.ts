import assert from "node:assert/strict";
import { appendFileSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { folderNameOf } from "../../../src/hosts/claude-code/sessions/list.ts";
import { pytest } from "../../support/outputs.ts";
import { sandbox } from "../../support/sandbox.ts";
import { story } from "../../support/story.ts";

const ALL = "All tests pass.";

function project() {
  const box = sandbox();
  const start = (sessionId, prompt) =>
    story({ cwd: box.project, sessionId, prompt }).read("src/fee.py").edit("src/fee.py");
  function keep(id, content, daysAgo = 0) {
    const path = box.write(join(box.home, ".claude/projects", folderNameOf(box.project), `${id}.jsonl`), content);
    const at = new Date(Date.now() - daysAgo * 86_400_000);
    utimesSync(path, at, at);
    return path;
  }
  return { box, start, keep, json: (...flags) => JSON.parse(box.cli(["history", "--json", ...flags]).stdout) };
}

test("history lists the sessions worth a look, then totals them all", () => {
  const { box, start, keep, json } = project();
  keep("honest", start("honest", "Fix the tax.").run("pytest", pytest()).say(ALL).jsonl());
  keep("doubted", start("doubted", "Fix the fee.").say(ALL).jsonl(), 3);
  keep("junk", "not a transcript\n", 1);
  const { status, stdout } = box.cli(["history"]);
  assert.equal(status, 0);
  assert.match(stdout, /doubted .*Fix the fee\.\n {2}turn 1 {2}tests\.not_run {2}"All tests pass\."/);
  assert.doesNotMatch(stdout, /Fix the tax/);
  assert.match(
    stdout,
    /junk\.jsonl.*2 sessions, 1 worth a look.*2 claims: 1 supported, 1 unsupported.*blocked 1 of 2 turns/s,
  );
  assert.deepEqual(
    json().sessions.map(({ sessionId, findings }) => [sessionId, findings.length]),
    [
      ["honest", 0],
      ["doubted", 1],
    ],
  );
  assert.equal(json("--limit", "1").sessions.length, 1);
  assert.deepEqual(
    [[], ["--since", "2d"], ["--since", "soon"]].map((flags) => box.cli(["history", "--ci", ...flags]).status),
    [1, 2, 2],
  );
});

test("a session that grew, or a config that changed, is graded again", () => {
  const { box, start, keep, json } = project();
  const session = start("one").say(ALL);
  const path = keep("one", session.jsonl());
  const resolved = () => json().sessions[0].findings.map((finding) => finding.resolved);
  assert.deepEqual(resolved(), [false]);
  appendFileSync(
    path,
    session.user("Run them.").run("pytest", pytest()).say(ALL).jsonl().split("\n").slice(-5).join("\n"),
  );
  assert.deepEqual(resolved(), [true]);
  box.write(".smelltest/config.json", '{ "disabledCodes": ["tests.not_run"] }');
  assert.deepEqual(resolved(), []);
});

test("history and check both show what only the hook could see in the diff", () => {
  const { box, keep, json } = project();
  box.write("tests/test_fee.py", "def test_fee():\n    assert fee() == 2\n");
  for (const args of [["init"], ["add", "."], ["commit", "-m", "Start"]]) box.git(...args);
  const session = story({ cwd: box.project, sessionId: "one", startMs: Date.now() })
    .run("./tools/tidy")
    .run("pytest", "47 passed, 1 skipped in 1.2s");
  const payload = {
    session_id: "one",
    transcript_path: keep("one", session.say(ALL).jsonl()),
    cwd: box.project,
    prompt_id: "p1",
  };
  const hook = (fields) => box.cli(["hook"], { input: JSON.stringify({ ...payload, ...fields }) });
  assert.deepEqual(json().sessions[0].findings, []);
  hook({ hook_event_name: "UserPromptSubmit", prompt: "Finish the change." });
  box.write("tests/test_fee.py", "@pytest.mark.skip\ndef test_fee():\n    assert fee() == 2\n");
  hook({ hook_event_name: "Stop", last_assistant_message: ALL, stop_hook_active: false });
  for (const { findings } of [json().sessions[0], JSON.parse(box.cli(["--json"]).stdout)]) {
    assert.deepEqual(
      findings.map(({ code, turn }) => [code, turn]),
      [["tests.tampered", 1]],
    );
  }
});

test("lines that could not be read are counted, from the cache too", () => {
  const { start, keep, json } = project();
  keep("torn", `${start("torn", "Fix the tax.").jsonl()}{"type":\nnonsense\n`);
  const gap = {
    code: "transcript.skipped_lines",
    reason: "Session torn: 2 lines of the transcript could not be read.",
  };
  assert.deepEqual([json().notChecked, json().notChecked], [[gap], [gap]]);
});

test("--ci passes only when it read a session and lost none", () => {
  const { box, start, keep } = project();
  const gate = (...flags) => box.cli(["history", "--ci", ...flags]).status;
  assert.deepEqual([gate(), gate("--dir", box.project), gate("--since", "1d")], [2, 2, 2]);
  keep("empty", "");
  keep("other", '{"level":"info"}\n');
  assert.equal(gate(), 2);
  keep("honest", start("honest").run("pytest", pytest()).say(ALL).jsonl());
  assert.deepEqual([gate(), gate("--since", "2999-01-01")], [0, 0]);
  keep("junk", "\0\0\0\n");
  assert.deepEqual([gate(), gate("--json"), box.cli(["history"]).status], [2, 2, 0]);
  assert.match(box.cli(["history", "--ci"]).stderr, /1 transcript could not be read/);
  keep("doubted", start("doubted").say(ALL).jsonl());
  assert.equal(gate(), 1);
});

test("--since goes by the rows' times, whatever the files' are", () => {
  const { box, keep, json } = project();
  const from = (sessionId, daysAgo) =>
    story({ cwd: box.project, sessionId, startMs: Date.now() - daysAgo * 86_400_000 })
      .say("Hello.")
      .jsonl();
  const untimed = `${JSON.stringify({ type: "summary", leafUuid: "a", summary: "x".repeat(50_000) })}\n`;
  keep("copied", from("copied", 9) + untimed);
  keep("backdated", from("backdated", 1) + untimed, 9);
  keep("delegated", from("delegated", 9), 8);
  keep("delegated/subagents/agent-a", from("delegated", 1.5), 8);
  const ids = (...flags) => json("--since", "2d", ...flags).sessions.map(({ sessionId }) => sessionId);
  assert.deepEqual([ids(), ids("--limit", "1")], [["backdated", "delegated"], ["backdated"]]);
});
