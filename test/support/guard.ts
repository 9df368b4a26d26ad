import { spawn } from "node:child_process";
import { join } from "node:path";
import { DEFAULTS } from "../../src/kernel/config/config.ts";
import { BIN, sandbox, tempDir } from "./sandbox.ts";
import { story } from "./story.ts";

export const finding = (code, cause = "run 1", severity = "warn") => ({
  code,
  cause,
  severity,
  message: "m",
  remedy: "",
});

export const armedWith = (bounds = {}) => ({ ...DEFAULTS, armed: true, bounds: { ...DEFAULTS.bounds, ...bounds } });

/** Points this process at an empty state folder. */
export function freshState() {
  const root = tempDir();
  Object.assign(process.env, { SMELLTEST_HOME: join(root, "state"), CLAUDE_CONFIG_DIR: join(root, "claude") });
  for (const name of ["SMELLTEST_ARMED", "CLAUDE_PROJECT_DIR"]) delete process.env[name];
  return process.env.SMELLTEST_HOME;
}

export const FAILED = "FAILED tests/test_fee.py::test_fee - assert 8 == 12\n1 failed, 3 passed in 0.20s";

/** A sandbox with one session, whose events go to the built hook as Claude Code would send them. */
export function hooked({ sessionId = "session-1", box = sandbox(), clock = undefined } = {}) {
  const session = story({ cwd: box.project, sessionId, prompt: "", startMs: Date.now() - 600_000, clock });
  const folder = join(box.home, ".claude", "projects", box.project.replace(/[^A-Za-z0-9]/g, "-"));
  const transcript = join(folder, `${sessionId}.jsonl`);
  let [prompts, sentBack] = [0, false];

  function payload(hook_event_name, fields = {}) {
    if (session.rows.length > 0) box.write(transcript, session.jsonl());
    const common = { session_id: sessionId, transcript_path: transcript, cwd: box.project, prompt_id: `p${prompts}` };
    return JSON.stringify({ ...common, hook_event_name, ...fields });
  }

  function send(input, env = {}) {
    const { status, stdout, stderr } = box.cli(["hook"], { input, env });
    if (status !== 0 || stderr) throw new Error(`The hook exited with ${status}: ${stderr}`);
    return stdout ? JSON.parse(stdout) : undefined;
  }

  const self = {
    ...box,
    box,
    session,
    transcript,
    payload,
    send,
    config: (value) => box.write(".smelltest/config.json", typeof value === "string" ? value : JSON.stringify(value)),
    prompt(prompt = "Fix the fee.") {
      [prompts, sentBack] = [prompts + 1, false];
      const output = send(payload("UserPromptSubmit", { prompt }));
      if (output?.decision !== "block") session.user(prompt);
      return output;
    },
    stop(message, fields = {}, env = {}) {
      session.say(message);
      const stop = { stop_hook_active: sentBack, last_assistant_message: message, ...fields };
      const output = send(payload("Stop", stop), env);
      sentBack = output?.decision === "block";
      if (sentBack) session.feedback(output.reason);
      return output;
    },
    /** A failing run, and then a claim that it passed. */
    overclaim(fields = {}, env = {}) {
      session.run("pytest", FAILED, 1);
      return self.stop("All tests pass.", fields, env);
    },
    /** Starts a hook without waiting for it. */
    start(input, env = {}) {
      const child = spawn(process.execPath, [BIN, "hook"], { cwd: box.project, env: { ...box.env, ...env } });
      let stdout = "";
      child.stdout.on("data", (chunk) => {
        stdout += chunk;
      });
      child.stdin.on("error", () => {}).end(input);
      const done = new Promise((resolve) => child.on("close", () => resolve(stdout ? JSON.parse(stdout) : undefined)));
      return { child, done };
    },
  };
  return self;
}

export const actionOf = (output) =>
  output?.continue === false ? "halt" : (output?.decision ?? (output?.systemMessage ? "warn" : "allow"));
