import { join } from "node:path";

const MODEL = "gemini-3.1-pro-preview";

export const wrapShellOutput = (output, ...status) =>
  `<untrusted_context>\n${[`Output: ${output || "(empty)"}`, ...status, "Process Group PGID: 71"].join("\n")}\n</untrusted_context>`;

/** A Gemini CLI session, told step by step, in the rows that the client writes. */
export function geminiChat(sessionId = "chat-1") {
  const rows = [{ sessionId, projectHash: "0", startTime: new Date().toISOString(), kind: "main" }];
  const stamp = () => ({
    id: `${sessionId}-${rows.length}`,
    timestamp: new Date(Date.now() - 60_000 + rows.length).toISOString(),
  });
  const self = {
    rows,
    add(...more) {
      for (const row of more) rows.push(row.type ? { ...stamp(), ...row } : row);
      return self;
    },
    user: (text, fields = {}) => self.add({ type: "user", content: [{ text }], ...fields }, { $set: {} }),
    /** By default it costs $0.0006. */
    say: (content, tokens = { output: 50 }) =>
      self.add({ type: "gemini", content, tokens, model: MODEL }, { $set: {} }),
    tool(name, args, output, fields = {}) {
      const response = self.say("").rows.at(-2);
      const result = [{ functionResponse: { id: "call", name, response: { output } } }];
      const call = { id: "call", name, args, status: "scheduled" };
      rows.push(
        { ...response, toolCalls: [call] },
        { ...response, toolCalls: [{ ...call, status: "success", result, ...fields }] },
      );
      return self.add({ type: "user", content: result }, { $set: {} });
    },
    run: (command, output, code = 0) =>
      self.tool("run_shell_command", { command }, wrapShellOutput(output, ...(code ? [`Exit Code: ${code}`] : [])), {
        resultDisplay: output,
      }),
    jsonl: () => rows.map((row) => `${JSON.stringify(row)}\n`).join(""),
    /** Puts it where the client would, for a sandbox's project. */
    keepIn({ home, project, write }) {
      write(join(home, ".gemini/tmp/shop/.project_root"), project);
      return write(join(home, `.gemini/tmp/shop/chats/session-${sessionId}.jsonl`), self.jsonl());
    },
  };
  return self;
}
