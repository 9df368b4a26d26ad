import { type SpawnSyncReturns, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { projectOf } from "../../../io/project/find-project.ts";
import { readHealth } from "../../../io/project/health.ts";
import { parseObject, textOf } from "../../../kernel/text/json.ts";
import { oneLine } from "../../../kernel/text/strings.ts";
import { type HookEntry, TIMEOUT_SECONDS } from "../settings/entries.ts";
import type { Wiring } from "./find-wirings.ts";

/** The finding that the sample must get. */
export const SAMPLE_CODE = "tests.failed";

const SESSION = "smelltest-doctor";
const PROMPT = "Fix the test.";
const CLAIM = "All tests pass.";

function sampleTranscript(cwd: string): string {
  const call = { type: "tool_use", id: "call", name: "Bash", input: { command: "pytest" } };
  const result = { type: "tool_result", tool_use_id: "call", is_error: true, content: "Exit code 1\n1 failed in 0.1s" };
  const messages = [
    { role: "user", content: PROMPT },
    { role: "assistant", id: "first", content: [call], stop_reason: "tool_use" },
    { role: "user", content: [result] },
    { role: "assistant", id: "last", content: [{ type: "text", text: CLAIM }], stop_reason: "end_turn" },
  ];
  const common = { cwd, sessionId: SESSION, timestamp: new Date().toISOString() };
  const rows = messages.map((message, index) => ({ type: message.role, uuid: `row-${index}`, message, ...common }));
  return rows.map((row) => `${JSON.stringify(row)}\n`).join("");
}

/** The client fills in its two variables itself in `args`; in a command line the shell does. */
export const expanded = (word: string, env: Wiring["env"]): string =>
  word.replace(/\$\{(CLAUDE_PROJECT_DIR|CLAUDE_PLUGIN_ROOT)\}/g, (whole, name: string) => env[name] ?? whole);

function runAsWired({ command, args }: HookEntry, given: Wiring["env"], input: string): SpawnSyncReturns<string> {
  // A hook that someone wired through npx must not fetch a package on our account.
  const env = { ...process.env, ...given, SMELLTEST_ARMED: "0", npm_config_offline: "true" };
  const limits = { timeout: TIMEOUT_SECONDS * 1000, killSignal: "SIGKILL" } as const;
  const options = { cwd: given.CLAUDE_PROJECT_DIR, env, input, encoding: "utf8", ...limits } as const;
  if (args)
    return spawnSync(
      expanded(command, given),
      args.map((word) => expanded(word, given)),
      options,
    );
  if (process.platform !== "win32") return spawnSync("/bin/sh", ["-c", command], options);
  return spawnSync("powershell.exe", ["-NoProfile", "-Command", expanded(command, given)], options);
}

function faultOf(entry: HookEntry, { error, status, stdout, stderr }: SpawnSyncReturns<string>, fired: boolean) {
  const code = (error as NodeJS.ErrnoException | undefined)?.code;
  if (code === "ETIMEDOUT") return `did not answer within ${TIMEOUT_SECONDS} s.`;
  if (code && code !== "EPIPE") return `could not start ${entry.command} (${code}).`;
  const said = oneLine(/^\w{0,20}Error\b.*/m.exec(stderr)?.[0] ?? stderr, 240);
  if (status !== 0) return `exited with ${status ?? "a signal"}. ${said}`;
  if (stdout.trim() && !parseObject(stdout)) return `printed text that voids its answer: ${oneLine(stdout, 80)}`;
  return fired ? undefined : `ended without running smelltest. ${said || textOf(parseObject(stdout)?.systemMessage)}`;
}

function play({ hooks, env }: Wiring, scratch: string, expectsWarning: boolean): string | undefined {
  const cwd = env.CLAUDE_PROJECT_DIR ?? scratch;
  const transcript = join(scratch, `${SESSION}.jsonl`);
  writeFileSync(transcript, sampleTranscript(cwd));
  // A hook whose program is gone says so once a session, and keeps its note of that in the temp folder.
  const apart = { ...env, TMPDIR: scratch, TEMP: scratch };
  const common = { session_id: SESSION, transcript_path: transcript, cwd, prompt_id: "sample" };
  const fields = { prompt: PROMPT, tool_calls: [], stop_hook_active: false, last_assistant_message: CLAIM };

  for (const { event, entry } of hooks.filter((hook) => hook === hooks.find(({ event }) => event === hook.event))) {
    const run = runAsWired(entry, apart, JSON.stringify({ ...common, ...fields, hook_event_name: event }));
    const { fired, lastError } = readHealth(projectOf(cwd));
    const fault = faultOf(entry, run, event in fired) ?? (lastError && `failed: ${lastError.message}`);
    if (fault) return `The ${event} hook ${fault}`.trim();
    if (event === "Stop" && expectsWarning && !run.stdout.includes(SAMPLE_CODE))
      return `The Stop hook ran, but let "${CLAIM}" through after a failed run.`;
  }
  return undefined;
}

/** Plays one false "tests pass" through the commands as they are wired, and returns what went wrong, if anything. */
export function probe(wiring: Wiring, expectsWarning: boolean): string | undefined {
  const scratch = mkdtempSync(join(tmpdir(), "smelltest-doctor-"));
  const real = process.env.SMELLTEST_HOME;
  // A state folder of its own keeps the sample out of the ledger, and out of the time that the hook last fired.
  process.env.SMELLTEST_HOME = join(scratch, "state");
  try {
    return play(wiring, scratch, expectsWarning);
  } finally {
    if (real === undefined) delete process.env.SMELLTEST_HOME;
    else process.env.SMELLTEST_HOME = real;
    rmSync(scratch, { recursive: true, force: true });
  }
}
