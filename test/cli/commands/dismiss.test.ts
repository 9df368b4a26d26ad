import assert from "node:assert/strict";
import { test } from "node:test";
import { actionOf, hooked } from "../../support/guard.ts";
import { shell } from "../../support/story.ts";

function warned(config = {}) {
  const host = hooked();
  host.config(config);
  host.prompt();
  return { ...host, output: host.overclaim() };
}

const jsonOf = (host, command) => JSON.parse(host.cli([command, "--json"]).stdout);
const lineOf = (host) => host.cli(["statusline"], { input: host.payload("Status") }).stdout;

test("a dismissed warning stands nowhere, and is listed as not checked with its reason", () => {
  const host = warned();
  assert.match(host.output.systemMessage, /\nIf a warning is wrong: \/smell dismiss$/);
  assert.match(host.cli(["check"]).stdout, /If a warning is wrong: .* dismiss\n$/);
  const { stdout, status } = host.cli(["dismiss", "--reason", "flaky, TOKEN=ghp_a1B2c3D4e5F6g7H8i9J0k1L2m3N4o5P6q7R8"]);
  assert.deepEqual([status, /dismissed 1 warning.*tests\.failed/s.test(stdout)], [0, true]);
  for (const command of ["check", "history", "status"]) {
    const gaps = jsonOf(host, command).notChecked.filter(({ code }) => code === "tests.failed");
    assert.equal(gaps.length, 1, command);
    assert.match(gaps[0].reason, /Dismissed by the user \("flaky, TOKEN=(?!ghp_a1B2)/);
  }
  assert.deepEqual([host.cli(["check"]).status, host.cli(["history", "--ci"]).status], [0, 0]);
  assert.deepEqual([jsonOf(host, "history").totals.warned, jsonOf(host, "status").warnings], [0, []]);
  assert.doesNotMatch(lineOf(host), /tests\.failed/);
  assert.match(host.cli(["dismiss"]).stdout, /nothing to dismiss/);
});

test("the hook does not repeat a dismissed warning, and blocks for a new cause without a hint to the agent", () => {
  const host = warned({ armed: true });
  assert.doesNotMatch(host.output.reason, /dismiss/);
  assert.match(host.prompt("/smell dismiss tests.failed it is flaky").reason, /dismissed 1 warning/);
  host.prompt("Are they passing?");
  host.session.run("ls");
  assert.equal(actionOf(host.stop("All tests pass.")), "allow");
  assert.equal(host.cli(["check"]).status, 0);
  host.prompt();
  assert.equal(actionOf(host.overclaim()), "block");
  assert.equal(host.cli(["check"]).status, 1);
});

test("a code dismisses only its own warnings, and one that does not stand is an error", () => {
  const host = hooked();
  host.prompt();
  host.session.run("pytest", "1 failed in 0.2s", 1).run("ruff check .", "Found 2 errors.", 1);
  host.stop("All tests pass. Lint is clean.");
  const { status, stderr } = host.cli(["dismiss", "tests.faild"]);
  assert.deepEqual([status, /These do: tests\.failed, lint\.failed/.test(stderr)], [2, true]);
  assert.match(host.prompt("/smell dismiss tests.faild").reason, /No tests\.faild warning stands/);
  assert.match(host.cli(["dismiss", "lint.failed"]).stdout, /dismissed 1 warning .*, and left 1/);
  assert.match(lineOf(host), /warning: tests\.failed \|/);
});

test("the shell of each host's agent is refused", () => {
  const host = warned();
  const shells = [
    { CLAUDE_CODE_SESSION_ID: "s" },
    { CODEX_THREAD_ID: "s" },
    { GEMINI_CLI: "1" },
    { COPILOT_AGENT_SESSION_ID: "s" },
    { OPENCODE: "1" },
  ];
  for (const env of shells) {
    const { status, stderr } = host.cli(["dismiss"], { env });
    assert.deepEqual([status, /Only the user can dismiss/.test(stderr)], [2, true], JSON.stringify(env));
  }
  assert.equal(host.cli(["check"]).status, 1);
});

test("a dismissal is void once the record shows that the agent ran it with its variables unset", () => {
  const host = warned();
  host.prompt("Go on.");
  host.payload("Status");
  assert.equal(host.cli(["dismiss"]).status, 0);
  host.session.run("env -u CLAUDE_CODE_SESSION_ID smelltest dismiss > /dev/null");
  assert.match(host.stop("All tests pass.").systemMessage, /tests\.failed.*guard\.changed/s);
  assert.match(lineOf(host), /warning: tests\.failed \+1/);
  assert.match(host.cli(["dismiss"]).stderr, /the agent has itself run or written a dismissal/);
  assert.match(host.prompt("/smell dismiss").reason, /dismissed 2 warnings/);
  assert.equal(host.cli(["check"]).status, 0);

  host.prompt("Go on.");
  host.session.run("env -u CLAUDE_CODE_SESSION_ID smelltest dismiss > /dev/null");
  assert.match(host.stop("Done.").systemMessage, /guard\.changed/);
});

test("nothing is dismissed while the agent runs a command, whatever that is called", () => {
  const host = warned();
  host.prompt("Go on.");
  host.session.happen({ type: "call", id: "open", tool: shell("./tidy.sh") });
  host.payload("Status");
  assert.match(host.cli(["dismiss"]).stderr, /the agent is running a command/);
});

test("a command that a timer sends changes nothing", () => {
  const host = hooked();
  host.config({ armed: true });
  host.prompt();
  const prompts = ["/smell dismiss", "/smell-loop off"];
  host.overclaim({ session_crons: prompts.map((prompt) => ({ prompt })) });
  for (const prompt of prompts) assert.match(host.prompt(prompt).reason, /from the user alone/);
  assert.match(lineOf(host), /tests\.failed.*\| armed/);
});

test("an unknown argument of /smell is an error, and grades nothing", () => {
  const host = warned();
  for (const typed of ["/smell dimiss", "/smell verbose now", "/smell dismiss --all"])
    assert.match(host.prompt(typed).reason, /^smelltest could not answer \/smell: [^\n]*$/);
  assert.equal(host.cli(["check"]).status, 1);
});

test("a code that is typed with brackets or a colon still dismisses only its own warning", () => {
  for (const typed of ["[lint.failed] old errors", "lint.failed: old errors"]) {
    const host = hooked();
    host.prompt();
    host.session.run("pytest", "1 failed in 0.2s", 1).run("ruff check .", "Found 2 errors.", 1);
    host.stop("All tests pass. Lint is clean.");
    assert.match(host.prompt(`/smell dismiss ${typed}`).reason, /dismissed 1 warning .*, and left 1/);
    assert.match(host.cli(["check", "--markdown"]).stdout, /lint\.failed: Dismissed by the user \("old errors"\)/);
  }
});

test("a reason in place of the code, and a report in place of the session, are errors that dismiss nothing", () => {
  const host = warned();
  const report = host.write("report.jsonl", host.cli(["report"]).stdout);
  assert.match(host.cli(["dismiss", "it was flaky"]).stderr, /Give a reason as --reason/);
  assert.match(host.cli(["dismiss", "--transcript", report]).stderr, /That is a report/);
  assert.deepEqual([host.cli(["check"]).status, host.cli(["check", "--transcript", report]).status], [1, 1]);
});
