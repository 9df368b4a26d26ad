import { classifyExit } from "../../src/kernel/shell/exit-code.ts";
import { writeRows } from "./claude-rows.ts";

/** Builds a session of neutral events, one step a call. */
export function story({
  cwd = "/srv/shop",
  sessionId = "story",
  startMs = Date.UTC(2026, 0, 5),
  prompt = "Finish the change.",
  agentId = undefined,
  clock = undefined,
} = {}) {
  const events = [];
  const inProject = (path) => (/^(\/|[A-Z]:\\)/.test(path) ? path : `${cwd}/${path}`);
  const idOf = (prefix) => `${prefix}_${sessionId}${agentId ?? ""}_${events.length}`;

  function add(fields) {
    events.push({
      uuid: idOf("row"),
      at: clock?.() ?? startMs + events.length * 1000,
      cwd,
      bySubagent: Boolean(agentId),
      ...fields,
    });
    return self;
  }

  const happen = (...happenings) => add({ happenings });

  function tool(tool, result = {}, call = {}) {
    const id = idOf("toolu");
    self.lastCall = id;
    happen({ type: "call", id, tool, ...call });
    return happen({ type: "result", id, ending: "zero", output: "ok", truncated: false, ...result });
  }

  const self = {
    events,
    cwd,
    /** The id of the latest tool call. */
    lastCall: "",
    happen,
    tool,
    user: (text) => happen({ type: "input", from: "user", text }),
    feedback: () => happen({ type: "input", from: "hook", text: "" }),
    say: (text) => happen({ type: "say", text }),
    run: (command, output = "", exit = 0) => tool(shell(command), { output, ending: classifyExit(exit) }),
    /** A command that the user ran through the client. */
    typed: (command, output) => tool(shell(command), { output, ending: "unknown" }, { byUser: true }),
    background: (command, task = "b1", savedTo = undefined) =>
      tool(shell(command), { output: "", ending: "background", task, savedTo }),
    taskEnded: (task, ending, queued = false) =>
      happen({ type: "input", from: "wake-up", text: "", queued }, { type: "task-ended", task, ending }),
    delegate: (output, name = "Agent") => tool({ is: "delegate", name }, { output }),
    read: (path, output = "") => tool({ is: "read", path: inProject(path) }, { output }),
    edit: (path, from = "    return total", to = "    return total + fee", hunks = []) =>
      tool({ is: "edit", path: inProject(path), replacements: [{ from, to }] }, { hunks }),
    write: (path, content) => tool({ is: "write", path: inProject(path), content }, { created: true }),

    // For the tests that need a file.
    /** A row that no event stands for. Only the file has it. */
    row: (row) => add({ happenings: [], row }),
    get rows() {
      return writeRows(events, { sessionId, agentId });
    },
    jsonl: () => self.rows.map((each) => `${JSON.stringify(each)}\n`).join(""),
  };
  return prompt ? self.user(prompt) : self;
}

export const shell = (command) => ({ is: "shell", command, dialect: "posix" });
