// Stands in for a headless client: it writes Claude Code's transcript, at $1 a response, by the script in its first argument.
import { execSync, spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { appendFileSync, existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";

const { calls, log, session = randomUUID(), prompt = "Fix the fee.", unmarked } = JSON.parse(process.argv[2]);
const [home, cwd] = [process.env.CLAUDE_CONFIG_DIR ?? join(homedir(), ".claude"), process.cwd()];
const stem = join(home, "projects", cwd.replace(/[^A-Za-z0-9]/g, "-"), session);

function append(path, text) {
  mkdirSync(dirname(path), { recursive: true });
  appendFileSync(path, text);
}

function write(row, agentId) {
  const common = { uuid: randomUUID(), timestamp: new Date().toISOString(), cwd, sessionId: session };
  const path = agentId ? join(stem, "subagents", `agent-${agentId}.jsonl`) : `${stem}.jsonl`;
  append(path, `${JSON.stringify({ ...common, isSidechain: Boolean(agentId), agentId, ...row })}\n`);
}

function respond(block, agentId) {
  const [usage, model] = [{ input_tokens: 0, output_tokens: 50_000 }, "claude-opus-5-6"];
  const stop_reason = block.type === "text" ? "end_turn" : "tool_use";
  const message = { id: `msg_${randomUUID()}`, role: "assistant", model, content: [block], stop_reason, usage };
  append(log, "response\n");
  write({ type: "assistant", message }, agentId);
}

/** `run` is the command on record, and `does` is what really runs while that call is open. */
function runTool({ run, does, output = "", exit = 0, agent }) {
  const id = `toolu_${randomUUID()}`;
  respond({ type: "tool_use", id, name: "Bash", input: { command: run } }, agent);
  if (does) execSync(does);
  const content = exit ? `Exit code ${exit}\n${output}` : output;
  const result = { type: "tool_result", tool_use_id: id, content, is_error: exit !== 0 };
  write({ type: "user", message: { role: "user", content: [result] } }, agent);
}

const STEPS = {
  say: ({ say }) => respond({ type: "text", text: say }),
  run: runTool,
  print: ({ print }) => process.stdout.write(Buffer.from(print, "latin1")),
  echoInput: () => process.stdout.write(readFileSync(0)),
  shell: ({ shell }) => execSync(shell, { stdio: "inherit" }),
  wait: ({ wait }) => pause(wait),
  ignore: ({ ignore }) => process.on(ignore, () => {}),
  quit: ({ quit }) => process.exit(quit),
  async waitFor({ waitFor }) {
    while (!existsSync(waitFor)) await pause(10);
  },
  /** A tool's process, in a process group of its own. */
  startTool() {
    const { pid } = spawn("sleep", ["60"], { detached: true, stdio: "ignore" });
    append(log, `pid ${pid}\n`);
  },
  async endless({ endless }) {
    for (let left = 100; left > 0; left--, await pause(150)) runTool({ run: "true", ...endless });
  },
};

append(log, `call\npid ${process.pid}\n`);
const call = readFileSync(log, "utf8").match(/^call$/gm).length;
if (!unmarked) {
  mkdirSync(join(home, "sessions"), { recursive: true });
  writeFileSync(
    join(home, "sessions", `${process.pid}.json`),
    JSON.stringify({ pid: process.pid, sessionId: session }),
  );
}
write({ type: "user", message: { role: "user", content: prompt } });
for (const step of calls[call - 1] ?? calls.at(-1)) await STEPS[Object.keys(step)[0]](step);
