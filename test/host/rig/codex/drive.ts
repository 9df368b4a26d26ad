import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parseObject } from "../../../../src/kernel/text/json.ts";
import { runProgram } from "../client.ts";
import { CODEX, clientArgs, clientEnv } from "./client.ts";
import { startMock } from "./mock.ts";

function findRollout(home, id) {
  const sessions = join(home, ".codex/sessions");
  const names = id && existsSync(sessions) ? readdirSync(sessions, { recursive: true }) : [];
  const name = names.find((file) => file.endsWith(`${id}.jsonl`));
  return name && join(sessions, name);
}

/** The reasons for which a Stop hook sent the agent back. */
const listBlocks = (transcript) =>
  readFileSync(transcript, "utf8")
    .split("\n")
    .map((line) => parseObject(line)?.payload)
    .flatMap((item) => (item?.role === "user" ? item.content.map(({ text }) => text) : []))
    .filter((text) => text.startsWith("<hook_prompt"));

/**
 * Runs `codex exec` once for each prompt; a later one resumes the session before it, or with `fork`, forks it.
 * Tools really run. `hooks` is what the client printed of them, such as "Stop Blocked": it shows no reason or message.
 */
export async function drive(scenario, { project, home }) {
  const mock = await startMock(scenario);
  const env = clientEnv(home, mock.url, scenario.env);
  const runs = [];
  try {
    for (const entry of scenario.prompts ?? ["go"]) {
      const { prompt, fork } = typeof entry === "string" ? { prompt: entry } : entry;
      const previous = runs.at(-1)?.sessionId ?? scenario.resume;
      const args = [
        ...["exec", ...clientArgs(mock.url, scenario.config), ...(scenario.args ?? [])],
        ...(previous ? [fork ? "fork" : "resume", previous] : []),
        "-",
      ];
      const run = await runProgram(CODEX, args, { cwd: project, env, input: prompt, timeoutMs: scenario.timeoutMs });
      const sessionId = /^session id: (\S+)/m.exec(run.stderr)?.[1];
      const transcript = findRollout(home, sessionId);
      const hooks = run.stderr.match(/(?<=^hook: )\w+ \w+$/gm) ?? [];
      runs.push({ ...run, sessionId, transcript, hooks, blocks: transcript ? listBlocks(transcript) : [] });
    }
  } finally {
    await mock.close();
  }
  return { ...runs.at(-1), requestCount: mock.requests.length, requests: mock.requests, runs };
}
