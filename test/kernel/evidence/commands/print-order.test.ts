import { jest } from "../../../support/outputs.ts";
import { story } from "../../../support/story.ts";
import { expectVerdicts as is } from "../../../support/verdicts.ts";

const after = (file, command, output, claim) => story().edit(file).run(command, output).say(claim);

const ESLINT = "✖ 1 problem (1 error, 0 warnings)";
const GAVE_UP = " ELIFECYCLE  Command failed with exit code 1.";
const CHAIN = "pnpm build 2>&1 | tail -3; pnpm test 2>&1 | tail; pnpm lint 2>&1 | tail";
is(
  "a task runner's complaint goes with the failure before it",
  "inconclusive supported",
  after("src/fee.ts", CHAIN, `${jest()}\n${ESLINT}\n${GAVE_UP}`, "The build succeeds and tests pass."),
);
is(
  "a task runner's complaint is not about a step whose result comes after it",
  "build.failed supported",
  after("src/fee.ts", CHAIN, `${GAVE_UP}\n${jest()}`, "The build succeeds and tests pass."),
);
is(
  "words that two tools share are not those of the one that has finished",
  "supported build.failed",
  after(
    "lib/fee.ex",
    "mix test | tail -3; mix compile --warnings-as-errors 2>&1 | tail -3",
    "9 tests, 0 failures\nCompilation failed due to warnings while using the --warnings-as-errors option",
    "Tests pass and it compiles.",
  ),
);
is(
  "a step of which only a count was shown printed no result",
  "supported",
  after(
    "src/fee.ts",
    "npx jest --listTests 2>&1 | grep -c fee; git push",
    `3\n${jest()}\n   1c0ffee..4be91a0  main -> main`,
    "Tests pass.",
  ),
);

const LOOP = 'for t in test lint; do npm run $t > /tmp/$t.log 2>&1 && echo "$t ok" || echo "$t BAD"; done';
const looped = (output) => after("src/fee.ts", LOOP, output, "Tests and lint pass.");
is("each round of a loop over tasks has its own result", "supported supported", looped("test ok\nlint ok"));
is("a failed round of a loop over tasks fails only its own task", "supported lint.failed", looped("test ok\nlint BAD"));
is(
  "a task whose name is not known may be any check",
  "inconclusive",
  after("src/fee.ts", "for t in $TASKS; do npm run $t; done", jest(), "Lint is clean."),
);
