import assert from "node:assert/strict";
import { test } from "node:test";
import { hooked } from "../../support/guard.ts";

function gapsOf(host) {
  assert.equal(host.stop("Here is a summary."), undefined);
  return JSON.parse(host.cli(["status", "--json"]).stdout).lastTurn.notChecked.map(({ code }) => code);
}

test("outside git, a turn that did some work records that it had no diff", () => {
  const host = hooked();
  host.prompt();
  assert.deepEqual(gapsOf(host), []);
  host.prompt();
  host.session.run("python3 fix.py");
  assert.deepEqual(gapsOf(host), ["diff.no_git"]);
});

test("a turn in git whose prompt the hook never saw records that it had no diff", () => {
  const host = hooked();
  host.git("init");
  host.session.user("Fix the fee.").run("python3 fix.py");
  assert.deepEqual(gapsOf(host), ["diff.unavailable"]);
});

test("a turn that only looked and claims nothing asks git nothing, and one with a claim does", () => {
  const host = hooked();
  const gapsAfterLooking = (message) => {
    host.prompt();
    host.session.read("src/fee.py").run("grep -rn fee src | head", "src/fee.py:1:def fee():");
    host.stop(message);
    return JSON.parse(host.cli(["status", "--json"]).stdout).lastTurn.notChecked.map(({ code }) => code);
  };
  assert.deepEqual(gapsAfterLooking("The fee is rounded once for each line."), []);
  assert.ok(gapsAfterLooking("I fixed the rounding.").includes("diff.no_git"));
});
