import { randomUUID } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parseObject } from "../../../src/kernel/text/json.ts";
import { ROOT, tempDir } from "../../support/sandbox.ts";
import { runProgram } from "./client.ts";
import { startMock } from "./mock.ts";

/** The program itself: the launcher that npm puts on the PATH does not pass signals on. */
const COPILOT = join(ROOT, `test/host/node_modules/@github/copilot-${process.platform}-${process.arch}/copilot`);

/** The client unpacks itself here once, and not into every home. */
const CACHE = tempDir();

const QUIET = ["--no-auto-update", "--disable-client-telemetry", "--disable-builtin-mcps", "--no-remote-export"];

export const trustInCopilot = (box) =>
  box.write(join(box.home, ".copilot/config.json"), JSON.stringify({ trustedFolders: [box.project] }));

export const copilotEnv = (box, url = undefined) => ({
  ...box.env,
  TMPDIR: box.home,
  XDG_CACHE_HOME: CACHE,
  // No sign-in, telemetry, web tools or updates.
  COPILOT_OFFLINE: "true",
  COPILOT_PROVIDER_TYPE: "anthropic",
  COPILOT_PROVIDER_BASE_URL: url,
  COPILOT_PROVIDER_API_KEY: "dummy-key-for-the-mock",
});

/** Runs `copilot -p` once in a sandbox, in a new session or the one in `resume`. Tools really run. */
export async function driveCopilot(box, { resume = "", args = [], env = {}, cwd = box.project, ...scenario }) {
  const mock = await startMock(scenario);
  const sessionId = resume || randomUUID();
  const session = `${resume ? "--resume" : "--session-id"}=${sessionId}`;
  const argv = ["--prompt=Fix the fee.", "--model=claude-sonnet-4.6", "--allow-all", session, ...QUIET, ...args];
  const run = await runProgram(COPILOT, argv, { cwd, env: { ...copilotEnv(box, mock.url), ...env } }).finally(
    mock.close,
  );
  const transcript = join(env.COPILOT_HOME ?? join(box.home, ".copilot"), "session-state", sessionId, "events.jsonl");
  const rows = existsSync(transcript) ? readFileSync(transcript, "utf8").trim().split("\n").map(parseObject) : [];
  const ends = rows.filter(({ type }) => type === "hook.end").map(({ data }) => data);
  return {
    ...run,
    sessionId,
    requestCount: mock.requests.length,
    blocks: ends.filter(({ hookType, output }) => hookType === "agentStop" && output?.decision === "block"),
    hookErrors: ends.flatMap(({ error }) => error ?? []),
  };
}
