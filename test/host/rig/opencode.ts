import { existsSync } from "node:fs";
import { join } from "node:path";
import { parseObject } from "../../../src/kernel/text/json.ts";
import { ROOT } from "../../support/sandbox.ts";
import { runProgram } from "./client.ts";
import { startMock } from "./mock.ts";

/** The program itself: the install script of the package that wraps it would run it in the real home. */
export const OPENCODE = join(ROOT, `test/host/node_modules/opencode-${process.platform}-${process.arch}/bin/opencode`);

if (!existsSync(OPENCODE)) throw new Error("The host tests need the real client. Run: npm ci --prefix test/host");

/** No price list has this model, so only the client can price it: $1 for 1,000 tokens of output. */
const MODELS = { scripted: { cost: { input: 0, output: 1000 }, limit: { context: 1_000_000, output: 32_000 } } };

/** The client's whole environment, with its configuration. */
export function openCodeEnv(box, url, settings = {}) {
  const options = { baseURL: `${url}/v1`, apiKey: "dummy-key-for-the-mock" };
  const config = {
    permission: { bash: "allow", edit: "allow" },
    lsp: false,
    formatter: false,
    share: "disabled",
    enabled_providers: ["mock"],
    provider: { mock: { npm: "@ai-sdk/anthropic", options, models: MODELS } },
    model: "mock/scripted",
    small_model: "mock/scripted",
    ...settings,
  };
  return {
    ...box.env,
    TMPDIR: box.home,
    OPENCODE_CONFIG_CONTENT: JSON.stringify(config),
    OPENCODE_DISABLE_AUTOUPDATE: "true",
    OPENCODE_DISABLE_MODELS_FETCH: "true",
    OPENCODE_DISABLE_DEFAULT_PLUGINS: "true",
    OPENCODE_DISABLE_LSP_DOWNLOAD: "true",
    AWS_EC2_METADATA_DISABLED: "true",
    METADATA_SERVER_DETECTION: "none",
    // No setting stops the package install at its start, so that ends at the mock.
    npm_config_offline: "true",
    npm_config_update_notifier: "false",
    npm_config_registry: url,
    HTTPS_PROXY: url,
    NO_PROXY: "127.0.0.1,localhost",
  };
}

/** Runs `opencode run` once in a sandbox. Tools really run. `requests` leaves out the one for a title. */
export async function driveOpenCode(box, { args = [], settings = {}, cwd = box.project, ...scenario }) {
  const mock = await startMock(scenario);
  const options = { cwd, env: openCodeEnv(box, mock.url, settings), input: "Fix the fee." };
  const run = await runProgram(OPENCODE, ["run", "--format", "json", ...args], options).finally(mock.close);
  const events = run.stdout.split("\n").map(parseObject).filter(Boolean);
  return {
    ...run,
    sessionId: events[0]?.sessionID,
    texts: events.filter(({ type }) => type === "text").map(({ part }) => part.text),
    error: events.findLast(({ type }) => type === "error")?.error.data.message,
    requests: mock.requests.filter(({ thread }) => thread !== "side"),
    requestCount: mock.requests.length,
  };
}
