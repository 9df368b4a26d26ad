import assert from "node:assert/strict";
import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { sandbox } from "../../support/sandbox.ts";

const LOCAL = ".claude/settings.local.json";
const SETTINGS = '{ "env": { "API_TOKEN": "not-for-git" } }\n';

/** A repository whose settings hold a key. `renaming(code)` runs the code before each of the command's renames. */
function repository() {
  const box = sandbox();
  box.git("init");
  box.write(".gitignore", "settings.local.json\n!*.tmp\n");
  function renaming(code) {
    const preload = box.write(
      "../preload.cjs",
      `const fs = require("node:fs"), rename = fs.renameSync, tries = {};
      const refuse = (code) => { throw Object.assign(new Error(code), { code }); };
      fs.renameSync = (from, to) => { const attempt = (tries[to] = (tries[to] ?? 0) + 1); ${code}; rename(from, to); };`,
    );
    return { env: { NODE_OPTIONS: `--require ${JSON.stringify(preload)}` } };
  }
  function staged() {
    box.git("add", "-A");
    return box.git("diff", "--cached");
  }
  const drafts = (folder) => readdirSync(join(box.project, folder)).filter((name) => name.endsWith(".tmp"));
  return { ...box, renaming, staged, drafts };
}

const KILL = 'if (to.endsWith("settings.local.json")) process.kill(process.pid, "SIGKILL")';

for (const command of ["init", "uninstall"]) {
  test(`a killed ${command} leaves no key that git would add, and the next run clears up`, () => {
    const box = repository();
    box.write(LOCAL, SETTINGS);
    if (command === "uninstall") box.cli(["init"]);
    assert.notEqual(box.cli([command], box.renaming(KILL)).status, 0);
    assert.equal(box.drafts(".claude").length, 1);
    assert.doesNotMatch(box.staged(), /not-for-git/);
    assert.equal(box.cli([command]).status, 0);
    assert.deepEqual(box.drafts(".claude"), []);
  });

  test(`${command} removes the copy that an earlier release left, and no file of the user's`, () => {
    const box = repository();
    box.cli(["init"]);
    for (const name of ["settings.local.json.4242.tmp", "settings.json.1.tmp", "notes.4242.tmp"])
      box.write(`.claude/${name}`, SETTINGS);
    const { stdout } = box.cli([command]);
    assert.deepEqual(box.drafts(".claude"), ["notes.4242.tmp"]);
    if (command === "init") assert.match(stdout, /Removed.*4242\.tmp.*change\s+any\s+key/s);
  });
}

test("the draft of linked settings is hidden where the link leads", { skip: process.platform === "win32" }, () => {
  const box = repository();
  mkdirSync(join(box.project, ".claude"));
  symlinkSync(box.write("dotfiles/settings.local.json", SETTINGS), join(box.project, LOCAL));
  box.cli(["init"], box.renaming(KILL));
  assert.equal(box.drafts("dotfiles").length, 1);
  assert.doesNotMatch(box.staged(), /not-for-git/);
});

test("settings and state are written though each file is briefly held open", () => {
  const box = repository();
  const { status, stderr } = box.cli(
    ["init"],
    box.renaming('if (attempt < 3) refuse(attempt < 2 ? "EPERM" : "EBUSY")'),
  );
  assert.equal(status, 0, stderr);
  assert.match(readFileSync(join(box.project, LOCAL), "utf8"), /PostToolBatch/);
  assert.ok(existsSync(join(box.state, "bin", "smelltest.cjs")));
});

test("settings that stay held open are named, left whole, and get no draft beside them", () => {
  const box = repository();
  const path = box.write(LOCAL, SETTINGS);
  const { status, stderr } = box.cli(["init"], box.renaming('if (to.endsWith("settings.local.json")) refuse("EPERM")'));
  assert.deepEqual([status, readFileSync(path, "utf8"), box.drafts(".claude")], [2, SETTINGS, []]);
  assert.match(stderr, /Cannot write.*settings\.local\.json: EPERM/s);
});
