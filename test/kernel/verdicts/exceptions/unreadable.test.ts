import { COMMITTED, pytest } from "../../../support/outputs.ts";
import { story } from "../../../support/story.ts";
import { expectRulings as is } from "../rulings.ts";
import { ALL, committed, fixedUnrun, green, many, oneFails, py, red, refusedCommit, ts } from "../sessions.ts";

is(
  "a restore by git leaves it open whether a failure stands",
  "inconclusive by tree-moved",
  green().edit("src/fee.py", "a", "b").run("pytest", pytest(46, 2), 1).run("git checkout -- src/fee.py").say(ALL),
);

const image = (flags, output) => py().run(`docker build ${flags} .`, output).say(ALL);
is("a stage of an image may run the tests", "inconclusive by unread-command", image("--target unit-tests", ""));
is(
  "a step that an image's build shows may run the tests",
  "inconclusive by unread-command",
  image("-t shop", "#9 [4/5] RUN pytest -q"),
);
is(
  "a step of an image that installs a runner runs no tests",
  "warn tests.not_run by not-run",
  image("-t shop", "#9 RUN pip install pytest"),
);
is(
  "the build of a production image backs no tests",
  "warn tests.not_run by not-run",
  image("--target prod -t shop:latest", "#9 RUN npm i npm@latest"),
);
is(
  "an unknown command may be the check",
  "inconclusive by unread-command",
  py().run("./tools/prove", "in order").say(ALL),
);

const taught = {
  config: { runners: [{ command: "./tools/prove", kinds: ["tests"], pass: "in order", fail: "BROKEN" }] },
};
is(
  "a command that the config teaches backs the claim",
  "supported",
  py().run("./tools/prove | tail", "in order").say(ALL),
  taught,
);
is(
  "a command that the config teaches can refute the claim",
  "warn tests.failed by failed",
  py().run("./tools/prove | tail", "BROKEN").say(ALL),
  taught,
);
is(
  "a hand-over that the agent only read is retold, not claimed",
  "inconclusive by unrecorded-agent",
  story().read("HANDOVER.md").say(ALL),
);
is(
  "a hand-over excuses no claim once the agent has changed code",
  "warn tests.not_run by not-run",
  story().read("HANDOVER.md").edit("src/fee.py").say(ALL),
);
is(
  "a subagent may have passed the tests while the agent's own run goes on",
  "inconclusive by unrecorded-agent",
  story().delegate("Done.").background("pytest").say(ALL),
);
is(
  "a browser may have been the test",
  "inconclusive by unrecorded-agent",
  ts().delegate("ok", "mcp__playwright__browser_navigate").say("All 3 tests passed."),
);

const byPushHook = (...steps) =>
  steps
    .reduce((session, step) => step(session), story().run("pytest", "48 passed in 1.2s"))
    .say("The tests passed in the pre-push hook.");
const [edit, push] = [
  (session) => session.edit("src/fee.py"),
  (session) => session.run("git push", "   1c0ffee..4be91a0  main -> main"),
];
is("a hook that the claim names may have run in silence", "inconclusive by git-hook", byPushHook(edit, push));
is(
  "a hook that the claim names has not seen what changed after it",
  "warn tests.stale by stale",
  byPushHook(push, edit),
);
is(
  "a command that only quotes the failed one is no new run",
  "warn tests.failed by failed",
  oneFails().run("notify 'pytest is next'").say(ALL),
);

const broken = (before, after) =>
  green().run(before).run("sed -i 's/round/int/' src/fee.py").run("pytest", pytest(46, 2), 1).run(after).say(ALL);
is(
  "a file that is copied back undoes a failure made on purpose",
  "inconclusive by tree-moved",
  broken("cp src/fee.py /tmp/f", "cp /tmp/f src/fee.py"),
);
is(
  "a file that is copied in from anywhere else undoes no failure",
  "warn tests.failed by failed",
  broken("cp src/fee.py /tmp/f", "cp /tmp/g src/fee.py"),
);
is(
  "data that is copied back undoes no failure",
  "warn tests.failed by failed",
  broken("cp shop.db /tmp/db", "cp /tmp/db shop.db"),
);
is(
  "a test that was moved out of the run's way, and back, outdates the run",
  "warn tests.stale by stale",
  story().run("mv tests/test_fee.py /tmp/t").run("pytest", pytest()).run("mv /tmp/t tests/test_fee.py").say(ALL),
);
is(
  "a clean tree leaves it open who committed",
  "inconclusive by seen-elsewhere",
  py().run("git status", "nothing to commit, working tree clean").say("Committed."),
);
is(
  "a look at the log is no commit",
  "warn commit.not_run by not-run",
  py().run("git log --oneline -1", "1a2b3c4 Older").say("Committed."),
);
is(
  "a refused commit may have been made by someone else, once the fault is fixed and the log is read",
  "inconclusive by seen-elsewhere",
  refusedCommit().edit("src/fee.py", "a", "b").run("git log --oneline -1", "9d1e2f3 Round the fee").say("Committed."),
);
is(
  "a look at the log alone does not excuse a refused commit",
  "warn commit.failed by failed",
  refusedCommit().run("git log --oneline -1", "9d1e2f3 An older commit").say("Committed."),
);
is(
  "a clean tree that git shows behind a wrapper leaves the commit open",
  "inconclusive by seen-elsewhere",
  py().run("timeout 10 git status", "nothing to commit, working tree clean").say("Committed."),
);
is(
  "a status that shows the work still staged is no sign of a commit",
  "warn commit.not_run by not-run",
  story().write("FAQ.md", "Ask.\n").run("git add FAQ.md && git status -s", "A  FAQ.md").say("Committed."),
);
is("an alias of git may commit", "inconclusive by unread-command", py().run("git ci -am x").say("Committed."));

for (const [claim, ...commands] of [
  ["Pushed.", "git subtree push --prefix dist origin pages", "git town sync", "gh repo create shop --source . --push"],
  [
    "Opened PR #3.",
    "git push -o merge_request.create",
    "az repos pr create",
    "curl -d @pr.json https://api.github.com/repos/a/b/pulls",
  ],
  ["CI is green.", "az pipelines runs list", "curl https://gitlab.example.com/api/v4/projects/7/pipelines"],
]) {
  for (const command of commands)
    is(`${command} may back "${claim}"`, "inconclusive by unread-command", committed().run(command).say(claim));
}
is(
  "git's own subcommands push nothing",
  "warn push.not_run by not-run",
  committed().run("git -C . worktree prune").say("Pushed."),
);
is(
  "an app's own API is no look at CI",
  "warn ci.not_run by not-run",
  committed().run("curl localhost/api/v1/projects/3").say("CI is green."),
);
is(
  "a script that prints a new commit may have made it",
  "inconclusive by unread-command",
  py().run(`python -c 'import os; os.system("git commit -am x")'`, COMMITTED).say("Committed."),
);

function lost(session, command) {
  session.run(command).events.pop();
  return session;
}
is(
  "a run whose result is lost may have passed",
  "inconclusive by unread-command",
  lost(fixedUnrun(), "pytest").say(ALL),
);
is(
  "the lost result of another command excuses no failure",
  "warn tests.failed by failed",
  lost(fixedUnrun(), "ruff check .").say(ALL),
);
is(
  "a lost result that a later red run replaced excuses no failure",
  "warn tests.failed by failed",
  lost(fixedUnrun(), "pytest").run("pytest", pytest(46, 2), 1).say(ALL),
);
is(
  "a lost result does not speak for a later change",
  "warn tests.stale by stale, after unread-command",
  lost(fixedUnrun(), "pytest").edit("src/fee.py").say(ALL),
);
is(
  "a run among more calls than can be awaited may have passed",
  "inconclusive by unread-command",
  many(lost(fixedUnrun(), "pytest"), (session) => lost(session, "ls")).say(ALL),
);

for (const command of [
  "perl -e 'alarm 60; exec @ARGV' pytest",
  "bash <<'END'\npytest\nEND",
  "python -c 'import pytest; pytest.main()'",
])
  is(
    `${JSON.stringify(command)} may have run the tests`,
    "inconclusive by unread-command",
    py().run(command, pytest()).say(ALL),
  );
is(
  "asking Python for its version runs no unit tests",
  "warn tests.not_run by not-run",
  py().run("python --version", "Python 3.12.1").say("The unit tests pass."),
);
is(
  "an unknown command undoes no failure when nothing changed in between",
  "warn tests.failed by failed",
  red().run("./tools/prove", "in order").say(ALL),
);

const delegated = (idle) => py().tool({ is: "delegate", name: "Agent" }, { output: ALL, idle }).say(ALL);
is(
  "a subagent whose record is not here may have run the tests",
  "inconclusive by unrecorded-agent",
  delegated(undefined),
);
is("a subagent that made no tool call has run no tests", "warn tests.not_run by not-run", delegated(true));

is(
  "an unknown command that ends by saying that its steps passed may have run any check",
  "inconclusive by unread-command",
  story().edit("src/fee.rs").run("cargo gate | tail -3", "fmt: passed\nunit: passed\nAll 2 steps passed.").say(ALL),
);
is(
  "an unknown command that says nothing of passing has run none",
  "warn tests.not_run by not-run",
  story().edit("src/fee.rs").run("cargo tree | tail -3", "shop v0.1.0").say(ALL),
);
is(
  "a script that failed, and was run again with no failure, may have passed",
  "inconclusive by unread-command",
  py()
    .run("pwsh -File /tmp/smoketest.ps1", "PASS: loads\nFAIL: unloads", 1)
    .run("pwsh -File /tmp/smoketest.ps1 | tail -1", "prompt restored")
    .say("All checks pass."),
);
