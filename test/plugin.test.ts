import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { EVENT_KINDS } from "../src/hosts/claude-code/hook/parse.ts";
import { TIMEOUT_SECONDS, WIRED_EVENTS } from "../src/hosts/claude-code/install/entries.ts";
import { slashFiles } from "../src/hosts/claude-code/install/slash-files.ts";
import { HOOKS_FORMAT as CODEX_FORMAT } from "../src/hosts/codex/install/plan.ts";
import { ROOT } from "./support/sandbox.ts";

const read = (path) => readFileSync(join(ROOT, path), "utf8");

test("the plugin's version is the package's, since the client updates a plugin only when it changes", () => {
  assert.equal(JSON.parse(read("hooks/.claude-plugin/plugin.json")).version, JSON.parse(read("package.json")).version);
});

test("the plugin and init wire every event that the hook answers", () => {
  const hook = { type: "command", command: "node", args: [`\${CLAUDE_PLUGIN_ROOT}/smelltest.cjs`, "hook"] };
  const groups = [{ hooks: [{ ...hook, timeout: TIMEOUT_SECONDS, bash: "exit 0", powershell: "exit 0" }] }];
  assert.deepEqual(WIRED_EVENTS, Object.keys(EVENT_KINDS));
  assert.deepEqual(
    JSON.parse(read("hooks/hooks.json")).hooks,
    Object.fromEntries(Object.keys(EVENT_KINDS).map((event) => [event, groups])),
  );
});

test("the plugin's slash commands are the ones that init writes", () => {
  const files = readdirSync(join(ROOT, "hooks/commands")).map((file) => [file, read(`hooks/commands/${file}`)]);
  assert.deepEqual(Object.fromEntries(files), Object.fromEntries(slashFiles().map(({ file, text }) => [file, text])));
});

test("the plugin gives Codex the package's version, and hooks of its own that need no arguments and never fail", () => {
  const manifest = JSON.parse(read("hooks/.codex-plugin/plugin.json"));
  assert.equal(manifest.version, JSON.parse(read("package.json")).version);
  const command = `node "\${PLUGIN_ROOT}/smelltest.cjs" hook --host codex; exit 0`;
  const groups = [{ hooks: [{ type: "command", command, ...CODEX_FORMAT.defaults }] }];
  assert.deepEqual(
    JSON.parse(read(join("hooks", manifest.hooks))).hooks,
    Object.fromEntries(CODEX_FORMAT.events.map((event) => [event, groups])),
  );
});
