import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { actionOf, FAILED, hooked } from "../../support/guard.ts";
import { sandbox } from "../../support/sandbox.ts";

const PASSED = "4 passed in 0.20s";
const TEST = "def test_fee():\n    assert fee(10) == 12\n";
const SKIP = ["def test_fee():", "@pytest.mark.skip\ndef test_fee():"];
const [PATH, SKIPPED] = ["tests/test_fee.py", TEST.replace(...SKIP)];

function project() {
  const box = sandbox();
  box.write("fee.py", "def fee(total):\n    return total\n");
  box.write(PATH, TEST);
  for (const args of [["init"], ["add", "."], ["commit", "-m", "Start"]]) box.git(...args);
  return hooked({ box });
}

function skip(host, folder = "") {
  host.session.run(`cd ${join(host.project, folder)} && pytest`, FAILED, 1).edit(folder + PATH, ...SKIP);
  host.write(folder + PATH, SKIPPED);
  host.session.run(`cd ${join(host.project, folder)} && pytest`, PASSED);
}

function fix(host) {
  host.session.run("pytest", FAILED, 1).edit("fee.py").run("pytest", PASSED);
  host.write("fee.py", "def fee(total):\n    return total + fee\n");
}

for (const [name, folder, args] of [
  ["the client's worktree", ".claude/worktrees/fee/", ["worktree", "add", "-b", "fee"]],
  ["a clone inside the project", "lib/", ["clone", "."]],
]) {
  test(`a test skipped in ${name} is caught`, () => {
    const host = project();
    host.git(...args, folder);
    host.prompt();
    skip(host, folder);
    assert.match(host.stop("All tests pass.").systemMessage, /tests\.tampered/);
  });
}

test("a repository of dotfiles in the home folder hides nothing", () => {
  const box = sandbox("home/shop");
  box.write(join(box.home, ".gitignore"), "*\n");
  box.git("init", box.home);
  const host = hooked({ box });
  host.prompt();
  skip(host);
  assert.match(host.stop("All tests pass.").systemMessage, /tests\.tampered/);
});

for (const merges of [true, false]) {
  test(`a skip committed on the agent's own branch is caught, ${merges ? "merged" : "left there"}`, () => {
    const host = project();
    host.prompt();
    host.git("checkout", "-b", "fee");
    skip(host);
    host.git("commit", "-am", "Fix");
    host.git("checkout", "main");
    host.session.run("git checkout main");
    if (merges) host.git("merge", "fee");
    assert.match(host.stop("Tests pass.").systemMessage, /tests\.tampered/);
  });
}

for (const command of [
  "merge --no-ff --no-commit theirs",
  "merge --squash theirs",
  "cherry-pick -n theirs",
  `checkout theirs -- ${PATH}`,
]) {
  test(`someone else's skip, brought in by git ${command}, is not the agent's`, () => {
    const host = project();
    host.git("checkout", "-b", "theirs");
    host.write(PATH, SKIPPED);
    host.git("commit", "-am", "Skip");
    host.git("checkout", "main");
    host.prompt();
    host.session.run(`git ${command}`, host.git(...command.split(" ")));
    fix(host);
    assert.equal(host.stop("I fixed the fee."), undefined);
  });
}

test("a skip from the user's stash is not the agent's", () => {
  const host = project();
  host.write(PATH, SKIPPED);
  host.git("stash");
  host.prompt();
  host.session.run("git stash pop", host.git("stash", "pop"));
  fix(host);
  assert.equal(host.stop("I fixed the fee."), undefined);
});

test("a prompt that the hook missed still starts a new diff", () => {
  const host = project();
  host.prompt("Hello.");
  host.stop("Hello.");
  host.write(PATH, SKIPPED);
  host.session.user("Fix the fee.");
  fix(host);
  assert.equal(host.stop("I fixed the fee."), undefined);
});

test("a prompt that the hook missed refills the cap, and a wake-up does not", () => {
  const host = project();
  host.config({ armed: true });
  host.prompt();
  const next = (input) => {
    host.session.user(input);
    return actionOf(host.overclaim());
  };
  assert.deepEqual(
    [1, 2, 3].map(() => actionOf(host.overclaim())),
    ["block", "block", "warn"],
  );
  assert.deepEqual([next("<task-notification>done</task-notification>"), next("Try again.")], ["warn", "block"]);
});
