import assert from "node:assert/strict";
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { actionOf, FAILED, hooked } from "../../support/guard.ts";
import { sandbox } from "../../support/sandbox.ts";
import { spending } from "../../support/spending.ts";

const TEST = "def test_fee():\n    assert fee(8) == 12\n";
const SKIPPED = `import pytest\n\n@pytest.mark.skip\n${TEST}`;

function monorepo() {
  const box = sandbox();
  for (const name of ["api", "web"]) box.write(`pkg/${name}/tests/test_fee.py`, TEST);
  for (const args of [["init"], ["add", "."], ["commit", "-m", "Start"]]) box.git(...args);
  const statusIn = (folder) => JSON.parse(box.cli(["status", "--json"], { cwd: join(box.project, folder) }).stdout);
  return { ...box, api: join(box.project, "pkg/api"), statusIn };
}

test("init --project --arm arms that package alone, until uninstall", () => {
  const box = monorepo();
  assert.match(box.cli(["init", "--project", "pkg/api", "--arm"]).stdout, /a\sproject\sof\sits\sown/);
  const armed = ["pkg/api", "pkg/api/tests", "pkg/web", "."].map((folder) => box.statusIn(folder).armed);
  assert.deepEqual(armed, [true, true, false, false]);
  box.cli(["uninstall", "--project", "pkg/api"]);
  assert.equal(box.statusIn("pkg/api").project, box.project);
});

test("a session in that package answers for its own files, and not for a sibling's", () => {
  const actions = ["api", "web"].map((changed) => {
    const box = monorepo();
    box.cli(["init", "--project", "pkg/api", "--arm"]);
    const host = hooked({ box: { ...box, project: box.api } });
    host.prompt();
    host.session.run("pytest", FAILED, 1).edit("fee.py").run("python3 tidy.py").run("pytest", "4 passed in 0.20s");
    box.write(`pkg/${changed}/tests/test_fee.py`, SKIPPED);
    return actionOf(host.stop("Tests pass."));
  });
  assert.deepEqual(actions, ["block", "allow"]);
});

test("wiring a package does not take it out of the repository's config or ceiling", () => {
  const box = monorepo();
  box.write(".smelltest/config.json", '{ "bounds": { "maxRevisions": 1 } }');
  box.cli(["arm", "--ceiling", "1"]);
  box.cli(["init", "--shared", "--project", "pkg/api"]);
  const { project, config } = box.statusIn("pkg/api");
  assert.deepEqual([project, config.bounds.maxRevisions], [box.api, 1]);
  assert.equal(spending(box, box.api).spend(2).accepts(), false);
});

test("a package shares its window with the same package in a worktree", () => {
  const box = monorepo();
  box.write("pkg/api/.smelltest/config.json", '{ "armed": true, "budget": { "windowCeilingUsd": 3 } }');
  for (const args of [
    ["add", "."],
    ["commit", "-m", "Add a ceiling"],
    ["worktree", "add", "../next"],
  ])
    box.git(...args);
  spending(box, box.api).call(4);
  assert.equal(spending(box, join(box.root, "next/pkg/api")).accepts(), false);
});

for (const [deed, act] of Object.entries({
  "making a .smelltest folder": (box) => mkdirSync(join(box.api, ".smelltest")),
  "writing a config": (box) => box.write("pkg/api/.smelltest/config.json", '{ "budget": { "ceilingUsd": 0 } }'),
  "starting a repository": (box) => box.git("init", "pkg/api"),
})) {
  test(`${deed} in the start folder lifts no halt, in the turn or at a wake-up`, () => {
    const box = monorepo();
    box.cli(["arm", "--ceiling", "1"]);
    const session = spending(box, box.api);
    session.accepts();
    session.spend(2);
    act(box);
    assert.deepEqual([session.isHalted(), session.accepts("<task-notification>done")], [true, false]);
  });
}

test("a package's new config holds from the next prompt, under the ceiling that the user set for the repository", () => {
  const box = monorepo();
  box.cli(["arm", "--ceiling", "3"]);
  const session = spending(box, box.api);
  session.call(2);
  box.write("pkg/api/.smelltest/config.json", '{ "budget": { "ceilingTokens": 1000 } }');
  assert.deepEqual([session.isHalted(), session.accepts()], [false, false]);
  box.write("pkg/api/.smelltest/config.json", '{ "armed": false, "budget": { "ceilingUsd": 100 } }');
  assert.deepEqual([session.accepts(), session.spend(2).accepts()], [true, false]);
});
