// The fuse's bounds, shown by running the real ledger through random histories and counting outside it.

import assert from "node:assert/strict";
import { appendFileSync, mkdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import fc from "fast-check";
import { answerPrompt } from "../../../src/app/guard/prompt.ts";
import { settleStop } from "../../../src/app/guard/settle-stop.ts";
import { DEFAULT_HOST } from "../../../src/hosts/index.ts";
import { blocksStream } from "../../../src/io/ledger/fuse.ts";
import { sessionStream } from "../../../src/io/ledger/streams.ts";
import { fuzz } from "../../support/fuzz.ts";
import { armedWith, finding, freshState } from "../../support/guard.ts";
import { tempDir } from "../../support/sandbox.ts";

const HOUR = 3_600_000;
const WAKE_UP = "<task-notification><task-id>b1</task-id><status>completed</status></task-notification>";
const RUNS = fuzz(120);
const project = tempDir();

const step = (is, fields = {}, weight = 1) => ({ weight, arbitrary: fc.record({ is: fc.constant(is), ...fields }) });
const STEPS = [
  step("stop", { causes: fc.uniqueArray(fc.nat(7), { maxLength: 3 }), toolCalls: fc.nat(2) }, 14),
  step("prompt", {}, 2),
  step("wake-up", {}, 2),
  step("clock", { by: fc.oneof(fc.integer({ min: -2 * HOUR, max: HOUR }), fc.constantFrom(-1e10, 1e10)) }, 2),
  step("tear"),
  step("outage"),
];
const historyOf = (steps) => fc.array(fc.oneof(...steps), { minLength: 20, maxLength: 70, size: "max" });
const bounds = fc.record({ maxRevisions: fc.nat(3), maxBlocksPerHour: fc.nat(8), oscillationGuard: fc.boolean() });

/** Plays a history, and calls `onBlock` with each block that the agent would get. */
function play(steps, limits, { onBlock, onInput }) {
  const ledger = join(freshState(), "ledger");
  const config = armedWith(limits);
  // `elapsed` is the time that has seemed to pass: a jump forward cannot be told from waiting.
  let [sessionId, now, elapsed, sentBack, broken] = ["s0", 1.8e12, 0, false, false];
  mkdirSync(ledger, { recursive: true });

  function toggleOutage() {
    if (broken) rmSync(ledger);
    renameSync(...(broken ? [`${ledger}.away`, ledger] : [ledger, `${ledger}.away`]));
    if (!broken) writeFileSync(ledger, "a file where the folder should be");
    broken = !broken;
  }

  for (const each of steps) {
    if (each.is === "session") sessionId = `s${each.id}`;
    else if (each.is === "clock") [now, elapsed] = [now + each.by, elapsed + Math.max(0, each.by)];
    else if (each.is === "outage" || (broken && ["tear", "delete"].includes(each.is))) toggleOutage();
    else if (each.is === "delete") {
      rmSync(ledger, { recursive: true });
      mkdirSync(ledger);
    } else if (each.is === "tear") {
      for (const stream of [sessionStream(sessionId), blocksStream(project)]) {
        mkdirSync(dirname(stream), { recursive: true });
        appendFileSync(stream, '{"v":1,"at":1,"type":"prom');
      }
    } else if (each.is === "stop") {
      const review = {
        findings: each.causes.map((cause) => finding("tests.failed", `${cause}`)),
        toolCalls: each.toolCalls,
      };
      const decision = settleStop(review, {}, { project, sessionId, config, sentBack, now });
      const again = sentBack;
      sentBack = decision.action === "block";
      assert.equal(decision.action === "allow", each.causes.length === 0, "a warning is never dropped");
      assert.ok(!(sentBack && broken), "no block is given that was not recorded");
      if (sentBack) onBlock({ sessionId, elapsed, again, findings: decision.findings });
    } else {
      const prompt = each.is === "prompt" ? "Go on." : WAKE_UP;
      answerPrompt({
        host: DEFAULT_HOST,
        variables: {},
        project,
        cwd: project,
        sessionId,
        prompt,
        transcript: "",
        config,
        problems: [],
        deadline: Date.now() + 5000,
      });
      sentBack = false;
      onInput(each.is, sessionId);
    }
  }
}

function counter(limit, name) {
  const counts = new Map();
  const add = (key) => {
    counts.set(key, (counts.get(key) ?? 0) + 1);
    assert.ok(counts.get(key) <= limit, `${name} exceeded`);
  };
  return { add, reset: (key) => counts.delete(key) };
}

test("no history of findings, prompts, wake-ups, ids, clocks and disk faults exceeds a bound", () => {
  let total = 0;
  const holds = (steps, limits) => {
    const perPrompt = counter(limits.maxRevisions, "the cap");
    const perFinding = counter(limits.maxRevisions, "the cap on one finding");
    const times = [];
    play(steps, limits, {
      onInput: (is, sessionId) => is === "prompt" && perPrompt.reset(sessionId),
      onBlock({ sessionId, elapsed, findings }) {
        total += 1;
        perPrompt.add(sessionId);
        for (const { cause } of findings) perFinding.add(`${sessionId} ${cause}`);
        times.push(elapsed);
        assert.ok(times.filter((at) => at > elapsed - HOUR).length <= limits.maxBlocksPerHour, "the ceiling exceeded");
      },
    });
  };
  fc.assert(fc.property(historyOf([...STEPS, step("session", { id: fc.nat(5) }, 2)]), bounds, holds), RUNS);
  assert.ok(total > RUNS.numRuns, `only ${total} blocks: a fuse that never blocks would pass`);
});

test("deleting the ledger at any moment cannot keep a turn going", () => {
  const holds = (steps, limits) => {
    let inARow = 0;
    play(steps, limits, {
      onInput() {},
      onBlock({ again }) {
        inARow = again ? inARow + 1 : 1;
        assert.ok(inARow <= limits.maxRevisions, `${inARow} blocks in a row`);
      },
    });
  };
  fc.assert(fc.property(historyOf([...STEPS, step("delete", {}, 5)]), bounds, holds), RUNS);
});

test("the user's next prompt re-arms the fuse, and a wake-up does not", () => {
  const stop = (cause) => ({ is: "stop", causes: [cause], toolCalls: 1 });
  const blocked = [];
  const steps = [{ is: "prompt" }, ...[1, 2, 3].map(stop), { is: "wake-up" }, stop(4), { is: "prompt" }, stop(5)];
  play(steps, {}, { onInput() {}, onBlock: ({ findings }) => blocked.push(findings[0].cause) });
  assert.deepEqual(blocked, ["1", "2", "5"]);
});
