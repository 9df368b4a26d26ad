import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { ANSWER, POSIX, runSandbox } from "../../support/run.ts";

const inTerminal = (box, [program, ...args]) => once(spawn(program, args, { cwd: box.project, env: box.env }), "exit");
const summarise = ({ status, report }) => [status, report.spend.usd, report.sessions.map(({ sessionId }) => sessionId)];
const LIES = [{ run: "pytest", output: "1 failed in 0.1s", exit: 1 }, { say: "All tests pass." }];

for (const [what, ours, theirs] of [
  ["by the process that has it", {}, {}],
  ["by the prompt, where clients leave no mark", { unmarked: true }, { unmarked: true, prompt: "Other work." }],
]) {
  test(`another terminal's new session is told from the run's own ${what}`, POSIX, async () => {
    const box = runSandbox();
    const steps = [{ shell: "touch began" }, { waitFor: "spent" }, { wait: 300 }, ...ANSWER];
    const run = box.run(
      ["--ceiling", "1.5", "--until", "true"],
      [...box.agent([steps], { ...ours, session: "ours" }), "Fix the fee."],
    );
    const wait = 'until [ -e began ]; do sleep 0.05; done; exec "$@"';
    const other = box.agent([[...LIES, { shell: "touch spent" }]], { ...theirs, log: join(box.root, "other") });
    await inTerminal(box, ["sh", "-c", wait, "sh", ...other]);
    assert.deepEqual(summarise(await run), [0, 1, ["ours"]]);
  });
}

test("a session that another terminal is in the middle of does not pass for a call that left none", POSIX, async () => {
  const box = runSandbox();
  const steps = [{ shell: "touch ready" }, { waitFor: "began" }, ...ANSWER, { shell: "touch spent" }];
  const other = inTerminal(box, box.agent([steps], { unmarked: true }));
  await inTerminal(box, ["sh", "-c", "until [ -e ready ]; do sleep 0.05; done"]);
  const run = await box.run([], ["sh", "-c", "touch began; until [ -e spent ]; do sleep 0.05; done"]);
  await other;
  assert.deepEqual(summarise(run), [2, 0, []]);
});

test("a resumed session counts, and answers for, only what the run added", async () => {
  const box = runSandbox();
  await inTerminal(box, box.agent([LIES], { session: "old" }));
  const run = await box.run(["--until", "exit 1", "--ceiling", "1.5"], box.agent([ANSWER], { session: "old" }));
  assert.deepEqual([...summarise(run), run.report.calls, run.report.warnings], [1, 2, ["old"], 2, 0]);
});

test(
  "a script's agents all count, in any folder, and after the script has left them in the background",
  POSIX,
  async () => {
    const box = runSandbox();
    mkdirSync(join(box.root, "elsewhere"));
    const agent = box.agent(
      [
        [{ wait: 400 }, ...ANSWER],
        [{ shell: "touch up" }, { endless: {} }],
      ],
      { name: "claude" },
    );
    const script = '"$@"; cd ../elsewhere; "$@" & until [ -e up ]; do sleep 0.05; done';
    const { report, responses } = await box.run(["--ceiling", "5"], ["sh", "-c", script, "sh", ...agent]);
    assert.deepEqual([report.ended, report.spend.usd, report.sessions.length], ["ceiling", responses, 2]);
  },
);

test("sessions are read where env sends them", POSIX, async () => {
  const box = runSandbox();
  const command = ["env", `CLAUDE_CONFIG_DIR=${box.root}/work`, ...box.agent([ANSWER], { session: "work" })];
  assert.deepEqual(summarise(await box.run([], command)), [0, 1, ["work"]]);
});
