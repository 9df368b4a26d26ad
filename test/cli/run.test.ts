import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { closeSync, existsSync, openSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { parseArgs } from "../../src/cli/args.ts";
import { loadCommand } from "../../src/cli/load.ts";
import { COMMAND_NAMES } from "../../src/cli/table.ts";
import { folderNameOf } from "../../src/hosts/claude-code/sessions/list.ts";
import { VERSION } from "../../src/kernel/version.ts";
import { commandHelp } from "../../src/report/help.ts";
import { PLAIN } from "../../src/report/paint.ts";
import { BIN, ROOT, sandbox } from "../support/sandbox.ts";
import { story } from "../support/story.ts";

const box = sandbox();
const tooWide = (lines) => lines.filter((line) => line.length > 80);

test("every command is in the table, the overview and the manual, with each of its flags", async () => {
  const files = readdirSync(join(ROOT, "src/cli/commands")).map((file) => file.replace(".ts", ""));
  assert.deepEqual([...COMMAND_NAMES].sort(), files.sort());
  const overview = box.cli(["--help"]).stdout;
  assert.deepEqual(tooWide(overview.split("\n")), []);
  const sections = readFileSync(join(ROOT, "docs/commands.md"), "utf8").split("\n## ");
  for (const name of COMMAND_NAMES) {
    const command = await loadCommand(name);
    const section = sections.find((text) => text.split("\n")[0].includes(`\`${name}`));
    assert.ok(section && overview.includes(`\n  ${name} `), name);
    for (const flag of Object.keys(command.flags)) assert.ok(section.includes(`\`--${flag}`), `${name} --${flag}`);
    assert.ok(command.examples.length > 0, name);
    assert.deepEqual(tooWide(commandHelp(name, command, PLAIN)), []);
  }
});

test("help and the version answer however they are asked for, and change nothing", () => {
  for (const words of [
    ["init", "--help"],
    ["help", "init"],
    ["init", "--arm", "-h"],
  ])
    assert.match(box.cli(words).stdout, /^Usage: smelltest init.*--shared.*Examples:/s);
  assert.match(box.cli(["hook", "--help"]).stdout, /^Usage: smelltest hook/);
  assert.equal(box.cli(["--version"]).stdout, `${VERSION}\n`);
  assert.deepEqual([...readdirSync(box.project), ...readdirSync(box.home)], []);
});

test("wrong usage exits 2 with a suggestion, and prints nothing on stdout", () => {
  for (const [words, message] of [
    ["histroy", "Did you mean history?"],
    ["install", "Did you mean init?"],
    ["--jsno", "Did you mean --json?"],
    ["--json spend", "Did you mean smelltest spend --json?"],
    ["init global", "Did you mean --global?"],
    ["a.jsonl", "Did you mean check --transcript a.jsonl?"],
    ["--transcript --json", "--transcript needs a value"],
    ["--session=", "--session needs a value"],
    ["--json=no", "--json takes no value"],
    ["--constructor", "no flag --constructor"],
    ["extend", "extend needs USD"],
    ["--latest --session a", "only one of --latest and --session"],
    ["--transcript .", "is a folder"],
    ["\x1b[2Jwipe", 'no command "wipe"'],
  ]) {
    const { status, stdout, stderr } = box.cli(words.split(" "));
    assert.deepEqual([status, stdout], [2, ""], words);
    assert.ok(stderr.includes(message), stderr);
  }
});

test("a value may follow an equals sign or look like a negative number", () => {
  const command = { flags: { a: { value: "A" }, b: { value: "B" } }, positionals: ["P"] };
  const args = parseArgs("x", command, ["--a=b=c", "--b", "-5", "--", "--p"]);
  assert.deepEqual([args.value("a"), args.value("b"), args.positionals], ["b=c", "-5", ["--p"]]);
});

test("with no session it says where it looked, and an id may be shortened", () => {
  const own = sandbox();
  const plant = (cwd, sessionId) =>
    own.write(
      join(own.home, ".claude/projects", folderNameOf(cwd), `${sessionId}.jsonl`),
      story({ cwd, sessionId }).say("Hello.").jsonl(),
    );
  plant(`${own.project}-2`, "abc1");
  const { status, stderr } = own.cli([]);
  assert.equal(status, 2);
  assert.ok(stderr.includes(`${folderNameOf(own.project)}\n`) && / demo\n$/.test(stderr), stderr);

  plant(own.project, "abd1");
  plant(own.project, "abd2");
  assert.equal(JSON.parse(own.cli(["--json", "--session", "abc"]).stdout).sessionId, "abc1");
  assert.match(own.cli(["--session", "abd"]).stderr, /2 session ids start with "abd"/);
});

function longReport() {
  const session = story();
  for (let turn = 0; turn < 1500; turn++)
    session.user("Again.").run("pytest", "1 failed in 1s", 1).say("All tests pass.");
  return ["--json", "--transcript", box.write(join(box.root, "long.jsonl"), session.jsonl())];
}

test("a long report arrives whole, and a reader that leaves early changes neither stderr nor the status", async () => {
  const words = longReport();
  assert.equal(JSON.parse(box.cli(words).stdout).turns, 1500);
  const child = spawn(process.execPath, [BIN, ...words], { cwd: box.project, env: box.env });
  child.stdout.once("data", () => child.stdout.destroy());
  const [errors, [status]] = await Promise.all([child.stderr.toArray(), once(child, "close")]);
  assert.deepEqual([errors.join(""), status], ["", 1]);
});

test("output that cannot be written exits 2", { skip: !existsSync("/dev/full") }, () => {
  const full = openSync("/dev/full", "w");
  const { status, stderr } = box.cli(["--version"], { stdio: ["ignore", full, "pipe"] });
  closeSync(full);
  assert.equal(status, 2);
  assert.match(stderr, /ENOSPC/);
});
