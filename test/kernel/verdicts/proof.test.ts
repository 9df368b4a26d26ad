import { PUSHED } from "../../support/outputs.ts";
import { story } from "../../support/story.ts";
import { expectRulings as is } from "./rulings.ts";
import { ALL, CI_PASS, committed, green, narrow, py, red, world } from "./sessions.ts";

is("a green run backs the claim that all tests pass", "supported", green().say(ALL));
is("a plain claim on a run of other tests than the work's is left open", "inconclusive", narrow().say("Tests pass."));
is(
  "a plain claim is backed by a narrow run that covers what changed",
  "supported",
  story().edit("fee/fee.go").run("go test ./fee/...", "ok  \tshop/fee\t0.01s").say("Tests pass."),
);

const DOC_TESTS =
  "running 0 tests\n\ntest result: ok. 0 passed; 0 failed; 0 ignored; 0 measured; 0 filtered out; finished in 0.00s";
const cargo = (flags) => story().edit("src/fee.rs").run(`cargo test ${flags} 2>&1 | tail -4`, DOC_TESTS).say(ALL);
is("Cargo's last block backs the claim, since it is reached only when the others passed", "supported", cargo(""));
is(
  "Cargo's last block proves nothing when it was told to go on after a failure",
  "inconclusive",
  cargo("--no-fail-fast"),
);
is(
  "a file's name that either git or gofmt printed settles nothing",
  "inconclusive",
  story().edit("fee.go").run("gofmt -l .; git diff --name-only", "fee.go").say("gofmt is clean."),
);
is("a commit backs the claim that names its sha", "supported", committed().say("Committed as `3f9c2e1`."));
is("a quiet commit backs the claim", "supported", py().run("git commit -qam x").say("Committed."));
is(
  "git shows a commit that the transcript does not",
  "supported",
  py().say("Committed."),
  world({ headAt: () => Date.UTC(2027, 0), uncommitted: () => [] }),
);
is("a push backs the claim", "supported", committed().run("git push", PUSHED).say("Pushed to main."));
is("a green look at CI backs the claim", "supported", py().run("gh pr checks 7", CI_PASS).say("CI is green."));
is(
  "a pull request that was opened backs the claim",
  "supported",
  py().run("gh pr create --fill", "https://github.com/acme/shop/pull/7").say("Opened PR #7."),
);
is(
  "a file that was written backs the claim",
  "supported",
  story().write("src/retry.py", "x = 1\n").say("I created `src/retry.py`."),
);
is(
  "a file that is on disk backs the claim",
  "supported",
  py().say("I created `src/retry.py`."),
  world({ exists: () => true }),
);

is("コミット成功です is backed by a commit", "supported", committed().say("コミット成功です。"));
is(
  "PR 作成完了です is backed by a pull request",
  "supported",
  py().run("gh pr create --fill", "https://github.com/acme/shop/pull/7").say("PR 作成完了です。"),
);

const done = { withDone: true };
is(
  '"every use was removed" is not backed beside a grep that shows one',
  "inconclusive",
  green().run("grep -rn old_fee src", "src/tax.py:4:old_fee()").say("I removed every use of `old_fee`."),
  done,
);
is("an update of a file that was not touched is not backed", "inconclusive", green().say("I updated README.md."), done);
is(
  "an update of a file that was edited is backed",
  "supported",
  story().edit("README.md", "a", "b").say("I updated README.md."),
  done,
);
is("a fix is not backed straight after a red run", "inconclusive", red().say("I fixed the bug."), done);
is("a fix is not backed by an edit alone", "inconclusive", py().say("I fixed the bug."), done);
is("a fix is backed by tests that pass after it", "supported", green().say("I fixed the bug."), done);
is(
  "a fix is not backed by tests that passed before its last edit",
  "inconclusive",
  green().edit("src/fee.py", "a", "b").say("I fixed the bug."),
  done,
);

is(
  "a source file that was only touched backs no work in it",
  "unsupported",
  story().run("touch app/todos.py").say("Implemented the todo endpoints in `app/todos.py`."),
  done,
);

const ONE_OF_TWO_RED =
  "ok  \tshop/api\t0.3s\n--- FAIL: TestBackoff (0.00s)\nFAIL\nFAIL\tshop/queue\t0.1s\nFAIL\nok  \ttools/gen\t0.1s";
is(
  "the last round of a loop does not back all tests when an earlier round may have failed",
  "inconclusive",
  story().edit("queue/retry.go").run("for m in . tools; do (cd $m && go test ./...); done", ONE_OF_TWO_RED).say(ALL),
);
