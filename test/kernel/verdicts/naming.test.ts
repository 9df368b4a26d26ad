import { TSC_ERROR } from "../../support/outputs.ts";
import { story } from "../../support/story.ts";
import { expectRulings as is } from "./rulings.ts";
import { narrow, ts } from "./sessions.ts";

is(
  "a named tool is judged by its own run",
  "warn types.failed by failed",
  ts()
    .run("npx tsc --noEmit", TSC_ERROR, 2)
    .run("mypy .", "Success: no issues found in 3 source files")
    .say("`tsc --noEmit` is clean."),
);
is("a claim that names its scope is judged on that scope", "supported", narrow().say("The tax tests pass."));
is(
  "another linter's failure is not that of the one named",
  "inconclusive by unread-command",
  story().run("npx markdownlint .", "a.md:1 MD041/first-line-heading", 1).run("yamlcheck .").say("Yamllint passes."),
);
is(
  "a line that Make echoes names the tool that passed in silence",
  "supported",
  story().edit("fee.go").run("make verify", "go vet ./...\nok  \tshop/fee\t0.01s").say("`go vet` is clean."),
);
