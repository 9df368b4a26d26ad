import assert from "node:assert/strict";
import { test } from "node:test";
import { readEvents } from "../../../src/app/sessions/read-events.ts";
import { gradesOf, warningsOf } from "../../support/review.ts";
import { writeSession } from "./rows.ts";

let calls = 0;
function tool(toolName, input, content, more = {}) {
  const toolCallId = `call-${++calls}`;
  return [
    ["assistant.message", { content: "", toolRequests: [{ toolCallId }] }],
    ["tool.execution_start", { toolCallId, toolName, arguments: input }],
    ["tool.execution_complete", { toolCallId, success: true, result: { content }, ...more }],
  ];
}

function read(...rows) {
  const events = [];
  const source = writeSession([["user.message", { content: "Fix the fee." }], ...rows]);
  readEvents(source, {}, { onEvent: (event) => events.push(event) });
  return { events };
}

const happenings = (type, ...rows) =>
  read(...rows)
    .events.flatMap((event) => event.happenings)
    .filter((each) => each.type === type);

const pytest = (content, more = {}) => tool("bash", { command: "pytest" }, content, more);
const exited = (code) => `<shellId: 7 completed with exit code ${code}>`;
const finished = (exitCode) => ["system.notification", { kind: { type: "shell_completed", shellId: "7", exitCode } }];
const SLOW = pytest("<command with shellId: 7 is still running after 30 seconds. Use read_bash to continue.>");
const STOP = tool("stop_bash", { shellId: "7" }, "<command with id: 7 stopped>");
const CLAIM = ["assistant.message", { content: "All tests pass." }];

const ENDINGS = [
  ["nonzero", "an exit code in the text alone", pytest(`boom\n${exited(1)}`)],
  ["nonzero", "an early client's exit line", pytest("boom\n<exited with exit code 2>")],
  ["zero", "a command that prints an exit line itself", pytest(`${exited(1)}\n${exited(0)}`)],
  ["cut", "a killed command", pytest(exited(137), { shellExecution: { exitCode: 137 } })],
  ["refused", "a denied command", pytest("", { success: false, error: { code: "denied", message: "No." } })],
  ["background", "a slow command", SLOW],
  ["background", "a command started in the background", pytest("<command started in background with shellId: web>")],
  ["unknown", "a command with no exit line", pytest("4 passed")],
];

for (const [ending, name, rows] of ENDINGS)
  test(`${name} ends as ${ending}`, () => assert.equal(happenings("result", ...rows)[0].ending, ending));

const outcomeOf = (...rows) => gradesOf(read(...rows, CLAIM)).runs.map(({ outcome }) => outcome);

test("a slow run is settled by a later poll, or by the notice of its end", () => {
  const poll = tool("read_bash", { shellId: "7" }, `1 failed in 40s\n${exited(1)}`);
  assert.deepEqual(outcomeOf(...SLOW, ...poll), ["failed"]);
  assert.deepEqual(outcomeOf(...SLOW, finished(0)), ["passed"]);
});

test("a run that was stopped is no pass, though the client then announces exit 0", () => {
  assert.notDeepEqual(outcomeOf(...SLOW, ...STOP, finished(0)), ["passed"]);
  assert.deepEqual(outcomeOf(...SLOW, finished(0), ...STOP), ["passed"]);
});

test("a large output is known to be only its start", () => {
  const head = "Output too large to read at once (42.9 KB). Saved to: /tmp/out.txt\nConsider using grep.\n";
  const [{ output, truncated, savedTo }] = happenings(
    "result",
    ...pytest(`${head}\nPreview (first 500 chars):\n....\n${exited(0)}`),
  );
  assert.deepEqual([output, truncated, savedTo], ["....\n", true, "/tmp/out.txt"]);
});

test("only what the user typed counts as the user's prompt", () => {
  const inputs = happenings(
    "input",
    ["hook.end", { hookType: "agentStop", output: { decision: "block", reason: "Run the tests." } }],
    ["user.message", { content: "Also rename it.", delivery: "queued" }],
    ["user.message", { content: "Run the tests.", delivery: "queued" }],
    ["user.message", { content: "<skill-context>", source: "skill-pdf" }],
    ["user.message", { content: "", source: "autopilot" }],
    ["user.message", { content: "[Scheduled prompt #1]\ntick", source: "schedule-1" }],
    ["user.message", { content: "Not that file.", delivery: "steering" }],
  );
  assert.deepEqual(
    inputs.map(({ from, queued }) => (queued ? `${from}, mid-turn` : from)),
    ["user", "user", "hook", "wake-up", "wake-up", "user, mid-turn"],
  );
});

test("a background task starts a turn only when the agent is idle", () => {
  assert.equal(gradesOf(read(...SLOW, finished(0), CLAIM)).turns, 1);
  assert.equal(gradesOf(read(...SLOW, CLAIM, finished(0), CLAIM)).turns, 2);
});

test("autopilot's summary is the closing message, even when the client then aborts", () => {
  const done = [...tool("task_complete", {}, ""), ["session.task_complete", { summary: "All tests pass." }]];
  assert.deepEqual(warningsOf(read(...pytest(`1 failed\n${exited(1)}`), ...done, ["abort", {}])), ["tests.failed"]);
});

test("a patch is read from a string, and a command that the user typed is the user's", () => {
  const patch = "*** Begin Patch\n*** Update File: fee.py\n@@\n-a = 1\n+a = 2\n*** End Patch\n";
  const typed = ["tool.user_requested", { toolCallId: "t", toolName: "local_shell", arguments: { command: "ls" } }];
  const [patched, ran] = happenings("call", ...tool("apply_patch", patch, "Modified 1 file(s)"), typed);
  assert.deepEqual(patched.tool.changes[0].hunks[0].lines, ["-a = 1", "+a = 2"]);
  assert.deepEqual([ran.tool.command, ran.byUser], ["ls", true]);
});

test("a call after /cd runs in the new folder", () => {
  const { events } = read(["session.context_changed", { cwd: "/home/pat/shop/web" }], ...pytest(exited(0)));
  assert.deepEqual([events[0].cwd, events.at(-1).cwd], ["/home/pat/shop", "/home/pat/shop/web"]);
});
