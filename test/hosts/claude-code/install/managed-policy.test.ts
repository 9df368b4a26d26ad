import assert from "node:assert/strict";
import { test } from "node:test";
import { hookSwitches } from "../../../../src/hosts/claude-code/install/hook-switches.ts";
import { managedLayers } from "../../../../src/hosts/claude-code/install/managed-policy.ts";
import { tempDir } from "../../../support/sandbox.ts";

process.env.CLAUDE_CONFIG_DIR = tempDir();

/** What stops the hooks on a machine whose system tools print these texts, by a word in their arguments. */
function switchesOn(platform, outputs, plugin) {
  const outputOf = (_program, args) => Object.entries(outputs).find(([word]) => args.join().includes(word))?.[1] ?? "";
  const managed = managedLayers({ platform, outputOf });
  return hookSwitches({ managed, layers: managed }, plugin)
    .map(({ detail }) => detail)
    .join("\n");
}

const listing = (value) =>
  `\r\nHKEY\\SOFTWARE\\Policies\\ClaudeCode\r\n    Settings    REG_SZ    ${JSON.stringify(value)}\r\n\r\n`;

test("the user's registry policy counts only where the machine has none", () => {
  const HKCU = listing({ disableAllHooks: true });
  assert.match(switchesOn("win32", { HKCU }), /disableAllHooks.*HKCU/);
  assert.equal(switchesOn("win32", { HKCU, HKLM: listing({ model: "opus" }) }), "");
  assert.match(switchesOn("win32", { HKLM: listing({ allowManagedHooksOnly: true }) }), /allowManagedHooksOnly.*HKLM/);
});

test("a plist that locks hooks to plugins stops those in settings, and not the plugin's", () => {
  const outputs = { plist: '{"strictPluginOnlyCustomization":true}' };
  assert.match(switchesOn("darwin", outputs), /strictPluginOnlyCustomization.*claudecode\.plist/);
  assert.equal(switchesOn("darwin", outputs, "smelltest@smelltest"), "");
});

test("where only managed hooks run, so does a plugin that the policy enables", () => {
  const outputs = { plist: '{"allowManagedHooksOnly":true,"enabledPlugins":{"smelltest@ours":true}}' };
  assert.equal(switchesOn("darwin", outputs, "smelltest@ours"), "");
  assert.match(switchesOn("darwin", outputs, "smelltest@smelltest"), /allowManagedHooksOnly/);
});
