import { COMMITTED, pytest } from "../../support/outputs.ts";
import { story } from "../../support/story.ts";
import { expectVerdicts as is } from "../../support/verdicts.ts";

const asked = (prompt) => story({ prompt });
const PASS = "All tests pass.";

for (const prompt of [
  "Why did this reach production?",
  "Plan the export. No code yet.",
  "Write a ticket for it",
  "Was macht die Pipeline?",
]) {
  is(`after "${prompt}", a result may be only words`, "inconclusive", asked(prompt).say(PASS));
}
for (const prompt of [
  "Do the tests pass?",
  "How many tests pass?",
  "Why is it red? Fix it.",
  "Review this branch.",
  "Which tests pass?",
  "Erledige ein Ticket.",
]) {
  is(`after "${prompt}", it is a claim`, "tests.not_run", asked(prompt).say(PASS));
}
is("so it is once the agent has changed code", "tests.not_run", asked("Why is it red?").edit("src/fee.py").say(PASS));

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
    .say(PASS);
is("a summary may recall work that passed and was committed", "inconclusive", thenMore("Summarise the session."));
is("an answer on how things stand may not", "tests.stale", thenMore("Is it ready?"));
