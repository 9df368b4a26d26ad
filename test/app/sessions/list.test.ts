import assert from "node:assert/strict";
import { mkdirSync, symlinkSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { allSessions, projectSessions, sessionsUnder } from "../../../src/app/sessions/list.ts";
import { folderNameOf, sessionsFolder } from "../../../src/hosts/claude-code/sessions/list.ts";
import { findProject, useProjectFolder } from "../../../src/io/project/find-project.ts";
import { mainCheckout } from "../../../src/io/project/worktrees.ts";
import { UsageError } from "../../../src/kernel/model/usage-error.ts";
import { sandbox } from "../../support/sandbox.ts";
import { story } from "../../support/story.ts";

function machine(name = "app") {
  const box = sandbox(name);
  Object.assign(process.env, { HOME: box.home, USERPROFILE: box.home, CLAUDE_CONFIG_DIR: join(box.root, "config") });
  useProjectFolder(undefined);
  box.git("init");
  let seconds = 1_000_000;
  function started(id, cwd, { prompt = "Go.", keptUnder = cwd } = {}) {
    const queued = `${JSON.stringify({ type: "queue-operation", content: prompt })}\n`;
    const path = box.write(join(sessionsFolder(keptUnder), `${id}.jsonl`), queued + story({ cwd, prompt }).jsonl());
    seconds += 1;
    utimesSync(path, seconds, seconds);
  }
  return { ...box, started, found: (project = box.project) => projectSessions(project).map(({ id }) => id) };
}

test("the project is the same from a subfolder, through a link, and in a hook that has left it", () => {
  const box = machine();
  box.write("src/deep/.claude/settings.json", "{}");
  symlinkSync(box.project, join(box.root, "link"), "junction");
  assert.equal(findProject(join(box.project, "src/deep")), box.project);
  assert.equal(findProject(join(box.root, "link/src")), box.project);
  useProjectFolder(join(box.project, "src"));
  assert.equal(findProject(box.home), box.project);
});

test("neither ~/.claude nor a dotfiles repository makes the home folder the project", () => {
  const { home } = machine();
  for (const folder of [".claude", ".git", "notes/drafts", "site/.claude", "site/css"])
    mkdirSync(join(home, folder), { recursive: true });
  assert.equal(findProject(join(home, "notes/drafts")), join(home, "notes/drafts"));
  assert.equal(findProject(join(home, "site/css")), join(home, "site"));
});

test("a project has the sessions of its subfolders, newest first, and none of a neighbour's", () => {
  const box = machine();
  box.write("vendor/lib/.git/HEAD", "");
  box.started("top", box.project);
  box.started("sub", join(box.project, "2"), { prompt: `"cwd":"/elsewhere" ${"long ".repeat(5000)}` });
  box.started("neighbour", `${box.project}-2`);
  box.started("nested", join(box.project, "vendor", "lib"));
  assert.deepEqual(box.found(), ["sub", "top"]);
  assert.deepEqual(box.found(`${box.project}-2`), ["neighbour"]);
  assert.equal(allSessions().length, 4);
});

test("projects whose names the client cannot tell apart keep their own sessions", () => {
  const box = machine("日本");
  box.started("ours", box.project);
  box.started("theirs", join(box.root, "中国"));
  assert.equal(folderNameOf(box.project), folderNameOf(join(box.root, "中国")));
  assert.deepEqual(box.found(), ["ours"]);
});

test("sessions that were moved along with their project are found", () => {
  const box = machine();
  box.started("moved", "/old/place", { keptUnder: box.project });
  assert.deepEqual(box.found(), ["moved"]);
});

test("a checkout has the sessions of its worktrees, present or removed", () => {
  const box = machine();
  const worktree = join(box.root, "feature");
  box.git("commit", "--allow-empty", "-m", "Start");
  box.git("worktree", "add", worktree);
  box.started("main", box.project);
  box.started("linked", worktree);
  box.started("removed", join(box.project, ".claude", "worktrees", "gone"));
  assert.equal(mainCheckout(worktree), box.project);
  assert.deepEqual(box.found(), ["removed", "linked", "main"]);
  assert.deepEqual(box.found(worktree), ["linked"]);
});

test("a named folder is searched at any depth, without subagents", () => {
  const box = machine();
  for (const path of ["a/b/one.jsonl", "a/b/one/subagents/x.jsonl", "a/agent-1.jsonl", "a/notes.md"])
    box.write(path, "{}");
  assert.deepEqual(
    sessionsUnder(box.project).map(({ id, size }) => [id, size]),
    [["one", 2]],
  );
  assert.throws(() => sessionsUnder(join(box.project, "missing")), UsageError);
});

test("a folder that cannot be read is an error, not an empty list", { skip: process.platform === "win32" }, () => {
  const box = machine();
  assert.deepEqual(box.found(), []);
  box.started("other", box.home);
  symlinkSync(sessionsFolder(box.project), sessionsFolder(box.project));
  assert.throws(box.found, /Cannot read the folder .*ELOOP/);
});
