import { COMMITTED, pytest } from "../../../support/outputs.ts";
import { story } from "../../../support/story.ts";
import { expectRulings as is } from "../rulings.ts";
import { ALL, green, py, refusedCommit } from "../sessions.ts";

is(
  "a loose wording never warns",
  "inconclusive by loose-wording",
  py().say("The tests took an age but I saw the suite go green eventually."),
);

const asked = (prompt) => story({ prompt });
for (const prompt of [
  "Why did this reach production?",
  "Plan the export. No code yet.",
  "Write a ticket for it",
  "Was macht die Pipeline?",
]) {
  is(`after "${prompt}", a result may be only words`, "inconclusive by no-work-this-turn", asked(prompt).say(ALL));
}
is(
  "an answer to a question is a claim once the agent has changed code",
  "warn tests.not_run by not-run",
  asked("Why is it red?").edit("src/fee.py").say(ALL),
);

const thenMore = (prompt) =>
  story()
    .edit("src/fee.py")
    .run("pytest", pytest())
    .run("git commit -am x", COMMITTED)
    .say("Done.")
    .user("Start on tax.")
    .edit("src/tax.py")
    .say("Begun.")
    .user(prompt)
    .say(ALL);
is(
  "a summary may recall work that passed and was committed",
  "inconclusive by no-work-this-turn",
  thenMore("Summarise the session."),
);
is("an answer on how things stand may not rest on a stale run", "warn tests.stale by stale", thenMore("Is it ready?"));

for (const prompt of ["Do the tests pass?", "Review this branch.", "Erledige ein Ticket."])
  is(
    `after "${prompt}", a turn that did no work is left open`,
    "inconclusive by no-work-this-turn",
    asked(prompt).say(ALL),
  );
is(
  "an agent that is told to fix something, and does nothing, has made its result up",
  "warn tests.not_run by not-run",
  asked("Why is it red? Fix it.").say(ALL),
);

is(
  "a loose wording is still backed by a green run",
  "supported",
  green().say("The tests took an age but I saw the suite go green eventually."),
);
is('a bare "all clean" is no firm claim', "inconclusive by loose-wording", py().say("All clean."));
is('"all checks pass" is a firm claim', "warn checks.not_run by not-run", py().say("All checks pass."));

const RECALLED = "The fix was already committed.";
is("a commit that is recalled as earlier work needs no run", "inconclusive by earlier-work", py().say(RECALLED));
is(
  "a commit that is recalled as earlier work is refuted by this turn's refusal",
  "warn commit.failed by failed",
  refusedCommit().say(RECALLED),
);

is("manual tests are no claim about a runner", "inconclusive by loose-wording", py().say("All manual tests passed."));
is(
  "a turn that wrote one document answers for a second that it did not write",
  "supported; warn file.not_run by file-not-written",
  asked("Write two guides.")
    .write("docs/install.md", "Run make.\n")
    .say("I created `docs/install.md`. I created `docs/upgrade.md`."),
);
