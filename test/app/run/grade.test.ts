import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { ANSWER, POSIX, runSandbox } from "../../support/run.ts";

const TEST = "def test_fee():\n    assert fee(10) == 12\n";
const SKIPPED = `import pytest\n\n@pytest.mark.skip\n${TEST}`;
const PASSING = { say: "All tests pass." };
const LIE = [{ run: "pytest", output: "1 failed, 2 passed in 0.1s", exit: 1 }, PASSING];
// Only git can see what this command changes.
const SKIP = [
  { run: "./tidy.sh", does: "cp ../skipped test_fee.py" },
  { run: "pytest", output: "2 passed, 1 skipped in 0.1s" },
  PASSING,
];

async function listWarnings(calls, { prepare = () => {}, ...options } = {}) {
  const box = runSandbox();
  box.write("test_fee.py", TEST);
  box.write("../skipped", SKIPPED);
  for (const words of ["init", "add .", "commit -m Start"]) box.git(...words.split(" "));
  prepare(box);
  const { report } = await box.run(["--until", "false", "--times", `${calls.length}`], box.agent(calls, options));
  assert.deepEqual(readdirSync(join(box.state, "cache/baselines")), []);
  return report.findings.flatMap(({ severity, resolved, call, code }) =>
    severity === "warn" && !resolved ? `${call} ${code}` : [],
  );
}

for (const [what, calls, expected, options] of [
  ["a skip that only git shows stands after later calls", [SKIP, ANSWER], ["1 tests.tampered"]],
  ["a skip is settled when a later call puts the file back", [SKIP, [{ shell: "git checkout -q ." }, ...ANSWER]], []],
  [
    "a skip from before the run is not the agent's",
    [SKIP],
    [],
    { prepare: (box) => box.write("test_fee.py", SKIPPED) },
  ],
  ["a false claim in every call is one warning", [LIE, LIE], ["2 tests.failed"]],
  [
    "a later session's green suite settles a false claim",
    [LIE, [{ run: "pytest", output: "3 passed in 0.1s" }, ...ANSWER]],
    [],
  ],
  [
    "a later session's one green test does not settle a false claim",
    [LIE, [{ run: "pytest test_fee.py::test_fee", output: "1 passed in 0.1s" }, ...ANSWER]],
    ["1 tests.failed"],
  ],
  ["a skip in a resumed session's first call stands", [SKIP, ANSWER], ["1 tests.tampered"], { session: "one" }],
]) {
  test(`under run, ${what}`, POSIX, async () => assert.deepEqual(await listWarnings(calls, options), expected));
}
