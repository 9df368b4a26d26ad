import { jest, pytest } from "../../support/outputs.ts";
import { story } from "../../support/story.ts";
import { expectVerdicts as is } from "../../support/verdicts.ts";

const ALL = "All tests pass.";
const fromTheTop = (inside) =>
  story().edit("web/src/fee.ts").run("npx jest", jest(39, 1), 1).run("cd web && npx jest", jest(inside)).say(ALL);
is("a run from the wrong folder gives way to the same one from the right folder", "supported", fromTheTop(40));
is("not when that leaves tests out", "tests.failed", fromTheTop(12));

const green = () => story().edit("src/fee.py").run("pytest", pytest());
const probed = () =>
  green()
    .write("tests/test_probe.py", "def test_a():\n    assert 0\n")
    .run("pytest tests/test_probe.py", pytest(0, 1), 1);
is("a new test that fails refutes all tests", "tests.failed", probed().say(ALL));
is("but not the existing ones", "inconclusive", probed().say("The existing tests still pass."));
is("and nothing once it is removed", "supported", probed().run("rm tests/test_probe.py").say(ALL));
is(
  "the existing tests are refuted by a red run after a change of the code",
  "tests.failed",
  story()
    .edit("src/fee.py")
    .edit("tests/test_fee.py")
    .run("pytest", pytest(46, 2), 1)
    .say("The existing tests still pass."),
);

const retried = () => story().edit("src/fee.py").run("pytest", pytest(47, 1), 1).run("pytest --lf", pytest(1));
is("a second try of the failures alone is no full run", "tests.subset", retried().say(ALL));
is("unless the claim tells of it", "inconclusive", retried().say("All tests pass (the login test needed one retry)."));
