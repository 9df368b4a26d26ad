import { jest, pytest } from "../../../support/outputs.ts";
import { story } from "../../../support/story.ts";
import { expectRulings as is } from "../rulings.ts";
import { ALL, green, inPackages, narrow, py, red } from "../sessions.ts";

is(
  '"all tests" on a file of tests that is aimed at none of the work is a warning',
  "warn tests.subset by only-part-ran",
  narrow().say(ALL),
);
is(
  '"all tests" on a run that was filtered by name is a note',
  "note tests.subset by only-part-ran",
  py().run("pytest $ARGS -k tax", pytest(6)).say(ALL),
);
is(
  '"all tests" on the package that was worked on is a note',
  "note tests.subset by only-part-ran",
  inPackages("pnpm --filter api test"),
);

const levels = (session) => session.run("pytest tests/unit tests/integration", pytest(30)).say(ALL);
is("several levels of tests may be the whole suite", "note tests.subset by only-part-ran", levels(py()));
is(
  "several levels of tests are not the whole suite when a full run counted more",
  "warn tests.subset by only-part-ran",
  levels(green().edit("src/fee.py")),
);
is(
  '"all tests" with the true count of a part is a note',
  "note tests.subset by only-part-ran",
  narrow().say("All 6 tests pass."),
);
is(
  "one package is not all tests when the work was in another",
  "warn tests.subset by only-part-ran",
  story().edit("api/a.ts").run("cd web && npm test", jest()).say(ALL),
);

const newTests = () => story().write("tests/test_tax.py", "def test_a():\n    assert 1\n");
is(
  '"all tests" on the new tests, when they are all the work, is a note',
  "note tests.subset by only-part-ran",
  newTests().run("pytest tests/test_tax.py", pytest(3)).say(ALL),
);
is(
  '"all tests" on the new tests of the changed module is a note',
  "note tests.subset by only-part-ran",
  newTests().edit("src/tax.py").run("pytest tests/test_tax.py", pytest(3)).say(ALL),
);

const oneFile = (prompt) => story().user(prompt).edit("src/fee.py").run("pytest tests/test_fee.py", pytest(9));
is(
  '"all tests" on the tests of the changed module is a note',
  "note tests.subset by only-part-ran",
  oneFile("Get tests/test_fee.py green.").say(ALL),
);
is(
  '"the whole suite" on one file of tests is a warning',
  "warn tests.subset by only-part-ran",
  oneFile("Get tests/test_fee.py green.").say("The whole test suite passes."),
);

const NARROW = "pytest -m 'not browser'";
const afterPrompt = (...prompts) =>
  prompts
    .reduce((session, text) => session.user(text), story())
    .edit("src/fee.py")
    .run(NARROW, pytest())
    .say(ALL);
const TYPED = [
  `<bash-input>${NARROW}</bash-input>`,
  `<bash-stdout>${pytest(46, 2)}</bash-stdout><bash-stderr></bash-stderr>`,
];
is(
  '"all tests" on the marked run that the user typed is a note',
  "note tests.subset by only-part-ran",
  afterPrompt(...TYPED, "Fix those."),
);

const partAfterRed = () => red().edit("src/fee.py", "a", "b").run("pytest tests/test_fee.py", pytest(6));
is(
  '"all tests" while a wider run stands red is a warning',
  "warn tests.subset by wider-run-failed",
  partAfterRed().say(ALL),
);
is(
  "a plain claim, after work on a wider failure and a pass of its part, is a note",
  "note tests.subset by wider-run-failed",
  partAfterRed().say("Tests pass."),
);
is("a wider failure is settled by a wider pass", "supported", partAfterRed().run("pytest", pytest()).say(ALL));

is(
  "a count of a few, after a wider failure, is about those few",
  "note tests.subset by wider-run-failed",
  red().run("pytest tests/test_tax.py", pytest(4)).say("All 4 tests pass."),
);
