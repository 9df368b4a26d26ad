import assert from "node:assert/strict";
import { appendFileSync } from "node:fs";
import { BIN, sandbox } from "../../test/support/sandbox.ts";
import { story } from "../../test/support/story.ts";
import { HOST_SESSIONS } from "./host-sessions.ts";
import { fillRepository, sessionMaker } from "./input.ts";
import { medians, row, timed } from "./measure.ts";

const ROUNDS = 41;
/** Enough for the bytecode cache to hold what every kind of turn needs. */
const WARM_UP_ROUNDS = 4;
const EARLIER_RESPONSES = 200;

const CLAIMS = "Reworked the rounding. All 48 tests pass and lint is clean.";
const ANSWER = `The fee is rounded in \`value0\`, once for each line of the order and not on the total.

So an order of three lines can be a cent off. Should it round the total instead?`;

const runHook = (box, host, payload, env = {}) =>
  timed(process.execPath, [BIN, "hook", "--host", host], {
    cwd: box.project,
    env: { ...box.env, ...env },
    input: JSON.stringify(payload),
  });

const startNode = (box) => timed(process.execPath, ["-e", "0"], { cwd: box.project, env: box.env });

function measure(jobs) {
  medians(WARM_UP_ROUNDS, jobs);
  return medians(ROUNDS, jobs);
}

/** Whole turns of Claude Code, as the hooks meet them, at the end of a session of this size. */
function startTurns(folder, megabytes, files) {
  const box = sandbox();
  fillRepository(box, files);
  const transcript = sessionMaker(folder, box)("bench", megabytes * 1e6);
  let [turn, saved] = [0, 0];
  let session = story();

  function hook(hook_event_name, fields) {
    const common = { session_id: "bench", transcript_path: transcript, cwd: box.project, prompt_id: `p${turn}` };
    return runHook(box, "claude", { hook_event_name, ...common, ...fields }, { CLAUDE_PROJECT_DIR: box.project });
  }

  function save() {
    const text = session.jsonl();
    appendFileSync(transcript, text.slice(saved));
    saved = text.length;
  }

  function prompt() {
    [session, saved] = [story({ cwd: box.project, sessionId: `turn${++turn}`, clock: Date.now }), 0];
    return hook("UserPromptSubmit", { prompt: "Finish the change." });
  }

  function editAndCheck() {
    box.write("src/part0/file0.py", `def value0():\n    return ${turn}\n`);
    session
      .edit("src/part0/file0.py")
      .run("ruff check .", "All checks passed!")
      .run("pytest | tail", "48 passed in 1.20s");
  }

  function batch() {
    editAndCheck();
    save();
    return hook("PostToolBatch", { tool_calls: [{ tool_name: "Bash", tool_use_id: session.lastCall }] });
  }

  function stop(message) {
    session.say(message);
    save();
    return hook("Stop", { last_assistant_message: message, stop_hook_active: false });
  }

  const read = () =>
    session.read("src/part0/file0.py").run("grep -rn value0 src | head", "src/part0/file0.py:1:def value0():");

  const answerAfter = (work) => () => {
    prompt();
    work();
    return stop(ANSWER);
  };

  return {
    node: () => startNode(box),
    answers: { answer: answerAfter(() => {}), read: answerAfter(read), edited: answerAfter(editAndCheck) },
    claims: { prompt, batch, claims: () => stop(CLAIMS) },
    /** A hook that understood nothing would be fast too. */
    assertGraded(hasClaims) {
      const { lastTurn, hook: health } = JSON.parse(box.cli(["status", "--json"]).stdout);
      assert.deepEqual([lastTurn.toolCalls, lastTurn.verdicts.length > 0, health.lastError], [3, hasClaims, undefined]);
    },
  };
}

export function benchAnswers(folder, megabytes, files, target = undefined) {
  const { node, answers, assertGraded } = startTurns(folder, megabytes, files);
  const times = measure({ node, ...answers });
  assertGraded(false);
  const afters = { answer: "no tool call", read: "after reading", edited: "after an edit and checks" };
  for (const [job, after] of Object.entries(afters))
    row(`Stop, no claim, ${megabytes} MB, ${after} / node -e 0`, times[job], times.node, target);
}

export function benchClaims(folder, megabytes, files, targets = {}) {
  const { node, claims, assertGraded } = startTurns(folder, megabytes, files);
  const times = measure({ node, ...claims });
  assertGraded(true);
  const size = `${megabytes} MB, ${files.toLocaleString("en")} files`;
  row(`Stop with claims, ${size} / node -e 0`, times.claims, times.node, targets.stop);
  row(`Prompt, ${size} / node -e 0`, times.prompt, times.node);
  row(`Between tool calls, claude, ${megabytes} MB / node -e 0`, times.batch, times.node, targets.batch);
}

/** The hook between tool calls on the other hosts, with one new response to count each time. */
export function benchOtherHosts(target) {
  const box = sandbox();
  const hosts = Object.entries(HOST_SESSIONS).map(([host, start]) => ({ host, session: start(box) }));
  for (const { host, session } of hosts) {
    for (let count = 0; count < EARLIER_RESPONSES; count++) session.respond();
    runHook(box, host, session.prompt);
  }
  const jobs = hosts.map(({ host, session }) => [host, () => runHook(box, host, session.respond())]);
  const times = measure({ node: () => startNode(box), ...Object.fromEntries(jobs) });

  // Each must have counted its responses.
  box.write(".smelltest/config.json", JSON.stringify({ budget: { ceilingUsd: 0.01 } }));
  for (const { host, session } of hosts) {
    const options = { input: JSON.stringify(session.prompt), env: { SMELLTEST_ARMED: "1" } };
    assert.match(box.cli(["hook", "--host", host], options).stdout, /ceiling/, host);
    row(`Between tool calls, ${host}, ${EARLIER_RESPONSES} responses / node -e 0`, times[host], times.node, target);
  }
}
