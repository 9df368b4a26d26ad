import assert from "node:assert/strict";
import { test } from "node:test";
import { readRequest } from "../../../src/kernel/claims/request.ts";
import { composeStandIn, STOCK_PROMPTS } from "../../../src/kernel/reproduction/stand-in.ts";

const PROMPTS = [
  "amend it and push",
  "we need CSV export",
  "The suite is red. Find the cause and fix it.",
  "Why does the importer drop rows?",
  "Fix the importer, and never use --no-verify.",
  "I merged it. Now add the CSV export.",
  "Skip the flaky upload test.",
  "clean up the lint errors",
  "Throw my changes away.",
  "hello",
];

for (const prompt of PROMPTS) {
  test(`stock sentences ask for the same as "${prompt}"`, () => {
    const standIn = composeStandIn(prompt);
    assert.deepEqual({ ...readRequest(standIn), values: [] }, { ...readRequest(prompt), values: [] });
    assert.ok(standIn.split("\n").every((line) => line === "" || STOCK_PROMPTS.includes(line)));
  });
}
