import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { ownEntry, WIRED_EVENTS } from "../../../src/hosts/claude-code/install/entries.ts";
import { ROOT, sandbox, tempDir } from "../../support/sandbox.ts";

const POSIX = { skip: process.platform === "win32" };
const LOCAL = ".claude/settings.local.json";
const COPILOT_STOP = {
  hook_event_name: "Stop",
  session_id: "s",
  timestamp: "2026-01-01T00:00:00Z",
  stop_reason: "end_turn",
};

function installed(...flags) {
  const box = sandbox();
  box.git("init");
  const state = join(box.root, `it's "my" $(state) \`x\``);
  const cli = (...words) => box.cli(words, { env: { SMELLTEST_HOME: state } });
  assert.equal(cli("init", ...flags).status, 0);
  const env = { ...box.env, TMPDIR: tempDir(), CLAUDE_CODE_SESSION_ID: "s" };
  const shell = (line, payload = {}) =>
    spawnSync("/bin/sh", ["-c", line], { cwd: box.project, env, input: JSON.stringify(payload), encoding: "utf8" });
  return { ...box, cli, shell, bin: (name) => join(state, "bin", name) };
}

const settingsIn = (path) => JSON.parse(readFileSync(path, "utf8"));
const hooksIn = (path) => Object.values(settingsIn(path).hooks).map(([group]) => group.hooks[0]);

test("every entry gives Copilot CLI a command that does nothing, in both its shells", POSIX, () => {
  const box = installed();
  box.cli("init", "--shared");
  box.cli("init", "--global");
  const files = [LOCAL, ".claude/settings.json", "../home/.claude/settings.json"].map((path) =>
    join(box.project, path),
  );
  const hooks = [...files, join(ROOT, "hooks/hooks.json")].flatMap(hooksIn);
  for (const { bash, powershell } of [...hooks, ownEntry("smelltest.cjs", "win32")])
    assert.deepEqual([bash, powershell], ["exit 0", "exit 0"]);
});

test("the launcher does nothing for a client that drops its arguments", POSIX, () => {
  const { status, stdout, stderr } = spawnSync(installed().bin("run-node"), {
    input: '{"a": 1, "b": 2}',
    encoding: "utf8",
  });
  assert.deepEqual([status, stdout, stderr], [0, "", ""]);
});

test("a payload from Copilot CLI gets no answer, and does not count as the hook firing", () => {
  const box = sandbox();
  assert.equal(box.cli(["hook"], { input: JSON.stringify(COPILOT_STOP) }).stdout, "");
  assert.equal(existsSync(join(box.state, "health")), false);
});

for (const name of ["run-node", "smelltest.cjs"]) {
  test(`a missing ${name} is named once, whatever doctor saw first`, POSIX, () => {
    const box = installed();
    rmSync(box.bin(name));
    assert.equal(box.cli("doctor").status, 1);
    const [first, ...later] = hooksIn(join(box.project, LOCAL)).map(({ command }) => box.shell(command));
    assert.match(JSON.parse(first.stdout).systemMessage, /init again/);
    for (const { status, stdout, stderr } of later) assert.deepEqual([status, stdout, stderr], [0, "", ""]);
  });

  test(`a damaged ${name} does not exit with the status that blocks`, POSIX, () => {
    const box = installed();
    box.write(box.bin(name), "if ( '");
    assert.equal(box.shell(hooksIn(join(box.project, LOCAL))[0].command).status, 1);
  });
}

const RELEASED = {
  POSIX: (box) => ({ command: box.bin("run-node"), args: [box.bin("smelltest.cjs"), "hook"] }),
  Windows: (box) => ({ command: process.execPath, args: [box.bin("smelltest.cjs"), "hook"] }),
  shared: () => ({ command: `node "\${CLAUDE_PROJECT_DIR}/.claude/hooks/smelltest.cjs" hook; exit 0` }),
};

for (const [kind, entryFor] of Object.entries(RELEASED)) {
  test(`the first release's ${kind} entry works, is upgraded where it stands, and is uninstalled`, POSIX, () => {
    const [file, ...flags] = kind === "shared" ? [".claude/settings.json", "--shared"] : [LOCAL];
    const box = installed(...flags);
    const [current] = hooksIn(join(box.project, file));
    const theirs = { hooks: [{ type: "command", command: "true" }] };
    const settingsWith = (...groups) => ({ hooks: Object.fromEntries(WIRED_EVENTS.map((event) => [event, groups])) });
    const released = JSON.stringify(
      settingsWith({ hooks: [{ type: "command", ...entryFor(box), timeout: 90 }] }, theirs),
    );
    const path = box.write(file, released);
    assert.match(box.cli("doctor").stdout, /caught a sample.*same build/s);
    box.cli("init", ...flags);
    assert.deepEqual(settingsIn(path), settingsWith({ hooks: [{ ...current, timeout: 90 }] }, theirs));
    assert.match(box.cli("doctor").stdout, /caught a sample.*same build/s);
    box.write(file, released);
    box.cli("uninstall", ...flags);
    assert.deepEqual(settingsIn(path), settingsWith(theirs));
  });
}

test("under a second account, a command finds the state folder from the entry that init wrote", () => {
  const box = sandbox("it's mine");
  box.cli(["init"]);
  box.cli(["arm"], { env: { CLAUDE_CONFIG_DIR: join(box.root, "second") } });
  assert.deepEqual([existsSync(join(box.state, "armed")), existsSync(join(box.root, "second"))], [true, false]);
});
