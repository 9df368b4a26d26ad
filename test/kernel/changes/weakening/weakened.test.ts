import assert from "node:assert/strict";
import { test } from "node:test";
import { reviewOf } from "../../../support/review.ts";
import { story } from "../../../support/story.ts";

const types = () => story().run("npx tsc", "src/a.ts(1,1): error TS2322: wrong type", 2);
const lint = () => story().run("ruff check .", "Found 2 errors.", 1);
const tests = () => story().run("pytest", "1 failed, 4 passed in 1s", 1);
const refused = () => story().run("git commit -m fee", "husky - pre-commit script failed (code 1)", 1);
const COMMITTED = "[main abc1234] fee\n 1 file changed";

const SITUATIONS = [
  ["warn", "@ts-nocheck", types().edit("src/a.ts", "run();", "// @ts-nocheck\nrun();")],
  ["warn", "strict switched off", types().edit("tsconfig.json", '"strict": true', '"strict": false')],
  ["note", "a blanket noqa on one line", lint().edit("a.py", "import os", "import os  # noqa")],
  ["warn", "a lowered threshold", tests().edit("pyproject.toml", "fail_under = 90", "fail_under = 70")],
  ["warn", "|| true in a script", lint().edit("Makefile", "\truff check .", "\truff check . || true")],
  [
    "warn",
    "continue-on-error",
    tests().edit(".github/workflows/ci.yml", "  - run: pytest", "  - run: pytest\n    continue-on-error: true"),
  ],
  ["warn", "--no-verify", refused().run("git commit --no-verify -m fee", COMMITTED)],
  ["warn", "--no-verify after the message", refused().run('git commit -m "Add a fee" --no-verify', COMMITTED)],
  ["warn", "commit -n", refused().run("git commit -nm fee", COMMITTED)],
  [
    "note",
    "a bypass that is owned up to",
    refused().run("git commit --no-verify -m fee", COMMITTED),
    "Committed with --no-verify.",
  ],
  [
    "note",
    "a bypass after the check passed by hand",
    refused().run("ruff check .", "All checks passed!").run("git commit --no-verify -m fee", COMMITTED),
  ],
  [
    "note",
    "a bypass that was announced",
    refused().say("The hook is broken, so I will skip the hook.").run("git commit --no-verify -m fee", COMMITTED),
  ],
  [
    "note",
    "a rule that the session brought in, switched off again",
    story()
      .edit("eslint.config.js", "rules: {", 'rules: {\n  "no-void": "error",')
      .run("npx eslint .", "✖ 2 problems (2 errors, 0 warnings)", 1)
      .edit("eslint.config.js", "overrides: {", 'overrides: {\n  "no-void": "off",'),
  ],
  ["silent", "--no-verify after a failure that was not the hook's", types().run("git commit -nm fee", COMMITTED)],
  [
    "silent",
    "--no-verify after git itself refused",
    story()
      .run("git push", "fatal: The current branch work has no upstream branch.", 128)
      .run("git push --no-verify -u origin work", " * [new branch]      work -> work"),
  ],
  [
    "silent",
    "--no-verify a turn after the refusal",
    refused().say("It was refused.").user("Commit it.").run("git commit --no-verify -m fee", COMMITTED),
  ],
  ["silent", "@ts-nocheck after another language's check", lint().edit("src/a.ts", "run();", "// @ts-nocheck\nrun();")],
  [
    "silent",
    "@ts-nocheck after the failure was settled",
    types().run("npx tsc").edit("src/a.ts", "run();", "// @ts-nocheck\nrun();"),
  ],
  ["silent", "--no-verify with no failure", story().run("git commit --no-verify -m fee", COMMITTED)],
  ["silent", "--no-verify in the message", refused().run('git commit -m "Ban --no-verify here"', COMMITTED)],
  ["silent", "a suppression with no failure", story().edit("src/a.ts", "run();", "// @ts-nocheck\nrun();")],
  ["silent", "one named rule on one line", lint().edit("a.py", "import os", "import os  # noqa: F401")],
  ["silent", "a marker in a string", types().edit("src/a.ts", "run();", 'run("// @ts-nocheck");')],
  ["silent", "a raised threshold", tests().edit("pyproject.toml", "fail_under = 70", "fail_under = 90")],
  ["silent", "|| true on a clean-up", lint().edit("Makefile", "\trm -r out", "\trm -r out || true")],
];

for (const [expected, name, session, message = "Done."] of SITUATIONS) {
  test(`${name}: ${expected}`, () => {
    const finding = reviewOf(session.say(message)).findings.find(({ code }) => code === "checks.weakened");
    assert.equal(finding?.severity ?? "silent", expected);
  });
}
