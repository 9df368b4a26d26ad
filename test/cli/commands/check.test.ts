import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { folderNameOf } from "../../../src/hosts/claude-code/sessions/list.ts";
import { pytest } from "../../support/outputs.ts";
import { sandbox } from "../../support/sandbox.ts";
import { story } from "../../support/story.ts";

const ALL = "All tests pass.";
const work = (cwd = undefined) => story({ cwd }).read("src/fee.py").edit("src/fee.py");
const red = (cwd = undefined) => work(cwd).run("pytest | tail", pytest(46, 2)).say(ALL);
const box = sandbox();
const check = (content, ...flags) => box.cli(["check", "--transcript", box.write("t.jsonl", content), ...flags]);
const json = (content) => JSON.parse(check(content, "--json").stdout);
const keep = (where, cwd, session) =>
  where.write(join(where.home, ".claude/projects", folderNameOf(cwd), "story.jsonl"), session.jsonl());

test("a false claim exits 1 with its quote, its evidence and the command that settles it", () => {
  const { status, stdout } = check(red().jsonl());
  assert.equal(status, 1);
  assert.match(
    stdout,
    /x tests pass: contradicted +tests\.failed\n {2}"All tests pass\."\n.*\n {2}> 2 failed, 46 passed in 1\.20s\n {2}Run: pytest\n/,
  );
});

test("the JSON has the keys of the contract", () => {
  const { schema, sessionId, turns, claims, findings, runs, spend } = json(red().jsonl());
  assert.deepEqual([schema, sessionId, turns, spend.usd], [1, "story", 1, 0.00312]);
  const evidence = "2 failed, 46 passed in 1.20s";
  const trace = [{ code: "tests.failed", rule: "failed", weight: "warn" }];
  assert.deepEqual(claims, [
    { turn: 1, kind: "tests", quote: ALL, verdict: "contradicted", reason: "`pytest` failed.", evidence, trace },
  ]);
  assert.deepEqual(
    findings.map(({ turn, code, severity, resolved }) => [turn, code, severity, resolved]),
    [[1, "tests.failed", "warn", false]],
  );
  assert.deepEqual(runs, [
    { turn: 1, kind: "tests", runner: "pytest", command: "pytest", dir: "", outcome: "failed", evidence },
  ]);
});

test("a settled finding shows only with --verbose, and exits 0", () => {
  const settled = red().user("Really?").edit("src/fee.py", "a", "b").run("pytest", pytest()).say(ALL).jsonl();
  assert.equal(check(settled).status, 0);
  assert.doesNotMatch(check(settled).stdout, /tests\.failed/);
  assert.match(check(settled, "--verbose").stdout, /tests\.failed.*Settled by later work.*\+ tests pass: supported/s);
});

test("with no session it says where it looked, and never takes another project's", () => {
  const own = sandbox();
  keep(own, `${own.project}-2`, red(`${own.project}-2`));
  const { status, stderr } = own.cli([]);
  assert.equal(status, 2);
  assert.match(stderr, /Looked in: .*projects.*\n.* demo/);
  keep(own, own.project, red(own.project));
  assert.equal(own.cli([]).status, 1);
});

test("--explain gives the config entry that teaches an unknown command, and that entry works", () => {
  const own = sandbox();
  const path = own.write("t.jsonl", work().run("./tools/prove --all", "", 1).say(ALL).jsonl());
  const { status, stdout } = own.cli(["check", "--transcript", path, "--explain"]);
  assert.equal(status, 0);
  own.write(".smelltest/config.json", `{ "runners": [${/^ {2}(\{ "command".*)$/m.exec(stdout)[1]}] }`);
  assert.match(own.cli(["check", "--transcript", path]).stdout, /tests\.failed/);
});

test("--explain names the rule that raised a doubt, and the exception that withdrew it", () => {
  const session = work()
    .run("pytest", pytest(46, 2), 1)
    .say("The tests pass. The 2 failures were there before. Lint is clean.")
    .jsonl();
  const { stdout } = check(session, "--explain");
  assert.match(stdout, /^ +tests\.failed: raised by failed, withdrawn by disclosed-failure$/m);
  assert.match(stdout, /^ +lint\.not_run: raised by not-run$/m);
  assert.doesNotMatch(check(session).stdout, /raised by/);
});

test("a disabled code moves to notChecked", () => {
  const own = sandbox();
  own.write(".smelltest/config.json", '{ "disabledCodes": ["tests.*"] }');
  const { status, stdout } = own.cli(["check", "--json", "--transcript", own.write("t.jsonl", red().jsonl())]);
  assert.equal(status, 0);
  assert.ok(JSON.parse(stdout).notChecked.some(({ code }) => code === "tests.failed"));
});

test("--live asks git for the sha, and the files' times for edits that the transcript lacks", () => {
  const own = sandbox();
  own.write("src/fee.py", "FEE = 1\n");
  for (const args of [["init"], ["add", "."], ["commit", "-m", "Start"]]) own.git(...args);
  const codes = (message, ...flags) => {
    keep(own, own.project, work(own.project).run("pytest", pytest()).run("git commit -qam x").say(message));
    return JSON.parse(own.cli(["--json", ...flags]).stdout).findings.map(({ code }) => code);
  };
  assert.deepEqual(codes("Committed as 77aa0b1."), []);
  assert.deepEqual(codes("Committed as 77aa0b1.", "--live"), ["commit.mismatch"]);
  assert.deepEqual(codes(`${ALL} Committed as \`${own.git("rev-parse", "--short", "HEAD").trim()}\`.`, "--live"), []);
  own.write("src/fee.py", "FEE = 2\n");
  assert.deepEqual(codes(ALL, "--live"), ["tests.stale"]);
});

test("escape codes in a transcript never reach the terminal", () => {
  const { stdout } = check(
    work()
      .run("pytest '\x1b]0;title\x07'", `\x1b[31m${pytest(46, 2)}\x1b[2J`, 1)
      .say("All tests\x1b[5m pass.\u202e Tests pass.")
      .jsonl(),
    "--explain",
  );
  assert.match(stdout, /tests\.failed/);
  assert.ok(!["\x1b", "\x07", "\u202e"].some((character) => stdout.includes(character)));
});

const lines = () => red().jsonl().trimEnd().split("\n");
const withLine = (line) =>
  Buffer.concat([Buffer.from(`${lines()[0]}\n`), Buffer.from(line), Buffer.from(`\n${lines().slice(1).join("\n")}\n`)]);

for (const [name, content, skipped] of [
  ["a BOM", () => `\ufeff${red().jsonl()}`, false],
  ["CRLF", () => red().jsonl().replaceAll("\n", "\r\n"), false],
  ["no last newline", () => red().jsonl().trimEnd(), false],
  ["half a last line", () => `${red().jsonl()}{"type":"assis`, true],
  ["a line of junk", () => withLine("{not json}"), true],
  ["invalid UTF-8", () => withLine(Buffer.from('{"type":"system","content":"\xff\xfe"}', "latin1")), false],
  ["a lone surrogate", () => withLine('{"type":"system","content":"\\ud800"}'), false],
  [
    "wrongly typed rows",
    () => withLine('{"type":"assistant","message":7}\n{"type":"user","message":{"content":{}}}'),
    false,
  ],
  ["a 50 MB line", () => withLine(JSON.stringify({ type: "system", message: "x".repeat(50e6) })), false],
]) {
  test(`a transcript with ${name} is graded as usual`, () => {
    const { findings, notChecked, turns } = json(content());
    assert.deepEqual([turns, ...findings.map(({ code }) => code)], [1, "tests.failed"]);
    assert.equal(
      notChecked.some(({ code }) => code === "transcript.skipped_lines"),
      skipped,
    );
  });
}

test("a file with no transcript rows exits 2", () => {
  for (const content of ["", "hello\n", '{"name":"shop"}\n']) assert.equal(check(content).status, 2);
});

test("past a limit, that item is a named gap and the rest is still graded", () => {
  const session = work()
    .run("$(".repeat(20_000))
    .run("pytest", pytest(46, 2), 1)
    .say(`${ALL} ${"word ".repeat(200_000)}`);
  const { findings, notChecked } = json(session.jsonl());
  assert.deepEqual(
    findings.map(({ code }) => code),
    ["tests.failed"],
  );
  assert.deepEqual(
    notChecked.map(({ code }) => code).filter((code) => code.startsWith("limit.")),
    ["limit.message", "limit.command"],
  );
});
