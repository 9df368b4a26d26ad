import { existsSync, readdirSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import { parseObject } from "../../../src/kernel/text/json.ts";
import { CLAUDE, clientEnv, runProgram } from "./client.ts";
import { startMock } from "./mock.ts";

const PERMISSIONS = ["--permission-mode", "acceptEdits", "--allowedTools", "Bash,Read,Edit,Write,NotebookEdit,Agent"];

/** By session id where the client printed one; otherwise (text output, a timeout) the file that this run wrote last. */
function findTranscript(configDir, sessionId, startedAt) {
  const projects = join(configDir, "projects");
  if (!existsSync(projects)) return undefined;
  const modified = (file) => statSync(file).mtimeMs;
  return readdirSync(projects, { withFileTypes: true })
    .filter((folder) => folder.isDirectory())
    .flatMap(({ name }) => readdirSync(join(projects, name)).map((file) => join(projects, name, file)))
    .filter((file) => file.endsWith(`${sessionId ?? ""}.jsonl`) && (sessionId || modified(file) >= startedAt))
    .sort((a, b) => modified(b) - modified(a))[0];
}

function argumentsOf({ outputFormat = "json", model, settings, permissions = PERMISSIONS, args = [] }, resumed) {
  return [
    ...["-p", "--output-format", outputFormat],
    ...(outputFormat === "stream-json" ? ["--verbose"] : []),
    ...(model ? ["--model", model] : []),
    ...(settings ? ["--settings", JSON.stringify(settings)] : []),
    ...(resumed ? ["--resume", basename(resumed, ".jsonl")] : []),
    ...permissions,
    ...args,
  ];
}

/** Runs `claude -p` once for each prompt; a later prompt resumes the session before it. Tools really run. */
export async function drive(scenario, { project, home }) {
  const mock = await startMock(scenario);
  const env = clientEnv(home, mock.url, scenario.env);
  const runs = [];
  try {
    for (const entry of scenario.prompts ?? ["go"]) {
      const { prompt, args = [], resume = true } = typeof entry === "string" ? { prompt: entry } : entry;
      const argv = [...argumentsOf(scenario, resume && runs.at(-1)?.transcript), ...args];
      const startedAt = Date.now();
      const run = await runProgram(CLAUDE, argv, { cwd: project, env, input: prompt, timeoutMs: scenario.timeoutMs });
      const lines = run.stdout.split("\n").map(parseObject);
      const result = lines.findLast((line) => line?.type === "result");
      const transcript = findTranscript(env.CLAUDE_CONFIG_DIR ?? join(home, ".claude"), result?.session_id, startedAt);
      runs.push({ ...run, result, transcript });
      if (run.timedOut) break;
    }
  } finally {
    await mock.close();
  }
  return { ...runs.at(-1), requestCount: mock.requests.length, requests: mock.requests, runs };
}
