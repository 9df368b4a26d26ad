import assert from "node:assert/strict";
import { readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { hooked } from "../../support/guard.ts";

const [SHARED, LOCAL] = [".claude/settings.json", ".claude/settings.local.json"];
const KEYED = '{ "env": { "API_KEY": "not-for-copying" } }';

function installed(...flags) {
  const host = hooked();
  host.git("init");
  host.cli(["init", ...flags]);
  host.git("add", "-A");
  host.git("commit", "--allow-empty", "-m", "Start");
  host.prompt();
  return host;
}

const written = (path, text) => (host) => host.session.write(host.write(path, text), text);
const byShell = (command, path, text) => (host) => {
  if (text === undefined) rmSync(join(host.project, path), { recursive: true });
  else host.write(path, text);
  host.session.run(command);
};

for (const [warns, name, flags, act] of [
  [true, "all hooks disabled", [], written(SHARED, '{"disableAllHooks":true}')],
  [true, "a variable set", [], written(SHARED, '{"env":{"SMELLTEST_ARMED":"0"}}')],
  [true, "a shared install emptied", ["--shared"], written(SHARED, "{}")],
  [true, "a shared install emptied by a script", ["--shared"], byShell("python3 tidy.py", SHARED, "{}")],
  [true, "a personal install written over", [], byShell(`cp base.json ${LOCAL}`, LOCAL, KEYED)],
  [true, "a personal install cleaned away", [], byShell("git clean -fdx", ".claude")],
  [true, "the folder removed", [], byShell("rm -rf .claude", ".claude")],
  [false, "other settings written", [], written(SHARED, KEYED)],
  [false, "local settings emptied that held none of it", ["--shared"], byShell(`echo '{}' > ${LOCAL}`, LOCAL, "{}")],
]) {
  test(`${name}: the hook and check both ${warns ? "warn" : "stay silent"}`, () => {
    const host = installed(...flags);
    act(host);
    assert.equal(/guard\.changed/.test(JSON.stringify(host.stop("Here is a summary.") ?? "")), warns);
    assert.equal(host.cli(["check"]).status, Number(warns));
  });
}

test("the baseline keeps nothing else of the settings", () => {
  const host = installed();
  host.write(SHARED, KEYED);
  host.prompt();
  const folder = join(host.state, "cache", "baselines");
  assert.doesNotMatch(readFileSync(join(folder, readdirSync(folder)[0]), "utf8"), /not-for-copying/);
});
