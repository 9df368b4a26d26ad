import assert from "node:assert/strict";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { actionOf, hooked } from "../../support/guard.ts";
import { sandbox } from "../../support/sandbox.ts";
import { spending } from "../../support/spending.ts";

const WINDOW = { armed: true, budget: { windowCeilingUsd: 3 } };

/** A repository whose user has this config, and a way to add worktrees to it. */
function repository(config = {}) {
  const box = sandbox();
  box.write(join(box.state, "config.json"), JSON.stringify(config));
  box.git("init");
  box.git("commit", "--allow-empty", "-m", "Start");
  function worktree(path, from = box.project) {
    const folder = join(box.project, path);
    box.git("-C", from, "worktree", "add", "--detach", folder);
    return folder;
  }
  return { ...box, worktree };
}

/** One call at $2.10 in each folder, and whether its prompt was let through. */
const callsIn = (box, folders) => folders.map((folder) => spending(box, folder).call(2.1));

test("the window ceiling holds across worktrees, wherever they are", () => {
  const box = repository(WINDOW);
  const folders = [".claude/worktrees/a", "../b", "../c"].map((path) => box.worktree(path));
  assert.deepEqual(callsIn(box, [...folders, box.project]), [true, true, false, false]);
});

test("the window ceiling holds across the worktrees of a bare repository", () => {
  const box = repository(WINDOW);
  const bare = join(box.root, "shop.git");
  box.git("clone", "--bare", ".", bare);
  const folders = ["../a", "../b", "../c"].map((path) => box.worktree(path, bare));
  assert.deepEqual(callsIn(box, folders), [true, true, false]);
});

test("a config that was never committed holds in a worktree too", () => {
  const box = repository();
  box.write(".smelltest/config.json", JSON.stringify(WINDOW));
  const folders = ["../a", "../b", "../c"].map((path) => box.worktree(path));
  assert.deepEqual(callsIn(box, folders), [true, true, false]);
});

test("a worktree's window counts what the main checkout spent without the hooks", () => {
  const box = repository(WINDOW);
  const folder = box.worktree("../a");
  spending(box).spend(4);
  assert.equal(box.cli(["spend", "--ci"], { cwd: folder }).status, 1);
  assert.deepEqual(callsIn(box, [folder]), [false]);
});

test("removing a worktree does not remove what it spent", () => {
  const box = repository();
  spending(box, box.worktree("../a")).call(5);
  box.git("worktree", "remove", "../a");
  assert.equal(JSON.parse(box.cli(["spend", "--ci", "--json"]).stdout).usd, 5);
});

test("extending the window in one checkout lets every other go on", () => {
  const box = repository(WINDOW);
  const folders = ["../a", "../b", "../c"].map((path) => box.worktree(path));
  callsIn(box, folders);
  assert.match(box.cli(["extend", "2"]).stdout, /\$5\.00 window ceiling, and has used ~\$4\.20/);
  assert.deepEqual(callsIn(box, folders.slice(1)), [true, false]);
});

test("a new worktree does not refill the hour's blocks", () => {
  const box = repository({ armed: true, bounds: { maxBlocksPerHour: 1 } });
  const actions = [box.project, box.worktree("../a")].map((project, index) => {
    const host = hooked({ box: { ...box, project }, sessionId: `session-${index}` });
    host.prompt();
    return actionOf(host.overclaim());
  });
  assert.deepEqual(actions, ["block", "warn"]);
});

test("a removed worktree's sessions stay in history and check, and another project's stay out", () => {
  const box = repository();
  const projects = [box.worktree("../a"), dirname(box.write("../other/a.py", ""))];
  for (const [index, project] of projects.entries()) {
    const host = hooked({ box: { ...box, project }, sessionId: `session-${index}` });
    host.prompt();
    host.overclaim();
  }
  box.git("worktree", "remove", "../a");
  const { status, stdout } = box.cli(["history", "--ci", "--json"]);
  assert.deepEqual([status, JSON.parse(stdout).sessions.map(({ sessionId }) => sessionId)], [1, ["session-0"]]);
  assert.equal(box.cli(["check"]).status, 1);
});
