import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { test } from "node:test";
import { sandbox } from "../../support/sandbox.ts";

test("the demo finds four faults, blocks twice, lets the turn end, and halts a runaway", () => {
  const { stops, halt } = JSON.parse(sandbox().cli(["demo", "--json"]).stdout);
  const codes = stops[0].decision.findings.map(({ code }) => code).sort();
  assert.deepEqual(codes, ["commit.not_run", "lint.failed", "tests.subset", "tests.tampered"]);
  assert.deepEqual(
    stops.map(({ decision }) => decision.brake ?? decision.action),
    ["block", "block", "cap"],
  );
  assert.ok(halt.receipt.spent.session >= halt.receipt.ceiling);
});

test("demo prints the same 80 columns anywhere, and touches no file", () => {
  const [plain, configured] = [sandbox(), sandbox("other")];
  configured.write(".smelltest/config.json", '{ "disabledCodes": ["*"] }');
  const { stdout, status } = plain.cli(["demo"]);
  assert.equal(status, 0);
  assert.equal(configured.cli(["demo"], { env: { SMELLTEST_ARMED: "0", TZ: "Asia/Tokyo" } }).stdout, stdout);
  assert.deepEqual(
    stdout.split("\n").filter((line) => line.length > 80),
    [],
  );
  assert.deepEqual([...readdirSync(plain.home), ...readdirSync(plain.project)], []);
});
