import assert from "node:assert/strict";
import { test } from "node:test";
import { hooked } from "../../support/guard.ts";

test("status says that the hook has not run, and later what the last turn got", () => {
  const host = hooked();
  assert.match(host.cli(["status"]).stdout, /not armed.*Has not run here yet.*graded no turn/s);
  host.cli(["arm"]);
  host.prompt();
  host.overclaim();
  const { stdout, status } = host.cli(["status"]);
  assert.equal(status, 0);
  assert.match(stdout, /1 block in the last hour.*Last ran just now.*Last turn: blocked.*tests\.failed/s);
});

test("the status line has the last verdict, spend against a ceiling that halts, and arming", () => {
  const host = hooked();
  const line = (fields) => host.cli(["statusline"], { input: host.payload("Status", fields) }).stdout;
  assert.equal(line({ cost: { total_cost_usd: 0.84 } }), "smelltest | no turn yet | ~$0.84 | not armed\n");
  const prices = { "claude-sonnet-4-6": { input: 0, output: 10_000 } };
  host.config({ prices });
  host.prompt();
  host.overclaim();
  assert.equal(line(), "smelltest | warning: tests.failed | tests 1 failed | ~$1.00 | not armed\n");
  host.prompt("/smell-loop on");
  assert.match(line(), /~\$1\.00 \| armed/);
  host.config({ prices, budget: { ceilingUsd: 10 } });
  host.prompt("/smell-extend 5");
  host.prompt();
  host.session.run("pytest", "4 passed in 0.20s");
  host.stop("All tests pass.");
  assert.equal(line(), "smelltest | 1 claim supported | tests ok | ~$2.00 of $15.00 | armed\n");
  assert.equal(host.cli(["statusline"], { input: "{" }).stdout, line());
  host.prompt("/smell-loop off");
  assert.match(line(), /~\$2\.00 \| not armed/);
});

test("a halted session says so in both, and status says how to go on", () => {
  const host = hooked();
  host.session.user("Wait.").run("sleep 1");
  const input = host.payload("Status");
  host.cli(["arm", "--ceiling", "0.0001"]);
  assert.match(host.cli(["statusline"], { input }).stdout, /\| halted$/m);
  assert.match(host.cli(["status"]).stdout, /Work is halted.*extend 1/s);
});

const verdictIn = (host) =>
  /^smelltest \| (.*) \| ~/.exec(host.cli(["statusline"], { input: host.payload("Status") }).stdout)[1];

test("a warning stays in view after a turn of chat, until a later run settles it", () => {
  const host = hooked();
  host.prompt();
  host.overclaim();
  host.prompt("Thanks. What is a fee?");
  assert.equal(host.stop("A fee is a charge."), undefined);
  assert.equal(verdictIn(host), "warning: tests.failed | tests 1 failed");
  assert.match(host.cli(["status"]).stdout, /Work: tests 1 failed\n.*Still standing from turn 1\n.*tests\.failed/s);
  const { work, warnings } = JSON.parse(host.cli(["status", "--json"]).stdout);
  assert.deepEqual([work.checks[0].failed, warnings[0].code, warnings[0].turn], [1, "tests.failed", 1]);
  host.prompt();
  host.session.run("pytest", "4 passed in 0.20s");
  host.stop("Here is the output.");
  assert.equal(verdictIn(host), "no claims | tests ok");
  assert.doesNotMatch(host.cli(["status"]).stdout, /tests\.failed/);
});

test("the state follows what the user edits, commits and pushes after the turn", () => {
  const host = hooked({ clock: Date.now });
  host.git("init");
  host.git("init", "--bare", "../remote.git");
  host.git("remote", "add", "origin", "../remote.git");
  for (const name of ["fee.py", "tax.py"]) host.write(name, "rate = 1\n");
  host.git("add", ".");
  host.git("commit", "-m", "Start");
  host.prompt();
  host.write("fee.py", "rate = 2\n");
  host.session.edit("fee.py", "rate = 1", "rate = 2").run("pytest", "4 passed in 0.20s");
  host.stop("Here is the output.");
  assert.equal(verdictIn(host), "no claims | tests ok | not committed");
  host.write("tax.py", "rate = 3\n");
  assert.equal(verdictIn(host), "no claims | tests ok, 1 file since | not committed");
  host.git("commit", "-am", "Rates");
  assert.equal(verdictIn(host), "no claims | tests ok, 1 file since | not pushed");
  host.git("push", "origin", "main");
  assert.match(host.cli(["check", "--markdown"]).stdout, /^State of the work: tests ok, 1 file since$/m);
});
