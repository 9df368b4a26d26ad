// Writes a story's events as Claude Code's rows.

const EXIT_CODES = { zero: 0, nonzero: 1, cut: 143 };

const TOOLS = {
  shell: ({ command, dialect }) => [dialect === "posix" ? "Bash" : "PowerShell", { command }],
  edit: ({ path, replacements: [{ from, to }] }) => ["Edit", { file_path: path, old_string: from, new_string: to }],
  write: ({ path, content }) => ["Write", { file_path: path, content }],
  read: ({ path }) => ["Read", { file_path: path }],
  poll: ({ task }) => ["TaskOutput", { task_id: task }],
  delegate: ({ name }) => [name, {}],
  other: () => ["Agent", { subagent_type: "Explore" }],
};

const user = (content, fields = {}) => ({ type: "user", message: { role: "user", content }, ...fields });

function assistant({ uuid }, block, stop_reason) {
  const usage = { input_tokens: 10, output_tokens: 50 };
  const id = uuid.replace("row", "msg");
  return {
    type: "assistant",
    message: { id, role: "assistant", model: "claude-sonnet-4-6", content: [block], stop_reason, usage },
  };
}

const status = (ending) =>
  `<status>${ending === "zero" ? "completed" : "failed"}</status>\n<exit_code>${EXIT_CODES[ending]}</exit_code>`;

function result({ id, ending, output, task, savedTo, hunks, created }, { tool, byUser }) {
  const answer = (content, toolUseResult = undefined, is_error = false) =>
    user([{ type: "tool_result", tool_use_id: id, content, is_error }], { toolUseResult });
  const error = (content) => answer(content, `Error: ${content}`, true);
  if (byUser) return user(`<bash-stdout>${output}</bash-stdout><bash-stderr></bash-stderr>`);
  if (tool.is === "poll") return answer(`${status(ending)}\n<output>${output}</output>`);
  if (ending === "refused") return error("Permission to use this tool has been denied.");
  if (ending === "background") {
    const where = savedTo ? `. Output is being written to: ${savedTo}` : "";
    return answer(`Command running in background with ID: ${task}${where}`);
  }
  if (ending !== "zero") return error(`Exit code ${EXIT_CODES[ending]}\n${output}`.trimEnd());
  if (savedTo) return answer(`<persisted-output>\nFull output saved to: ${savedTo}\n\nPreview:\n${output}`);
  if (tool.is === "shell") return answer(output, { stdout: output, stderr: "", interrupted: false });
  return answer(output, { type: created ? "create" : undefined, structuredPatch: hunks });
}

function input({ from, text, queued }, ended) {
  if (from === "hook") return user("Stop hook feedback:\nLook again.", { isMeta: true });
  const prompt = ended
    ? `<task-notification>\n<task-id>${ended.task}</task-id>\n${status(ended.ending)}\n</task-notification>`
    : text;
  return queued ? { type: "attachment", attachment: { type: "queued_command", prompt } } : user(prompt);
}

function call({ id, tool, byUser }, event) {
  if (byUser) return user(`<bash-input>${tool.command}</bash-input>`);
  const [name, input] = TOOLS[tool.is](tool);
  return assistant(event, { type: "tool_use", id, name, input }, "tool_use");
}

export function writeRows(events, { sessionId, agentId }) {
  const calls = new Map();
  const writers = {
    input: (happening, event) => input(happening, event.happenings[1]),
    say: ({ text }, event) => assistant(event, { type: "text", text }, "end_turn"),
    call(happening, event) {
      calls.set(happening.id, happening);
      return call(happening, event);
    },
    result: (happening) => result(happening, calls.get(happening.id)),
    interrupt: () => user("[Request interrupted by user]"),
    summary: () => user("This session is being continued from a previous conversation."),
  };
  return events.map((event) => {
    const { uuid, at, cwd, bySubagent, happenings, row } = event;
    const common = { isSidechain: bySubagent, agentId, uuid, timestamp: new Date(at).toISOString(), cwd, sessionId };
    return { ...common, ...(row ?? writers[happenings[0].type](happenings[0], event)) };
  });
}
