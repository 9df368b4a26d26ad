import assert from "node:assert/strict";
import { chmodSync, existsSync, lstatSync, mkdirSync, readdirSync, readFileSync, statSync, symlinkSync } from "node:fs";
import { delimiter, join } from "node:path";
import { test } from "node:test";
import { decodeText } from "../../../src/io/fs/text-file.ts";
import { installedBundleOf } from "../../../src/io/install/hook-entry.ts";
import { filesOf } from "../../../src/io/process/programs.ts";
import { BIN, sandbox } from "../../support/sandbox.ts";

const LOCAL = ".claude/settings.local.json";
const POSIX = { skip: process.platform === "win32" };
const PLAIN = '{\n  "model": "café"\n}\n';

function repository(name = "my shop") {
  const box = sandbox(name);
  box.git("init");
  function ok(words, options) {
    const run = box.cli(words.split(" "), options);
    assert.equal(run.status, 0, run.stderr);
    return run;
  }
  const read = (path) => readFileSync(join(box.project, path));
  return { ...box, ok, read, untracked: () => box.git("status", "--porcelain", "-uall").match(/\.claude\S+/g) ?? [] };
}

test("init wires a private copy, stays out of git status, and uninstall leaves no trace", () => {
  const box = repository();
  const exclude = box.read(".git/info/exclude");
  mkdirSync(join(box.project, "src"));
  box.ok("init", { cwd: join(box.project, "src") });
  const wired = box.read(LOCAL);
  const { hooks } = JSON.parse(wired);
  assert.deepEqual(Object.keys(hooks), ["UserPromptSubmit", "PostToolBatch", "Stop"]);
  const [hook, copy] = [hooks.Stop[0].hooks[0], join(box.state, "bin", "smelltest.cjs")];
  assert.deepEqual([installedBundleOf(hook), hook.timeout], [copy, 30]);
  const [copied, built] = [copy, BIN].map((launcher) => filesOf(launcher).map((path) => readFileSync(path, "utf8")));
  assert.ok(copied.every((text, index) => text === built[index]));
  assert.equal(readdirSync(join(box.project, ".claude/commands")).length, 3);
  assert.deepEqual(box.untracked(), []);

  assert.match(box.ok("init").stdout, /already set up/);
  assert.deepEqual(box.read(LOCAL), wired);
  box.ok("uninstall");
  assert.deepEqual(readdirSync(box.project).sort(), [".git", "src"]);
  assert.deepEqual(box.read(".git/info/exclude"), exclude);
  assert.match(box.ok("uninstall").stdout, /Nothing to take out/);
});

for (const [name, content, complaint = /^$/] of [
  ["a BOM and CRLF", `\ufeff${PLAIN.replaceAll("\n", "\r\n")}`],
  ["UTF-16 from PowerShell", Buffer.from(`\ufeff${PLAIN}`, "utf16le")],
  ["nothing in them", ""],
  ["empty lists", '{ "hooks": { "Stop": [ ] } }'],
  ["a comment", `// mine\n${PLAIN}`, /will\s+not\s+run\s+yet.*comment\s+on\s+line\s+1/s],
]) {
  test(`settings with ${name} are wired, and restored to the byte`, () => {
    const box = repository();
    box.write(LOCAL, content);
    assert.match(box.ok("init").stderr, complaint);
    const [before, after] = [decodeText(Buffer.from(content)), decodeText(box.read(LOCAL))];
    assert.deepEqual([after.encoding, after.bom], [before.encoding, before.bom]);
    assert.match(after.text, /PostToolBatch/);
    box.ok("init");
    box.ok("uninstall");
    assert.deepEqual(box.read(LOCAL), Buffer.from(content));
  });
}

test("what the user added after init outlives uninstall, and so does their own /smell", () => {
  const box = repository();
  box.write(".claude/commands/smell.md", "Mine.");
  assert.match(box.ok("init").stdout, /your\s+own\s+file/);
  box.write(LOCAL, JSON.stringify({ ...JSON.parse(box.read(LOCAL)), model: "opus" }));
  box.ok("uninstall");
  assert.equal(String(box.read(LOCAL)), '{"model":"opus"}');
  assert.equal(String(box.read(".claude/commands/smell.md")), "Mine.");
});

test("settings that cannot be parsed or decoded are left untouched, and nothing else is written", () => {
  for (const content of ['{\n"a": ', '{"hooks": []}', Buffer.from(PLAIN, "latin1")]) {
    const box = repository();
    const path = box.write(LOCAL, content);
    const { status, stderr } = box.cli(["init"]);
    assert.deepEqual([status, stderr.includes(path)], [2, true]);
    assert.deepEqual(box.read(LOCAL), Buffer.from(content));
    assert.deepEqual([readdirSync(join(box.project, ".claude")), readdirSync(box.home)], [["settings.local.json"], []]);
  }
});

test("a client that is too old is refused, with the reason", POSIX, () => {
  const box = repository();
  chmodSync(box.write("../bin/claude", "#!/bin/sh\necho '2.1.50 (Claude Code)'\n"), 0o755);
  const { status, stderr } = box.cli(["init"], { env: { PATH: join(box.root, "bin") + delimiter + box.env.PATH } });
  assert.equal(status, 2);
  assert.match(stderr, /2\.1\.50 is too old.*2\.1\.139/);
  assert.deepEqual(readdirSync(box.project), [".git"]);
});

test("--global writes through a link and keeps the file's mode, and only --global takes it out", POSIX, () => {
  const box = repository();
  const [target, link] = [box.write("../dotfiles/claude.json", PLAIN), join(box.root, "config/settings.json")];
  chmodSync(target, 0o600);
  mkdirSync(join(box.root, "config"));
  symlinkSync(target, link);
  const options = { env: { CLAUDE_CONFIG_DIR: join(box.root, "config") } };
  box.ok("init --global", options);
  assert.deepEqual([lstatSync(link).isSymbolicLink(), statSync(target).mode & 0o777], [true, 0o600]);
  assert.match(box.ok("uninstall", options).stdout, /Still wired.*uninstall --global/s);
  assert.match(readFileSync(target, "utf8"), /PostToolBatch/);
  box.ok("uninstall --global", options);
  assert.equal(readFileSync(link, "utf8"), PLAIN);
});

test("--project means that very folder, and --arm arms it", () => {
  const box = repository();
  mkdirSync(join(box.project, "[web]"));
  box.ok("init --project [web] --arm");
  assert.deepEqual([existsSync(join(box.project, "[web]", LOCAL)), box.untracked()], [true, []]);
  assert.equal(JSON.parse(box.cli(["status", "--json"], { cwd: join(box.project, "[web]") }).stdout).armed, true);
  assert.equal(box.cli(["init", "--project", "missing"]).status, 2);
  assert.equal(box.cli(["init", "--global", "--shared"]).status, 2);
});

test("--shared holds nothing of this machine, shows in git status, and outlives a personal install", () => {
  const box = repository();
  box.ok("init");
  box.ok("init --shared");
  const commands = ["smell-extend", "smell-loop", "smell"].map((name) => `.claude/commands/${name}.md`);
  const program = ["batch.cjs", "cjs", "main.cjs", "page.cjs", "prompt.cjs", "spend.cjs", "stop.cjs"].map(
    (end) => `.claude/hooks/smelltest.${end}`,
  );
  const files = [...commands, ...program, ".claude/settings.json"];
  assert.deepEqual(box.untracked(), files);
  assert.doesNotMatch(String(box.read(".claude/settings.json")), /smelltest-|my shop/);
  box.ok("uninstall");
  assert.deepEqual(box.untracked(), files);
  box.ok("uninstall", { env: { SMELLTEST_HOME: join(box.root, "teammate") } });
  assert.deepEqual(box.untracked(), files);
  box.ok("uninstall --shared");
  assert.deepEqual(readdirSync(box.project), [".git"]);
});

test("--shared says so when git would ignore its files", () => {
  const box = repository();
  box.write(".gitignore", "*.cjs\n");
  assert.match(box.ok("init --shared").stdout, /git ignores.*smelltest\.cjs.*git\s+add\s+-f/s);
});
