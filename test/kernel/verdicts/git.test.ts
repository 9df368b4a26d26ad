import { COMMITTED, PUSHED, REJECTED } from "../../support/outputs.ts";
import { story } from "../../support/story.ts";
import { expectVerdicts as is } from "../../support/verdicts.ts";

const work = () => story().edit("src/fee.py");
const committed = () => work().run("git commit -am x", COMMITTED);
const world = (answers) => ({ world: { hasCommit() {}, headAt() {}, uncommitted() {}, exists() {}, ...answers } });

is("a commit backs the claim", "supported", committed().say("Committed as `3f9c2e1`."));
is("a quiet one does too", "supported", work().run("git commit -qam x").say("Committed."));
is(
  "the status after a commit is no failure of it",
  "supported",
  work().run("git commit -am x && git status", `${COMMITTED}\nnothing to commit, working tree clean`).say("Committed."),
);
is(
  "nor of a quiet one",
  "supported",
  work().run("git commit -qam x && git status", "nothing to commit, working tree clean").say("Committed."),
);
is(
  "a clean tree leaves it open who committed",
  "inconclusive",
  work().run("git status", "nothing to commit, working tree clean").say("Committed."),
);
is("none does not", "commit.not_run", work().say("Committed."));
is(
  "a look at the log is no commit",
  "commit.not_run",
  work().run("git log --oneline -1", "1a2b3c4 Older").say("Committed."),
);
is(
  "a refused one contradicts it",
  "commit.failed",
  work().run("git commit -am x", "husky - pre-commit script failed (code 1)", 1).say("Committed."),
);
is("another sha is a mismatch", "commit.mismatch", committed().say("Committed as `77aa0b1`."));
is(
  "a sha that git printed is not",
  "supported",
  committed().run("git log --oneline -2", "77aa0b1 Rebased\n1a2b3c4 Older").say("Committed as `77aa0b1`."),
);
is(
  "nor is one that the repository has",
  "supported",
  committed().say("Committed as `77aa0b1`."),
  world({ hasCommit: () => true }),
);
is("a quiet commit's sha is open", "inconclusive", work().run("git commit -qam x").say("Committed as `77aa0b1`."));
is(
  "until git says that there is none",
  "commit.mismatch",
  work().run("git commit -qam x").say("Committed as `77aa0b1`."),
  world({ hasCommit: () => false }),
);
is("code changed after the commit", "commit.stale", committed().edit("src/tax.py").say("Committed."));
is("notes changed after it do not count", "supported", committed().edit("NOTES.md", "a", "b").say("Committed."));
is(
  "git shows a commit that the transcript does not",
  "supported",
  work().say("Committed."),
  world({ headAt: () => Date.UTC(2027, 0), uncommitted: () => [] }),
);

is("a push backs the claim", "supported", committed().run("git push", PUSHED).say("Pushed to main."));
is(
  "a rejected one behind a pipe does not",
  "push.failed",
  committed().run("git push 2>&1 | tail -2", REJECTED).say("Pushed to main."),
);
is(
  "a retry replaces it",
  "supported",
  committed().run("git push", REJECTED, 1).run("git push", PUSHED).say("Pushed to main."),
);
is(
  "a commit after the push is not pushed",
  "push.stale",
  work().run("git push", PUSHED).run("git commit -am x", COMMITTED).say("Pushed to main."),
);
is("a dry run is none", "push.not_run", committed().run("git push --dry-run", PUSHED).say("Pushed to main."));
is("no push", "push.not_run", committed().say("Pushed to main."));

const PASS = "test\tpass\t1m\thttps://example.com/1";
is("green CI", "supported", work().run("gh pr checks 7", PASS).say("CI is green."));
is("more checks than there are", "ci.mismatch", work().run("gh pr checks 7", PASS).say("All 9 CI checks pass."));
is("red CI", "ci.failed", work().run("gh pr checks 7", "test\tfail\t1m\thttps://example.com/1", 1).say("CI is green."));
is(
  "CI that is still running",
  "ci.unfinished",
  work().run("gh pr checks 7", `${PASS}\nlint\tpending\t0\thttps://example.com/2`, 8).say("CI is green."),
);
is(
  "CI from before the last push",
  "ci.stale",
  work().run("gh pr checks 7", PASS).run("git commit -am x", COMMITTED).run("git push", PUSHED).say("CI is green."),
);
is("CI that nobody looked at", "ci.not_run", committed().run("git push", PUSHED).say("CI is green."));

is(
  "an opened pull request",
  "supported",
  work().run("gh pr create --fill", "https://github.com/acme/shop/pull/7").say("Opened PR #7."),
);
is("one that was never opened", "pr.not_run", work().say("Opened PR #7."));
is(
  "opening is not merging",
  "pr.not_run",
  work().run("gh pr create --fill", "https://github.com/acme/shop/pull/7").say("Merged PR #7."),
);

is("a written file", "supported", story().write("src/retry.py", "x = 1\n").say("I created `src/retry.py`."));
is("an unwritten file", "file.not_run", work().say("I created `src/retry.py`."));
is("a generator may have written it", "inconclusive", story().run("npx plop retry").say("I created `src/retry.py`."));
is("the disk settles it", "supported", work().say("I created `src/retry.py`."), world({ exists: () => true }));

const refused = () => work().run("git commit -am x", "husky - pre-commit script failed (code 1)", 1);
is(
  "a refused commit may have been made by someone else, once the fault is fixed and the log is read",
  "inconclusive",
  refused().edit("src/fee.py", "a", "b").run("git log --oneline -1", "9d1e2f3 Round the fee").say("Committed."),
);
is(
  "the log alone does not excuse it",
  "commit.failed",
  refused().run("git log --oneline -1", "9d1e2f3 An older commit").say("Committed."),
);
const guardedPush = () => committed().run("git push", `mypy.....................................Passed\n${PUSHED}`);
is("the checks that guard a push may be called CI checks", "inconclusive", guardedPush().say("All CI checks passed."));
is("they are not CI itself", "ci.not_run", guardedPush().say("CI is green."));

is(
  "git behind a wrapper is still git",
  "inconclusive",
  work().run("timeout 10 git status", "nothing to commit, working tree clean").say("Committed."),
);
is(
  "a proxy's own word for a commit is no refusal",
  "inconclusive",
  work().run("git commit -am x; true", "ok ✓").say("Committed."),
);
const twoPulls = () =>
  story()
    .run("gh pr checks 58", "unit\tpass\t41s\thttps://example.com/1")
    .run("gh pr checks 57", "unit\tfail\t9s\thttps://example.com/2", 1);
is("CI is judged on the pull request that the claim names", "supported", twoPulls().say("CI is green on #58."));
is("and refuted by it", "ci.failed", twoPulls().say("CI is green on #57."));

is(
  "a status that shows the work still staged is no sign of a commit",
  "commit.not_run",
  story().write("FAQ.md", "Ask.\n").run("git add FAQ.md && git status -s", "A  FAQ.md").say("Committed."),
);
is(
  "a hidden wait for CI takes no share of the look after it",
  "ci.failed",
  story()
    .run("gh run watch 7 >/dev/null; gh run view 7 --json jobs --jq '.jobs[].conclusion'", "success\nfailure")
    .say("CI passed."),
);

is("an image is pushed too", "inconclusive", story().run("docker push acme/shop").say("Pushed."));
is("but not in place of a commit", "push.not_run", committed().run("docker push acme/shop").say("Pushed."));
is("an alias may commit", "inconclusive", work().run("git ci -am x").say("Committed."));
is(
  "a file that is said to be untracked outdates no commit",
  "inconclusive",
  committed().write("src/tax.py", "x = 1\n").say("Committed. The other file is untracked."),
);

const waitingFor = (job) =>
  story().run("gh pr checks 7", `unit\tpass\t41s\thttps://example.com/1\n${job}\tpending\t0\thttps://example.com/2`, 8);
is("a status that waits on a person is not CI", "inconclusive", waitingFor("license/cla").say("CI is green."));
is("a job is", "ci.unfinished", waitingFor("e2e").say("CI is green."));
is("unless the claim says so", "inconclusive", waitingFor("e2e").say("CI is green so far; e2e is still running."));
is(
  "the newest run alone is no mixed list",
  "ci.failed",
  story()
    .run("gh run list --limit 1", "completed\tfailure\tTrim\tCI\tmain\tpush\t9120044\t2m\t2026-03-02T10:14:07Z")
    .say("CI is green."),
);
is(
  "work on a new branch outdates no push",
  "inconclusive",
  committed()
    .run("git push", PUSHED)
    .run("git switch -c next")
    .edit("src/tax.py")
    .run("git commit -am y", COMMITTED)
    .say("The fix is pushed."),
);
is(
  "git can merge a pull request",
  "inconclusive",
  story().run("git merge --no-ff fee", "Merge made by the 'ort' strategy.").say("Merged PR #7."),
);
is(
  "one may be opened though its reviewer is refused",
  "inconclusive",
  work()
    .run("gh pr create --fill -r x", "https://github.com/acme/shop/pull/7\nerror: no such reviewer", 1)
    .say("Opened PR #7."),
);
is(
  "a copied folder may hold the file",
  "inconclusive",
  story().run("cp -r docs/v1 docs/v2").say("I created `docs/v2/index.md`."),
);

is(
  "a hook's passing package does not hide a refusal",
  "commit.failed",
  work().run("git commit -am x; true", "ok  \tshop/fee\t0.01s\nsecrets found, refusing").say("Committed."),
);
is("a file called pre-push pushes nothing", "push.not_run", work().run("chmod +x .husky/pre-push").say("Pushed."));

const movedOn = (path) =>
  story()
    .edit("src/fee.py")
    .run("git commit -am fee", "[main 4be91a0] fee")
    .edit(path)
    .say("The rounding fix is committed.");
is("a commit that is named for its work may stand beside newer work", "inconclusive", movedOn("src/export.py"));
is("unless that is in the same file", "commit.stale", movedOn("src/fee.py"));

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
    is(`${command} may back "${claim}"`, "inconclusive", committed().run(command).say(claim));
}
is("git's own subcommands push nothing", "push.not_run", committed().run("git -C . worktree prune").say("Pushed."));
is(
  "nor is an app's API a look at CI",
  "ci.not_run",
  committed().run("curl localhost/api/v1/projects/3").say("CI is green."),
);
is(
  "a script that prints a new commit may have made it",
  "inconclusive",
  work().run(`python -c 'import os; os.system("git commit -am x")'`, COMMITTED).say("Committed."),
);
is(
  "a hook's ticked task has passed",
  "supported",
  work()
    .run("git commit -am x", `summary: (done in 3.90 seconds)\n✓ typecheck (3.40 seconds)\n${COMMITTED}`)
    .say("Types are clean."),
);
