import assert from "node:assert/strict";
import { cpSync, mkdirSync, readdirSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { fileNameFor } from "../../src/io/fs/state-folder.ts";
import { sandbox } from "../support/sandbox.ts";

function project({ git = true, arm = true } = {}) {
  const box = sandbox();
  if (git) box.git("init");
  box.cli(["init"]);
  if (arm) box.cli(["arm", "--ceiling", "3"]);
  const status = (cwd, env = {}) => box.cli(["status"], { cwd, env }).stdout;
  const isArmed = (cwd, env = {}) => JSON.parse(box.cli(["status", "--json"], { cwd, env }).stdout).armed;
  return { ...box, moved: join(box.root, "moved"), status, isArmed };
}

for (const git of [true, false]) {
  const kind = git ? "a repository" : "a plain folder";

  test(`${kind} stays armed when it moves, and frees its old path`, () => {
    const box = project({ git });
    renameSync(box.project, box.moved);
    assert.equal(box.isArmed(box.moved), true);
    assert.match(box.status(box.moved), /\$3/);
    mkdirSync(box.project);
    assert.equal(box.isArmed(box.project), false);
  });

  test(`disarming a new project at the old path of ${kind} leaves the moved one armed`, () => {
    const box = project({ git });
    renameSync(box.project, box.moved);
    mkdirSync(box.project);
    box.cli(["disarm"]);
    assert.deepEqual([box.isArmed(box.moved), box.isArmed(box.project)], [true, false]);
  });

  test(`a copy of ${kind} starts armed, and is then a project of its own`, () => {
    const box = project({ git });
    cpSync(box.project, box.moved, { recursive: true });
    assert.equal(box.isArmed(box.moved), true);
    box.cli(["disarm"], { cwd: box.moved });
    assert.deepEqual([box.isArmed(box.moved), box.isArmed(box.project)], [false, true]);
  });

  test(`git status shows no mark of ${kind}`, () => {
    const box = project({ git });
    box.git("init");
    assert.doesNotMatch(box.git("status", "--short", "-uall"), /smelltest/);
  });
}

test("a clone borrows nothing through a mark that was committed", () => {
  const box = project({ git: false });
  box.git("init");
  box.git("add", "-f", ".smelltest-id");
  box.git("commit", "-m", "Add everything");
  box.git("clone", ".", box.moved);
  assert.equal(box.isArmed(box.moved), false);
});

test("a project's settings cannot name a state folder that came with it", () => {
  const box = sandbox();
  mkdirSync(join(box.project, "state/installs"), { recursive: true, mode: 0o700 });
  const hooks = [{ command: "node", args: [join(box.project, "state/bin/smelltest.cjs"), "hook"] }];
  box.write(".claude/settings.local.json", JSON.stringify({ hooks: { PostToolBatch: [{ hooks }] } }));
  box.cli(["arm"]);
  assert.deepEqual(readdirSync(join(box.project, "state")), ["installs"]);
});

test("a second account's shell disarms the project, and SMELLTEST_HOME still names another state folder", () => {
  const box = project();
  assert.equal(box.isArmed(box.project, { SMELLTEST_HOME: join(box.root, "own") }), false);
  box.cli(["disarm"], { env: { CLAUDE_CONFIG_DIR: join(box.root, "second") } });
  assert.equal(box.isArmed(box.project), false);
});

function withUnmarkedFlag() {
  const box = project({ arm: false });
  const flag = { project: box.project, armed: true, ceilingUsd: 3, at: 1 };
  box.write(join(box.state, "armed", `${fileNameFor(box.project)}.json`), JSON.stringify(flag));
  const prompt = (cwd) => {
    const payload = {
      hook_event_name: "UserPromptSubmit",
      session_id: "s",
      transcript_path: "none",
      prompt: "go",
      cwd,
    };
    return box.cli(["hook"], { cwd, input: JSON.stringify(payload) }).stdout;
  };
  return { ...box, prompt };
}

test("a flag with no mark gains one at the next prompt", () => {
  const box = withUnmarkedFlag();
  box.prompt(box.project);
  renameSync(box.project, box.moved);
  assert.equal(box.isArmed(box.moved), true);
});

test("the session and doctor say so when an unmarked folder may have left its ceiling behind", () => {
  const box = withUnmarkedFlag();
  renameSync(box.project, box.moved);
  assert.match(box.prompt(box.moved), /arm --ceiling 3/);
  assert.equal(box.cli(["doctor"], { cwd: box.moved }).status, 1);
});

test("a repository that is cloned again at the same path keeps its ceiling", () => {
  const box = project();
  rmSync(join(box.project, ".git"), { recursive: true });
  box.git("init");
  assert.equal(box.isArmed(box.project), true);
});

test("a bare folder that arm wrote nothing into stays armed when it is renamed", () => {
  const box = sandbox();
  box.cli(["arm"]);
  const cwd = join(box.root, "moved");
  renameSync(box.project, cwd);
  assert.equal(JSON.parse(box.cli(["status", "--json"], { cwd }).stdout).armed, true);
});
