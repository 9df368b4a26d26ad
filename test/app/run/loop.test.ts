import assert from "node:assert/strict";
import { test } from "node:test";
import { runAgent } from "../../../src/app/run/loop.ts";
import { DEFAULTS } from "../../../src/kernel/config/config.ts";
import { ANSWER, POSIX, runSandbox, waitUntil } from "../../support/run.ts";

const FOR_EVER = ["--ceiling", "2.5", "--until", "exit 1"];

test("the loop is done when the command passes, even with the answer that reached the ceiling", POSIX, async () => {
  const box = runSandbox();
  const agent = box.agent([ANSWER, [...ANSWER, { wait: 300 }, { shell: "touch DONE" }]]);
  const { status, calls, report } = await box.run(["--ceiling", "2", "--until", "test -e DONE"], agent);
  assert.deepEqual([status, calls, report.ended], [0, 2, "done"]);
});

test("an agent that goes on after its answer at the ceiling is ended", async () => {
  const box = runSandbox();
  const { status, responses } = await box.run(
    ["--ceiling", "1"],
    box.agent([[...ANSWER, { wait: 300 }, { endless: {} }]]),
  );
  assert.ok(status === 1 && responses <= 3, `${responses} responses`);
});

test(
  "a subagent's responses reach the ceiling, and an agent that ignores SIGTERM is killed with its tools",
  POSIX,
  async () => {
    const box = runSandbox();
    const steps = [{ ignore: "SIGTERM" }, { startTool: true }, { endless: { agent: "a1" } }];
    const { status, responses, report } = await box.run(FOR_EVER, box.agent([steps]));
    assert.deepEqual([status, report.ended, report.spend.usd, box.listSurvivors()], [1, "ceiling", responses, []]);
    assert.ok(responses <= 5, `${responses} responses`);
  },
);

for (const [what, steps, expected] of [
  ["the agent fails", [...ANSWER, { quit: 7 }], [3, "failed"]],
  ["a call makes no request", [], [2, "no-request"]],
]) {
  test(`the loop ends when ${what}`, async () => {
    const box = runSandbox();
    const { status, calls, report } = await box.run(FOR_EVER, box.agent([ANSWER, steps], { session: "one" }));
    assert.deepEqual([status, report.ended, calls], [...expected, 2]);
  });
}

test("the loop ends after one call that leaves no transcript", async () => {
  const { status, report } = await runSandbox().run(FOR_EVER, [process.execPath, "-e", ""]);
  assert.deepEqual([status, report.ended, report.calls], [2, "uncounted", 1]);
});

test("an option that turns the transcript off is refused, and ends a script that hides it", POSIX, async () => {
  const box = runSandbox();
  const agent = [...box.agent([[{ wait: 30_000 }, ...ANSWER]], { name: "claude" }), "--no-session-persistence"];
  const refused = await box.run(FOR_EVER, agent);
  assert.deepEqual([refused.status, refused.calls], [2, 0]);
  const hidden = await box.run([], ["sh", "-c", '"$@" --no-session-persistence; true', "sh", ...agent.slice(0, -1)]);
  assert.deepEqual([hidden.status, hidden.responses, box.listSurvivors()], [2, 0, []]);
  assert.match(hidden.stderr, /keeps no transcript with --no-session-persistence/);
});

for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) {
  test(`on ${signal} run ends the agent and its tools, gives its receipt and ends by that signal`, POSIX, async () => {
    const box = runSandbox();
    const orphan = process.platform === "linux" ? `(sleep 60 >/dev/null 2>&1 & echo pid $! >>${box.log})` : "true";
    const { child, ended } = box.start(
      FOR_EVER,
      box.agent([[{ startTool: true }, { shell: orphan }, ...ANSWER, { wait: 60_000 }]]),
    );
    await waitUntil(() => box.logged("response").length > 0);
    child.kill(signal);
    const { report, calls, ...run } = await ended;
    assert.deepEqual([run.signal, report.ended, calls, box.listSurvivors()], [signal, "interrupted", 1, []]);
  });
}

test("a signal ends the --until command too", POSIX, async () => {
  const box = runSandbox();
  const { child, ended } = box.start(
    ["--times", "3", "--until", `sleep 60 & echo pid $! >>${box.log}; wait`],
    box.agent([ANSWER]),
  );
  await waitUntil(() => box.logged("pid").length > 1);
  child.kill("SIGTERM");
  assert.deepEqual([(await ended).calls, box.listSurvivors()], [1, []]);
});

test("a brake reads the agent's JSON lines, and halts the run in its own words", POSIX, async () => {
  const box = runSandbox();
  Object.assign(process.env, { HOME: box.home, CLAUDE_CONFIG_DIR: `${box.home}/.claude`, SMELLTEST_HOME: box.state });
  const agent = box.agent([[{ run: "true" }, { print: '{"used":91}\n' }, { wait: 60_000 }]], { name: "claude" });
  let said = "";
  const brake = { readRow: ({ used }, host) => (said = `${host.name} is at ${used}%.`), findHalt: () => said };
  const command = [...agent, "--output-format", "stream-json"];
  const { ending } = await runAgent({ command, project: box.project, config: DEFAULTS, brake });
  assert.deepEqual([ending, box.listSurvivors()], [{ reason: "halted", message: "Claude Code is at 91%." }, []]);
});
