import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { sandbox } from "../../support/sandbox.ts";

const POSIX = { skip: process.platform === "win32" };
const LOCAL = ".claude/settings.local.json";
const INPUT = '{"session_id":"s", "note":"%s \\\\n é $HOME"}\n\n';
const own = (command) => JSON.stringify({ statusLine: { type: "command", command, padding: 2 } });

function project() {
  const box = sandbox("it's a shop");
  const read = (path = join(box.project, LOCAL)) => readFileSync(path, "utf8");
  const setting = (path) => JSON.parse(read(path)).statusLine;
  const options = { cwd: box.project, env: box.env, input: INPUT, encoding: "utf8" };
  const line = (path) => spawnSync("/bin/sh", ["-c", setting(path).command], options).stdout;
  return { ...box, read, setting, line, user: join(box.home, ".claude/settings.json") };
}

test("init --statusline wires a status line once, plain init leaves it, and uninstall takes it out", POSIX, () => {
  const box = project();
  assert.match(box.cli(["init", "--statusline"]).stdout, /^Status line: /m);
  assert.match(box.line(), /^smelltest \| no turn yet .*\n$/);
  const wired = box.read();
  assert.match(box.cli(["init", "--statusline"]).stdout, /already set up/);
  box.cli(["init"]);
  assert.equal(box.read(), wired);
  box.cli(["uninstall"]);
  assert.equal(existsSync(join(box.project, ".claude")), false);
});

test("the user's status line gets the same input and shows first, even if smelltest is damaged or gone", POSIX, () => {
  const box = project();
  box.write(LOCAL, own("cat > seen; case x in x) printf '\\033[1mmine\\033[0m\\ntwo';; esac; exit 0 # it's mine"));
  box.cli(["init", "--statusline"]);
  const theirs = "\x1b[1mmine\x1b[0m\ntwo\n";
  assert.equal(box.line().replace(/^smelltest \| .*\n/m, "ours"), `${theirs}ours`);
  assert.deepEqual([box.read(join(box.project, "seen")), box.setting().padding], [INPUT, 2]);
  box.write(join(box.state, "bin/smelltest.cjs"), "console.log('noise'); process.exit(1)");
  assert.equal(box.line(), theirs);
  rmSync(box.state, { recursive: true });
  assert.equal(box.line(), theirs);
});

test("uninstall restores the user's status line byte for byte, with or without the state folder", () => {
  const box = project();
  const text = '\ufeff{\r\n\t"statusLine" : {"command":"echo \\u0027a\\/b\\u0027", "type":"command"}\r\n}';
  box.write(LOCAL, text);
  for (const args of [["init"], ["init", "--statusline"], ["init", "--statusline"], ["uninstall"]]) box.cli(args);
  assert.equal(box.read(), text);
  box.cli(["init", "--statusline"]);
  assert.equal(box.read().split("echo \\u0027a").length, 2);
  rmSync(box.state, { recursive: true });
  box.cli(["uninstall"]);
  assert.equal(box.read(), text);
});

test("a status line from other settings is copied, doctor notices when it changes, and init follows", POSIX, () => {
  const box = project();
  box.write(box.user, own("echo mine"));
  box.cli(["init", "--statusline"]);
  assert.match(box.line(), /^mine\nsmelltest \| /);
  assert.deepEqual([box.read(box.user), box.setting().padding], [own("echo mine"), 2]);
  box.write(".claude/settings.json", own("echo team"));
  assert.match(box.cli(["doctor"]).stdout, /copy\s+of\s+your\s+status\s+line/);
  box.cli(["init", "--statusline"]);
  assert.match(box.line(), /^team\nsmelltest \| /);
  box.cli(["uninstall"]);
  assert.equal(existsSync(join(box.project, LOCAL)), false);
});

test("a global status line is not wired twice, and init says when a project's own hides it", POSIX, () => {
  const box = project();
  box.write(box.user, own("echo mine"));
  box.cli(["init", "--global", "--statusline"]);
  assert.match(box.line(box.user), /^mine\nsmelltest \| /);
  box.cli(["init", "--statusline"]);
  assert.equal(box.setting(), undefined);
  box.write(".claude/settings.json", own("echo team"));
  assert.match(box.cli(["init", "--global", "--statusline"]).stdout, /hides\s.*init --statusline/s);
  box.cli(["uninstall", "--global"]);
  assert.equal(box.read(box.user), own("echo mine"));
});

test("a status line that already runs smelltest is the user's own, and stays", () => {
  const box = project();
  box.write(LOCAL, own("smelltest statusline"));
  box.cli(["init", "--statusline"]);
  assert.equal(box.setting().command, "smelltest statusline");
  box.cli(["uninstall"]);
  assert.equal(box.read(), own("smelltest statusline"));
});

test("--statusline changes nothing for the team, for another agent, or over a setting with no command", () => {
  const box = project();
  box.write(LOCAL, '{"statusLine":"x"}');
  for (const flags of [["--shared"], ["--host", "codex"], []])
    assert.equal(box.cli(["init", "--statusline", ...flags]).status, 2);
  assert.deepEqual([box.read(), existsSync(box.state)], ['{"statusLine":"x"}', false]);
});
