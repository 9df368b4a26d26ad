/** Builds a rollout in the shapes that Codex's clients write, one step a call. */
export function rollout(meta = {}, startMs = Date.now() - 60_000) {
  const rows = [];
  let calls = 0;
  const first = meta.history_base?.end_ordinal_exclusive ?? 0;

  function row(type, payload) {
    const timestamp = new Date(startMs + rows.length * 10).toISOString();
    rows.push({ timestamp, ordinal: first + rows.length, type, payload });
    return self;
  }

  function call(type, fields, output) {
    const call_id = `call_${++calls}`;
    return row("response_item", { type, call_id, ...fields }).row("response_item", {
      type: `${type}_output`,
      call_id,
      output,
    });
  }

  const self = {
    rows,
    row,
    user: (message) => row("event_msg", { type: "user_message", message }),
    say: (message) => row("event_msg", { type: "agent_message", message, phase: "final_answer" }),
    tool: (name, args, output) => call("function_call", { name, arguments: JSON.stringify(args) }, output),
    custom: (name, input, output) => call("custom_tool_call", { name, input }, output),
    script: (source, ...texts) => self.custom("exec", source, printed("completed", ...texts)),
    run: (cmd, output, code) => self.tool("exec_command", { cmd }, headed(`Process exited with code ${code}`, output)),
    bill: (output_tokens) =>
      row("token_usage_record", { model: "gpt-5.5", response_id: "r", usage: { output_tokens } }),
    jsonl: () => rows.map((each) => `${JSON.stringify(each)}\n`).join(""),
  };
  return row("session_meta", { id: "thread", cwd: "/srv/shop", ...meta });
}

export const headed = (status, output) => `Chunk ID: 1\nWall time: 0.1 seconds\n${status}\nOutput:\n${output}`;

export const printed = (state, ...texts) =>
  [`Script ${state}\nWall time 0.1 seconds\nOutput:\n`, ...texts].map((text) => ({ type: "input_text", text }));
