// Runs the real Gemini CLI against scripted replies, served as the Gemini API on loopback. Tools really run.
import { randomUUID } from "node:crypto";
import { existsSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { parseObject } from "../../../src/kernel/text/json.ts";
import { ROOT } from "../../support/sandbox.ts";
import { runProgram } from "./client.ts";

export const GEMINI = join(ROOT, "test/host/node_modules/@google/gemini-cli/bundle/gemini.js");

if (!existsSync(GEMINI)) throw new Error("The host tests need the real client. Run: npm ci --prefix test/host");

const MAX_REQUESTS = 20;
const QUIET = {
  general: { maxAttempts: 1, enableAutoUpdate: false, enableAutoUpdateNotification: false },
  privacy: { usageStatisticsEnabled: false },
  security: { auth: { selectedType: "gemini-api-key" } },
};

function candidateOf({ text, tools = [], output = 50 }) {
  const parts = [...(text ? [{ text }] : []), ...tools.map((functionCall) => ({ functionCall }))];
  return {
    candidates: [{ index: 0, content: { role: "model", parts }, finishReason: "STOP" }],
    usageMetadata: { promptTokenCount: 2010, cachedContentTokenCount: 2000, candidatesTokenCount: output },
  };
}

/** `replies` go to the main thread and `subagent` to any other. `requests` fills as calls arrive. */
export async function startGeminiMock({ replies = [], subagent = [] }) {
  const scripts = { main: [...replies], subagent: [...subagent] };
  const requests = [];
  const server = createServer(async (request, response) => {
    const body = parseObject(Buffer.concat(await request.toArray().catch(() => [])).toString());
    const send = (status, value) =>
      response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(value));
    if (request.url.includes(":countTokens")) return send(200, { totalTokens: 100 });
    // The client's own requests, such as for a title, are not streamed.
    if (!request.url.includes(":streamGenerateContent")) return send(200, candidateOf({ text: "{}" }));
    const tools = body.tools?.flatMap(({ functionDeclarations = [] }) => functionDeclarations) ?? [];
    const thread = tools.some(({ name }) => name === "complete_task") ? "subagent" : "main";
    requests.push({ thread, last: JSON.stringify(body.contents.at(-1)) });
    const reply = requests.length <= MAX_REQUESTS && scripts[thread].shift();
    if (!reply)
      return send(400, { error: { code: 400, status: "INVALID_ARGUMENT", message: "mock: script exhausted" } });
    response
      .writeHead(200, { "content-type": "text/event-stream" })
      .end(`data: ${JSON.stringify(candidateOf(reply))}\r\n\r\n`);
  });
  await new Promise((done) => server.listen(0, "127.0.0.1", done));
  const close = () => new Promise((done) => server.close(done).closeAllConnections());
  return { url: `http://127.0.0.1:${server.address().port}`, requests, close };
}

/** The client's whole environment. PATH is the only value taken from the caller. */
export const geminiEnv = (home, url) => ({
  PATH: process.env.PATH,
  LANG: "C.UTF-8",
  TERM: "xterm-256color",
  HOME: home,
  TMPDIR: home,
  GEMINI_CLI_NO_RELAUNCH: "true",
  GEMINI_FORCE_FILE_STORAGE: "true",
  GEMINI_TELEMETRY_ENABLED: "false",
  METADATA_SERVER_DETECTION: "none",
  GOOGLE_GEMINI_BASE_URL: url,
  GEMINI_API_KEY: "dummy-key-for-the-mock",
});

/** Does what a user would have: chooses a way to sign in, and trusts the project. */
export function prepareGemini({ home, project, write }) {
  write(join(home, ".gemini/settings.json"), JSON.stringify(QUIET, null, 2));
  write(join(home, ".gemini/trustedFolders.json"), JSON.stringify({ [project]: "TRUST_FOLDER" }));
}

/** One `gemini -p`. With `resume`, an earlier run's report, it goes on in that session. */
export async function driveGemini({ home, project }, { prompt = "Fix the test.", resume, cwd = project, ...script }) {
  const mock = await startGeminiMock(script);
  const sessionId = resume?.sessionId ?? randomUUID();
  const args = [
    ...[GEMINI, `--prompt=${prompt}`, "--model", "gemini-3.1-pro-preview", "--approval-mode", "yolo"],
    ...[resume ? "--resume" : "--session-id", sessionId],
  ];
  try {
    const run = await runProgram(process.execPath, args, { cwd, env: geminiEnv(home, mock.url) });
    const blocks = mock.requests.filter(({ last }) => last.includes("smelltest sent this turn back"));
    return { ...run, sessionId, blocks, requests: mock.requests, requestCount: mock.requests.length };
  } finally {
    await mock.close();
  }
}
