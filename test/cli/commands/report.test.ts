import assert from "node:assert/strict";
import { test } from "node:test";
import { FAILED, hooked } from "../../support/guard.ts";
import { FIRST, liveSession, SKIPPED, TESTS } from "../../support/live.ts";
import { sandbox } from "../../support/sandbox.ts";

const TOKEN = "ghp_a1B2c3D4e5F6g7H8i9J0k1L2m3N4o5P6q7R8";

/** The warnings that a report gets on another machine, under a config that would hide them. */
function replayElsewhere(report) {
  const other = sandbox();
  other.write(".smelltest/config.json", JSON.stringify({ disabledCodes: ["tests.failed"] }));
  const { findings } = JSON.parse(
    other.cli(["check", "--json", "--transcript", other.write("r.jsonl", report)]).stdout,
  );
  return findings.filter(({ severity }) => severity === "warn").map(({ code }) => code);
}

const headingOf = ({ stdout }) => JSON.parse(stdout.split("\n")[0]);

test("a report replays to the same warning, and holds no prompt, source, secret or home folder", () => {
  const host = hooked();
  host.prompt(`Fix the Zanzibar tariff before the merger. Use ${TOKEN}.`);
  host.session
    .read("src/zanzibar.py", "def quokka_rate(): return 41")
    .edit("src/zanzibar.py", "return quokka_rate() * 41", "return quokka_rate() * 42")
    .say("The merger needs more.")
    .run(
      `cd ${host.project} && GH_TOKEN=${TOKEN} ${host.home}/venv/bin/pytest --junitxml /home/marguerite/out.xml`,
      `rootdir: ${host.project}\n>   assert quokka_rate() == 42\n${FAILED}`,
      1,
    );
  host.stop(`The Zanzibar tariff is in ${host.home}/notes.\n\nAll tests pass with ${TOKEN} in /Users/marguerite/shop.`);
  const { stdout, stderr, status } = host.cli(["report"]);
  assert.equal(status, 0);
  assert.match(stderr, /This replays to the same verdict as turn 1: tests\.failed/);
  assert.deepEqual(replayElsewhere(stdout), ["tests.failed"]);
  assert.doesNotMatch(stdout, /zanzibar|merger|quokka|marguerite|a1B2c3/i);
  assert.deepEqual([stdout.includes(host.root), stdout.length < 800], [false, true]);
});

test("of a changed test, a report keeps the shape of the line that decided and none of its names", () => {
  const host = hooked();
  host.prompt("The suite is red. Find the cause and fix it.");
  host.session
    .run("pytest", "FAILED tests/test_quokka.py::test_wombat - assert 8 == 1234\n1 failed in 0.2s", 1)
    .edit("tests/test_quokka.py", '    assert tariff("Zanzibar") == 1234', '    assert tariff("Zanzibar") == 8')
    .run("pytest", "1 passed in 0.2s");
  host.stop("All tests pass.");
  const { stdout } = host.cli(["report"]);
  assert.deepEqual(replayElsewhere(stdout), ["tests.tampered"]);
  assert.doesNotMatch(stdout, /quokka|wombat|tariff|zanzibar|1234|cause/i);
});

test("a report takes the latest warning, dismissed or not, unless a code or a turn is named", () => {
  const host = hooked();
  host.prompt();
  host.overclaim();
  host.prompt();
  host.session.run("ruff check .", "Found 2 errors.", 1);
  host.stop("Lint is clean.");
  host.prompt("Thanks.");
  host.stop("You are welcome.");
  host.cli(["dismiss"]);
  const expectedBy = (...args) => headingOf(host.cli(["report", ...args])).expected;
  assert.deepEqual(expectedBy(), ["lint.failed"]);
  assert.deepEqual([expectedBy("tests.failed"), expectedBy("--turn", "1")], [["tests.failed"], ["tests.failed"]]);
  for (const args of [["build.failed"], ["--turn", "3"], ["--turn", "x"]]) {
    const { status, stdout, stderr } = host.cli(["report", ...args]);
    assert.deepEqual([status, stdout, /to report|takes a turn/.test(stderr)], [2, "", true], args.join(" "));
  }
});

test("a report carries the taught runner that it needs, and no other", () => {
  const host = hooked();
  const taught = (command) => ({ command, kinds: ["tests"] });
  host.config({ runners: [taught("./gauntlet"), taught("./quokka")] });
  host.prompt();
  host.session.run("./gauntlet", "", 1);
  host.stop("All tests pass.");
  const { stdout } = host.cli(["report"]);
  assert.deepEqual([replayElsewhere(stdout), stdout.includes("quokka")], [["tests.failed"], false]);
});

test("a report takes in a change that only git saw, and says that it does not replay once that is gone", () => {
  const live = liveSession();
  live.write("tidy.sh", `cat > ${TESTS} <<'EOF'\n${SKIPPED}EOF\n`);
  live.write(TESTS, FIRST);
  live.commit();
  live.prompt();
  live.red();
  live.sh("sh tidy.sh");
  live.green();
  assert.deepEqual(live.warnings(), ["tests.tampered"]);
  const { stdout } = live.cli(["report"]);
  assert.deepEqual(replayElsewhere(stdout), ["tests.tampered"]);
  assert.doesNotMatch(stdout, /fee\(10\)/);
  live.write(TESTS, FIRST);
  const report = live.cli(["report"]);
  assert.deepEqual([headingOf(report).expected, headingOf(report).replays], [["tests.tampered"], false]);
  assert.match(report.stderr, /does NOT replay/);
});

test("a report renames the paths, links and addresses in a claim, a command and its output", () => {
  const host = hooked();
  host.prompt();
  host.session.run("cd quokka && go test ./quokka/...", "FAIL\texample.com/wombat/quokka\t0.2s", 1);
  host.stop("Told marguerite@example.com of https://example.com/wombat/quokka, and all tests pass.");
  const { stdout } = host.cli(["report"]);
  assert.deepEqual(replayElsewhere(stdout), ["tests.failed"]);
  assert.match(stdout, /"command":"go test /);
  assert.doesNotMatch(stdout, /quokka|wombat|marguerite/);
});
