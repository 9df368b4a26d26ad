import { existsSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../../../support/sandbox.ts";

export const CODEX = process.env.CODEX_BIN ?? join(ROOT, "test/host/node_modules/@openai/codex/bin/codex.js");

if (!existsSync(CODEX)) throw new Error("The host tests need the real client. Run: npm ci --prefix test/host");

/** No telemetry, no update check and no background server. */
const SETTINGS = {
  approval_policy: "never",
  sandbox_mode: "danger-full-access",
  // A login profile can replace PATH.
  allow_login_shell: false,
  check_for_update_on_startup: false,
  cli_auth_credentials_store: "file",
  web_search: "disabled",
  "analytics.enabled": false,
  "feedback.enabled": false,
  "otel.exporter": "none",
  "otel.trace_exporter": "none",
  "otel.metrics_exporter": "none",
  "features.apps": false,
  "features.plugins": false,
  "features.remote_plugin": false,
  "features.daemon_auto_start": false,
  "features.daemon_updates": false,
  "features.shell_snapshot": false,
  "features.unbounded_connection_retries": false,
  model_provider: "mock",
  "model_providers.mock.name": "mock",
  "model_providers.mock.env_key": "MOCK_API_KEY",
  "model_providers.mock.wire_api": "responses",
  "model_providers.mock.request_max_retries": 0,
  "model_providers.mock.stream_max_retries": 0,
};

/** The arguments that point any codex command at the mock. They leave config.toml to the test. */
export function clientArgs(url, config = {}) {
  if (!url) throw new Error("Give the mock's address: without one the client would call the real API.");
  const addresses = { chatgpt_base_url: `${url}/backend-api/`, "model_providers.mock.base_url": `${url}/v1` };
  const settings = Object.entries({ ...SETTINGS, ...config, ...addresses });
  return settings.flatMap(([key, value]) => ["-c", `${key}=${JSON.stringify(value)}`]);
}

/** The client's whole environment. PATH is the only value taken from the caller. */
export const clientEnv = (home, url, extra = {}) => ({
  PATH: process.env.PATH,
  LANG: "C.UTF-8",
  TERM: "xterm",
  // The mock forwards nothing, so any other request ends there.
  HTTPS_PROXY: url,
  NO_PROXY: "127.0.0.1,localhost",
  ...extra,
  HOME: home,
  MOCK_API_KEY: "dummy-key-for-the-mock",
});
