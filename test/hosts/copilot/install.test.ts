import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { installer } from "../../../src/hosts/copilot/install/index.ts";
import { installedBundleOf } from "../../../src/io/install/hook-entry.ts";
import { personalEntry } from "../../../src/io/install/personal-entry.ts";
import { sandbox } from "../../support/sandbox.ts";

function repository() {
  const box = sandbox();
  box.git("init");
  process.env.COPILOT_HOME = join(box.home, ".copilot");
  return box;
}

test("init for Copilot CLI stays out of git status and grants no trust, and uninstall leaves nothing", () => {
  const box = repository();
  assert.match(box.cli(["init", "--host", "copilot"]).stderr, /trust/);
  assert.deepEqual([box.git("status", "--short"), existsSync(process.env.COPILOT_HOME)], ["", false]);
  assert.equal(box.cli(["uninstall"]).status, 0);
  assert.equal(existsSync(join(box.project, ".github")), false);
});

test("each thing that keeps Copilot CLI from running the hooks is named", () => {
  const box = repository();
  const plan = installer.plan("local", box.project);
  box.write(plan.settings, plan.editor.add("", join(box.state, "bin/smelltest.cjs")));
  const obstacles = () => installer.advise(plan, box.project, undefined).obstacles.map(({ detail }) => detail);
  const trust = (folder) =>
    box.write(join(box.home, ".copilot/config.json"), `// Managed.\n${JSON.stringify({ trustedFolders: [folder] })}`);

  trust(box.project.slice(0, -1));
  assert.match(obstacles().join(), /trust/);
  trust(box.root);
  assert.deepEqual(obstacles(), []);
  box.write(plan.settings, `\ufeff${readFileSync(plan.settings, "utf8")}`);
  box.write(".claude/settings.json", '{ "disableAllHooks": true }');
  assert.match(obstacles().join(), /byte order mark.*disableAllHooks/);
});

test("a PowerShell entry is known again, with quotes in its path", () => {
  const program = "C:\\Users\\O'Neil \u2019s\\bin\\smelltest.cjs";
  const entry = personalEntry(program, { words: ["hook", "--host", "copilot"], mustExitZero: true }, "win32");
  assert.equal(installedBundleOf(entry), program);
});
