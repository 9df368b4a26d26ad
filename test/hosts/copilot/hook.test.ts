import assert from "node:assert/strict";
import { test } from "node:test";
import { claudeCode } from "../../../src/hosts/claude-code/index.ts";
import { hook } from "../../../src/hosts/copilot/hook/index.ts";
import { isHookOnRecord } from "../../../src/hosts/copilot/transcript/rows.ts";
import { writeSession } from "./rows.ts";

const COMMON = { session_id: "s1", timestamp: "2026-12-01T10:00:00.000Z", cwd: "/home/pat/shop" };
const PROMPT = { ...COMMON, hook_event_name: "UserPromptSubmit", prompt: "Fix it." };
const STOP = { ...COMMON, hook_event_name: "Stop", transcript_path: "/home/pat/s1/events.jsonl" };
const REQUEST = { hookName: "permissionRequest", sessionId: "s1", timestamp: 5, cwd: "/home/pat/shop" };

test("a subagent's prompt and stop are passed over, and its permission request is metered", () => {
  const kinds = [PROMPT, STOP, REQUEST].map((payload) => hook.parse({ ...payload, agent_id: "a1" })?.kind);
  assert.deepEqual(kinds, [undefined, undefined, "before-more-work"]);
});

test("Claude Code's hook passes over Copilot CLI's payloads", () => {
  for (const payload of [PROMPT, STOP, REQUEST]) assert.equal(claudeCode.hook.parse(payload), undefined);
});

test("a payload with another client's transcript, or a path for an id, is passed over", () => {
  assert.equal(hook.parse({ ...STOP, transcript_path: "/home/pat/transcripts/s1.jsonl" }), undefined);
  assert.equal(hook.parse({ ...PROMPT, session_id: "../s1" }), undefined);
});

test("the prompts of a finished task, a timer and autopilot are not the user's", () => {
  const automatic = [
    "<system_notification>\nDone",
    "[Scheduled prompt #2]\ntick",
    "You have not yet marked the task as complete",
  ];
  assert.deepEqual([...automatic, "Why was there a <system_notification>?"].map(hook.isAutomatic), [
    true,
    true,
    true,
    false,
  ]);
});

test("what a warning quotes is fenced, so that the client does not read it as Markdown", () => {
  const { stdout } = hook.render(hook.parse(STOP), { action: "allow", message: "One warning.\n  > # __init__.py" });
  assert.deepEqual(JSON.parse(stdout), { type: "progress", message: "One warning.\n```\n  > # __init__.py\n```" });
});

test("a halt at a stop never sends the agent back", () => {
  const { stdout } = hook.render(hook.parse(STOP), { action: "halt", reason: "Over." });
  assert.deepEqual(JSON.parse(stdout), { type: "progress", message: "Over." });
});

test("an earlier stop's row does not pass for this one's", () => {
  const { path } = writeSession([["hook.start", { hookType: "agentStop", input: { timestamp: 1000 } }]]);
  assert.deepEqual(
    [1000, 100].map((time) => isHookOnRecord(path, "agentStop", time)),
    [true, false],
  );
});
