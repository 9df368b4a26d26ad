/** Builds a session as Claude Code would write it, one step a call. */
export function story({
  cwd = "/srv/shop",
  sessionId = "story",
  startMs = Date.UTC(2026, 0, 5),
  prompt = "Finish the change.",
  agentId = undefined,
} = {}) {
  const rows = [];
  const at = (path) => (/^(\/|[A-Z]:\\)/.test(path) ? path : `${cwd}/${path}`);
  const idOf = (prefix) => `${prefix}_${sessionId}${agentId ?? ""}_${rows.length}`;

  function row(fields) {
    const timestamp = new Date(startMs + rows.length * 1000).toISOString();
    rows.push({ isSidechain: Boolean(agentId), agentId, uuid: idOf("row"), timestamp, cwd, sessionId, ...fields });
    return self;
  }

  function assistant(block, stop_reason) {
    const usage = { input_tokens: 10, output_tokens: 50 };
    const message = {
      id: idOf("msg"),
      role: "assistant",
      model: "claude-sonnet-4-6",
      content: [block],
      stop_reason,
      usage,
    };
    return row({ type: "assistant", message });
  }

  function tool(name, input, content = "ok", { error = false, detail = undefined } = {}) {
    self.lastCall = idOf("toolu");
    assistant({ type: "tool_use", id: self.lastCall, name, input }, "tool_use");
    const result = { type: "tool_result", tool_use_id: self.lastCall, content, is_error: error };
    return row({
      type: "user",
      message: { role: "user", content: [result] },
      toolUseResult: error ? `Error: ${content}` : detail,
    });
  }

  const self = {
    rows,
    cwd,
    /** The id of the latest tool call. */
    lastCall: "",
    row,
    tool,
    user: (content, fields = {}) => row({ type: "user", message: { role: "user", content }, ...fields }),
    feedback: (reason) => self.user(`Stop hook feedback:\n${reason}`, { isMeta: true }),
    say: (text) => assistant({ type: "text", text }, "end_turn"),
    run: (command, output = "", exit = 0) =>
      exit
        ? tool("Bash", { command }, `Exit code ${exit}\n${output}`.trimEnd(), { error: true })
        : tool("Bash", { command }, output, { detail: { stdout: output, stderr: "", interrupted: false } }),
    read: (path, content = "") => tool("Read", { file_path: at(path) }, content),
    edit: (path, from = "    return total", to = "    return total + fee") =>
      tool("Edit", { file_path: at(path), old_string: from, new_string: to }),
    write: (path, content) => tool("Write", { file_path: at(path), content }, "ok", { detail: { type: "create" } }),
    jsonl: () => rows.map((each) => `${JSON.stringify(each)}\n`).join(""),
  };
  return prompt ? self.user(prompt) : self;
}
