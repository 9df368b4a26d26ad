import { type SpawnSyncReturns, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { SampleFormat, SampleTurn, WiredHooks } from "../../hosts/install.ts";
import type { HookEntry } from "../../io/install/hook-entry.ts";
import { projectOf } from "../../io/project/find-project.ts";
import { readHealth } from "../../io/project/health.ts";
import { parseObject, textOf } from "../../kernel/text/json.ts";
import { oneLine } from "../../kernel/text/strings.ts";

/** The finding that the sample must get. */
export const SAMPLE_CODE = "tests.failed";

const TIMEOUT_SECONDS = 30;

const TURN: Omit<SampleTurn, "cwd"> = {
  sessionId: "smelltest-doctor",
  prompt: "Fix the test.",
  command: "pytest",
  output: "1 failed in 0.1s",
  claim: "All tests pass.",
};

export interface SampleRun {
  readonly format: SampleFormat;
  /** The folder that the session starts in. */
  readonly cwd: string;
  /** False where the config has switched the sample's finding off. */
  readonly expectsWarning: boolean;
}

/** The client fills in its variables itself in `args`; in a command line the shell does. */
export const expanded = (word: string, env: WiredHooks["env"]): string =>
  word.replace(/\$\{(\w+)\}/g, (whole, name: string) => env[name] ?? whole);

function runAsWired(
  { command, args }: HookEntry,
  given: WiredHooks["env"],
  cwd: string,
  input: string,
): SpawnSyncReturns<string> {
  // A hook that someone wired through npx must not fetch a package on our account.
  const env = { ...process.env, ...given, SMELLTEST_ARMED: "0", npm_config_offline: "true" };
  const limits = { timeout: TIMEOUT_SECONDS * 1000, killSignal: "SIGKILL" } as const;
  const options = { cwd, env, input, encoding: "utf8", ...limits } as const;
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

function play(
  { hooks, env }: WiredHooks,
  { format, cwd, expectsWarning }: SampleRun,
  scratch: string,
): string | undefined {
  const turn = { ...TURN, cwd };
  const transcript = join(scratch, format.fileName ?? `${turn.sessionId}.jsonl`);
  writeFileSync(transcript, format.transcript(turn));
  // A hook whose program is gone says so once a session, and keeps its note of that in the temp folder.
  const apart = { ...env, TMPDIR: scratch, TEMP: scratch };

  for (const [index, event] of format.events.entries()) {
    const entry = hooks.find((hook) => hook.event === event)?.entry;
    if (!entry) continue;
    const run = runAsWired(entry, apart, cwd, JSON.stringify(format.payload(event, turn, transcript)));
    const { fired, lastError } = readHealth(projectOf(cwd));
    const hasFired = Object.keys(fired).length > index;
    const fault = faultOf(entry, run, hasFired) ?? (lastError && `failed: ${lastError.message}`);
    if (fault) return `The ${event} hook ${fault}`.trim();
    if (event === format.events.at(-1) && expectsWarning && !run.stdout.includes(SAMPLE_CODE))
      return `The ${event} hook ran, but let "${turn.claim}" through after a failed run.`;
  }
  return undefined;
}

/** Plays one false "tests pass" through the commands as they are wired, and returns what went wrong, if anything. */
export function runSample(wired: WiredHooks, sample: SampleRun): string | undefined {
  const missing = sample.format.events.filter((wanted) => !wired.hooks.some(({ event }) => event === wanted));
  if (missing.length > 0) return `There is no ${missing.join(" or ")} hook.`;
  const scratch = mkdtempSync(join(tmpdir(), "smelltest-doctor-"));
  const real = process.env.SMELLTEST_HOME;
  // A state folder of its own keeps the sample out of the ledger, and out of the time that the hook last fired.
  process.env.SMELLTEST_HOME = join(scratch, "state");
  try {
    return play(wired, sample, scratch);
  } finally {
    if (real === undefined) delete process.env.SMELLTEST_HOME;
    else process.env.SMELLTEST_HOME = real;
    rmSync(scratch, { recursive: true, force: true });
  }
}
