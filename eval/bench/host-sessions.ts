// A running session of each host but Claude Code. `respond` adds a response with a tool call, and returns the next hook's input.
import { appendFileSync } from "node:fs";
import { join } from "node:path";
import { rollout } from "../../test/hosts/codex/rollout.ts";
import { prompt, response, session, shell } from "../../test/hosts/opencode/support.ts";
import { geminiChat } from "../../test/support/gemini-rows.ts";

const PROMPT = "Finish the change.";
const [COMMAND, OUTPUT] = ["cat src/fee.py", "def fee(total):\n    return round(total * RATE, 2)\n".repeat(80)];

/** Appends the rows that a list has gained since the last call. */
const writerOf = (path, rows, written = 0) =>
  function write() {
    appendFileSync(
      path,
      rows.slice(written).reduce((text, row) => `${text}${JSON.stringify(row)}\n`, ""),
    );
    written = rows.length;
  };

function codex({ home, project: cwd, write }) {
  const thread = rollout({ cwd }).user(PROMPT);
  const path = write(join(home, ".codex/sessions/2026/01/01/rollout-2026-01-01T00-00-00-thread.jsonl"), "");
  const save = writerOf(path, thread.rows);
  const common = { session_id: "thread", turn_id: "turn", transcript_path: path, cwd };
  return {
    prompt: { ...common, hook_event_name: "UserPromptSubmit", prompt: PROMPT },
    respond() {
      thread.run(COMMAND, OUTPUT, 0).bill(50);
      save();
      return { ...common, hook_event_name: "PreToolUse", tool_name: "Bash", tool_input: { command: COMMAND } };
    },
  };
}

function gemini(box) {
  const chat = geminiChat().user(PROMPT);
  const path = chat.keepIn(box);
  const save = writerOf(path, chat.rows, chat.rows.length);
  const common = { session_id: "chat-1", transcript_path: path, cwd: box.project };
  const llm_request = { messages: [{ role: "user", content: PROMPT }] };
  return {
    prompt: { ...common, hook_event_name: "BeforeAgent", prompt: PROMPT },
    respond() {
      chat.run(COMMAND, OUTPUT);
      save();
      return { ...common, hook_event_name: "BeforeModel", llm_request };
    },
  };
}

function copilot({ home, project: cwd, write }) {
  const rows = [];
  const add = (type, data) =>
    rows.push({ type, data, id: `row-${rows.length}`, timestamp: new Date().toISOString(), parentId: null });
  const save = writerOf(write(join(home, ".copilot/session-state/pilot/events.jsonl"), ""), rows);
  add("session.start", { sessionId: "pilot", context: { cwd } });
  return {
    prompt: { hook_event_name: "UserPromptSubmit", session_id: "pilot", cwd, prompt: PROMPT },
    respond() {
      const [timestamp, toolCallId] = [Date.now(), `call${rows.length}`];
      add("tool.execution_complete", { toolCallId, success: true, result: { content: OUTPUT } });
      add("session.usage_record", { usage: { model: "gpt-5.5", inputTokens: 100, outputTokens: 50 } });
      add("hook.start", { hookType: "permissionRequest", input: { timestamp } });
      save();
      return { hookName: "permissionRequest", sessionId: "pilot", cwd, timestamp, toolName: "bash" };
    },
  };
}

function opencode({ project: cwd }) {
  const [messages, start] = [[prompt(PROMPT)], Date.now() - 1e6];
  // Before a request the plugin sends every message, without its parts.
  const listSessions = () => [
    session(
      messages.map(({ info }) => ({ info, parts: [] })),
      { cwd, start },
    ),
  ];
  return {
    get prompt() {
      return { event: "chat.message", cwd, sessions: listSessions(), prompt: PROMPT };
    },
    respond() {
      messages.push(response(shell(COMMAND, OUTPUT, 0)));
      return { event: "chat.params", cwd, sessions: listSessions(), agent: "" };
    },
  };
}

export const HOST_SESSIONS = { codex, gemini, copilot, opencode };
