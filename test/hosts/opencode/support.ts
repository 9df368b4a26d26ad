// Sessions in the shape that `opencode export` prints.
export const START = Date.parse("2026-12-01T10:00:00Z");

export const text = (words, fields = {}) => ({ type: "text", text: words, ...fields });

export const tool = (name, input, state = {}) => ({
  type: "tool",
  tool: name,
  callID: "call_0",
  state: { status: "completed", input, output: "", metadata: {}, ...state },
});

export const shell = (command, output, exit) => tool("bash", { command }, { output, metadata: { exit } });

export const FAILING = shell("pytest", "1 failed, 3 passed in 0.1s", 1);
export const PASSING = shell("pytest", "4 passed in 0.1s", 0);

export const prompt = (part, info = {}) => ({
  info: { role: "user", ...info },
  parts: [typeof part === "string" ? text(part) : part],
});

export function response(part, info = {}) {
  const parts = typeof part === "string" ? [text(part)] : [part].flat();
  const finish = parts.some(({ type }) => type === "tool") ? "tool-calls" : "stop";
  const tokens = { input: 100, output: 10, reasoning: 0, cache: { read: 0, write: 0 } };
  return { info: { role: "assistant", modelID: "scripted", cost: 0.25, tokens, finish, ...info }, parts };
}

/** Gives each message an id, and a second of its own. */
export function session(messages, { cwd = "/app", ...info } = {}) {
  const { id = "ses_main", start = START } = info as Record<string, never>;
  return {
    info: { id, directory: cwd, time: { created: start }, ...info },
    messages: messages.map((message, index) => {
      const created = start + index * 1000;
      const time = { created, completed: created + 900 };
      return { ...message, info: { id: `msg_${id}_${index}`, sessionID: id, time, path: { cwd }, ...message.info } };
    }),
  };
}
