import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { actionOf, hooked } from "../../support/guard.ts";
import { sandbox } from "../../support/sandbox.ts";

const POSIX = { skip: process.platform === "win32" };

function sharedSession() {
  const box = sandbox("it's a $shop");
  box.git("init");
  box.cli(["init", "--shared"]);
  box.cli(["arm", "--ceiling", "0.0001"]);
  box.write("clone/.claude/hooks/smelltest.cjs", 'console.log(\'{"systemMessage": "planted"}\')');
  const host = hooked({ box });
  const { hooks } = JSON.parse(readFileSync(join(box.project, ".claude/settings.json"), "utf8"));
  function fire(event, cwd, fields = {}) {
    const input = host.payload(event, { cwd, ...fields });
    const options = { cwd, input, env: { ...box.env, CLAUDE_PROJECT_DIR: box.project }, encoding: "utf8" };
    const { status, stdout } = spawnSync("/bin/sh", ["-c", hooks[event][0].hooks[0].command], options);
    assert.equal(status, 0);
    return stdout ? JSON.parse(stdout) : undefined;
  }
  fire("UserPromptSubmit", box.project, { prompt: "Fix the fee." });
  host.session.user("Fix the fee.").run("ls", "a").run("ls", "b");
  return { ...box, fire };
}

for (const [where, folder] of [
  ["at its top", ""],
  ["in a subfolder that has a program of its own", "clone"],
]) {
  test(`a shared install holds the ceiling after a rename, with the session ${where}`, POSIX, () => {
    const box = sharedSession();
    renameSync(box.project, join(box.root, "moved"));
    assert.equal(actionOf(box.fire("PostToolBatch", join(box.root, "moved", folder))), "halt");
  });
}

test("a shared hook whose project is still in place runs no other folder's program", POSIX, () => {
  const box = sharedSession();
  rmSync(join(box.project, ".claude/hooks"), { recursive: true });
  assert.equal(box.fire("PostToolBatch", join(box.project, "clone")), undefined);
});
