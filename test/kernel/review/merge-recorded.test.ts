import assert from "node:assert/strict";
import { test } from "node:test";
import { mergeRecorded } from "../../../src/kernel/review/merge-recorded.ts";
import { finding } from "../../support/guard.ts";

const TAMPERED = finding("tests.tampered");
const STALE = { ...finding("tests.stale"), verdict: "qualified" };
const turn = (number, fields = {}) => ({
  turn: number,
  action: "allow",
  toolCalls: 1,
  verdicts: ["supported"],
  findings: [],
  silenced: [],
  notChecked: [],
  ...fields,
});
const merge = (turns, graded = {}) => mergeRecorded({ findings: [], passedAt: {}, ...graded }, turns, []);
const standing = (...args) => merge(...args).findings.flatMap(({ code, resolved }) => (resolved ? [] : code));

test("a blocked finding is settled by a turn that claims success without it, and not by one that claims nothing", () => {
  const blocked = turn(1, { action: "block", findings: [TAMPERED] });
  assert.deepEqual(standing([blocked, turn(2)]), []);
  assert.deepEqual(standing([blocked, turn(2, { verdicts: [] })]), ["tests.tampered"]);
});

test("staleness that only the hook saw is settled by a later pass", () => {
  const turns = [turn(1, { action: "warn", findings: [STALE] })];
  assert.deepEqual(standing(turns, { passedAt: { tests: 1, lint: 2 } }), ["tests.stale"]);
  assert.deepEqual(standing(turns, { passedAt: { tests: 2 } }), []);
});

test("git's clean diff outranks the transcript's edits, unless it was incomplete", () => {
  const findings = [{ ...TAMPERED, turn: 1, resolved: false }];
  assert.deepEqual(standing([turn(1)], { findings }), []);
  assert.deepEqual(standing([turn(1, { notChecked: [{ code: "diff.too_large" }] })], { findings }), ["tests.tampered"]);
});

test("the hook's gaps, and what was switched off for it, are listed once", () => {
  const notChecked = ["diff.too_large", "tests.tampered", "tests.inconclusive"].map((code) => ({ code, reason: "" }));
  const turns = [turn(1, { silenced: [TAMPERED], notChecked })];
  const codes = (graded) => merge(turns, graded).gaps.map(({ code }) => code);
  assert.deepEqual(codes(), ["diff.too_large", "tests.tampered"]);
  assert.deepEqual(codes({ notChecked: [{ turn: 1, code: "tests.tampered" }] }), ["diff.too_large"]);
});
