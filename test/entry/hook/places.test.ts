import assert from "node:assert/strict";
import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { actionOf, hooked } from "../../support/guard.ts";
import { sandbox } from "../../support/sandbox.ts";

const PASSED = "4 passed in 0.20s";

/** A session in a repository, started in the folder that `place` gives. */
function startedIn(place, config = {}) {
  const box = sandbox();
  box.write("api/fee.py", "def fee(total):\n    return total\n");
  box.write(".smelltest/config.json", JSON.stringify(config));
  for (const args of [["init"], ["add", "."], ["commit", "-m", "Start"]]) box.git(...args);
  const host = hooked({ box: { ...box, project: place(box) } });
  host.prompt();
  return host;
}

function throughLink({ root, project }) {
  symlinkSync(project, join(root, "link"), "junction");
  return join(root, "link");
}

for (const [name, place, up] of [
  ["a subfolder", ({ project }) => join(project, "api"), "../"],
  ["a link to the project", throughLink, ""],
]) {
  test(`from ${name}, the hook and check both count paths from the project`, () => {
    const outcomes = ["api/fee.py", "lib/rate.py"].map((path) => {
      const host = startedIn(place, { ignorePaths: ["api/fee.py"] });
      host.session.run("pytest", PASSED).edit(up + path);
      return [actionOf(host.stop("Tests pass.")), host.cli(["check", "--transcript", host.transcript]).status];
    });
    assert.deepEqual(outcomes, [
      ["allow", 0],
      ["warn", 1],
    ]);
  });
}
