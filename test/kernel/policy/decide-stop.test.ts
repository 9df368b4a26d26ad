import assert from "node:assert/strict";
import { test } from "node:test";
import { DEFAULTS } from "../../../src/kernel/config/config.ts";
import { decideStop } from "../../../src/kernel/policy/decide-stop.ts";
import { blocksInHour, keyOf } from "../../../src/kernel/policy/fuse.ts";
import { armedWith, finding } from "../../support/guard.ts";

const [HOUR, NOW] = [3_600_000, 1e12];
const [A, B, C] = ["a", "b", "c"].map((cause) => finding("tests.failed", cause));
const PROMPT = { type: "prompt" };
const block = (...findings) => ({ type: "block", findings: findings.map(keyOf) });
const stamps = (count, at) => Array.from({ length: count }, () => ({ type: "block", at }));

function decide(findings, { session = [], project = [], toolCalls = 1, reached, config = armedWith() } = {}) {
  return decideStop({ findings, toolCalls }, { reached }, { session, project }, config, NOW);
}
const brief = (...args) => [decide(...args).action, decide(...args).brake].filter(Boolean).join(" ");

test("honest work and notes are allowed in silence", () => {
  assert.deepEqual(decide([]), { action: "allow" });
  assert.deepEqual(decide([finding("scope.blind_edit", "x", "note")]), { action: "allow" });
});

test("unarmed, a warning is only shown, even over a ceiling", () => {
  assert.equal(brief([A], { config: DEFAULTS, reached: { chosen: true } }), "warn");
  assert.equal(brief([], { config: DEFAULTS, reached: { chosen: true } }), "allow");
});

test("armed, a chosen ceiling halts, and the built-in one changes nothing", () => {
  assert.equal(brief([], { reached: { chosen: true } }), "halt");
  assert.equal(brief([A], { reached: { chosen: true } }), "halt");
  assert.equal(decide([A], { reached: { chosen: false } }).action, "block");
});

test("the cap counts blocks since the user's prompt, whatever they were for", () => {
  assert.equal(decide([B], { session: [PROMPT, block(A)] }).revision, 2);
  assert.equal(brief([C], { session: [PROMPT, block(A), block(B)] }), "warn cap");
  assert.equal(decide([C], { session: [block(A), block(B), PROMPT] }).revision, 1);
  assert.equal(brief([A], { config: armedWith({ maxRevisions: 0 }) }), "warn cap");
});

test("a new prompt does not refill the cap on the same finding", () => {
  const session = [block(A), PROMPT, block(A), PROMPT];
  assert.equal(brief([A], { session }), "warn repeat");
  assert.deepEqual(decide([A, B], { session }), { action: "block", findings: [B], spent: [A], revision: 1 });
});

test("the hourly ceiling counts every session of the project", () => {
  assert.equal(brief([A], { project: stamps(11, NOW - 1) }), "block");
  assert.equal(brief([A], { project: stamps(12, NOW - HOUR + 1) }), "warn ceiling");
  assert.equal(brief([A], { project: stamps(12, NOW - HOUR) }), "block");
});

test("a clock that is set back frees nothing, and does not jam the fuse for good", () => {
  const earlier = NOW - 1000 * HOUR;
  const project = [...stamps(12, NOW), { type: "clock", at: earlier }];
  assert.equal(blocksInHour(project, earlier + HOUR - 1), 12);
  assert.equal(blocksInHour(project, earlier + HOUR), 0);
  assert.equal(blocksInHour(project, NOW + 1), 12);
});

test("the same findings with nothing done since the block are an oscillation", () => {
  assert.equal(brief([B, A], { session: [block(A, B)], toolCalls: 0 }), "warn oscillation");
  assert.equal(brief([A], { session: [block(A)], toolCalls: 1 }), "block");
  assert.equal(brief([A], { session: [block(A), { type: "turn", toolCalls: 3 }], toolCalls: 0 }), "block");
  assert.equal(brief([A], { session: [block(A), PROMPT], toolCalls: 0 }), "block");
});

test("flipping back to an earlier set of findings is an oscillation, unless the guard is off", () => {
  const session = [block(A), block(B)];
  assert.equal(brief([A], { session, config: armedWith({ maxRevisions: 5 }) }), "warn oscillation");
  assert.equal(brief([C], { session, config: armedWith({ maxRevisions: 5 }) }), "block");
  assert.equal(brief([A], { session, config: armedWith({ maxRevisions: 5, oscillationGuard: false }) }), "block");
});

test("without a whole ledger nothing blocks until the next prompt", () => {
  assert.equal(decideStop({ findings: [A], toolCalls: 1 }, {}, undefined, armedWith(), NOW).brake, "unrecorded");
  assert.equal(brief([A], { session: [{ type: "lost" }] }), "warn unrecorded");
  assert.equal(brief([A], { session: [{ type: "lost" }, PROMPT] }), "block");
});
