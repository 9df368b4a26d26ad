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

/** Whole turns of Claude Code, as the hooks meet them. */
export function benchTurns(folder, megabytes, files, targets = {}) {
  const box = sandbox();
  fillRepository(box, files);
  const transcript = sessionMaker(folder, box)("bench", megabytes * 1e6);
  let turn = 0;
  let session = story();

  function hook(hook_event_name, fields) {
    const common = { session_id: "bench", transcript_path: transcript, cwd: box.project, prompt_id: `p${turn}` };
    return runHook(box, "claude", { hook_event_name, ...common, ...fields }, { CLAUDE_PROJECT_DIR: box.project });
  }

  function prompt() {
    session = story({ cwd: box.project, sessionId: `turn${++turn}`, startMs: Date.now() });
    return hook("UserPromptSubmit", { prompt: "Finish the change." });
  }

  const save = () => appendFileSync(transcript, session.jsonl());

  function editAndCheck() {
    box.write("src/part0/file0.py", `def value0():\n    return ${turn}\n`);
    session
      .edit("src/part0/file0.py")
      .run("ruff check .", "All checks passed!")
      .run("pytest | tail", "48 passed in 1.20s");
    save();
  }

  const stop = (message) => hook("Stop", { last_assistant_message: message, stop_hook_active: false });

  const times = measure({
    node: () => startNode(box),
    answer() {
      prompt();
      save();
      return stop(ANSWER);
    },
    read() {
      prompt();
      session.read("src/part0/file0.py").run("grep -rn value0 src | head", "src/part0/file0.py:1:def value0():");
      save();
      return stop(ANSWER);
    },
    edited() {
      prompt();
      editAndCheck();
      return stop(ANSWER);
    },
    prompt,
    batch() {
      editAndCheck();
      return hook("PostToolBatch", { tool_calls: [{ tool_name: "Bash", tool_use_id: `call${turn}` }] });
    },
    claims: () => stop(CLAIMS),
  });
  // A hook that understood nothing would be fast too.
  assert.match(box.cli(["status", "--json"]).stdout, /"supported"/);
  console.log(`Claude Code, ${megabytes} MB, ${files} files`);
  row("  between tool calls", times.batch, times.node, targets.batch);
  row("  prompt", times.prompt, times.node, targets.claims);
  row("  stop, no claim, no tool call", times.answer, times.node, targets.noClaim);
  row("  stop, no claim, after reading", times.read, times.node, targets.noClaim);
  row("  stop, no claim, after an edit and checks", times.edited, times.node, targets.noClaim);
  row("  stop with claims, after the same", times.claims, times.node, targets.claims);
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
  console.log(`Between tool calls, after ${EARLIER_RESPONSES} responses`);
  for (const { host, session } of hosts) {
    const options = { input: JSON.stringify(session.prompt), env: { SMELLTEST_ARMED: "1" } };
    assert.match(box.cli(["hook", "--host", host], options).stdout, /ceiling/, host);
    row(`  ${host}`, times[host], times.node, target);
  }
}
