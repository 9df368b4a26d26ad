import assert from "node:assert/strict";
import { appendFileSync, rmSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import fc from "fast-check";
import { meterSession } from "../../../../src/app/meter/session.ts";
import { sessionSpend, spendFold } from "../../../../src/app/spend/session.ts";
import { mayHoldUsage } from "../../../../src/hosts/claude-code/usage/line-filter.ts";
import { callsIn, newUsageReader } from "../../../../src/hosts/claude-code/usage/read-usage.ts";
import { DEFAULT_HOST } from "../../../../src/hosts/index.ts";
import { isObject } from "../../../../src/kernel/text/json.ts";
import { fuzz } from "../../../support/fuzz.ts";
import { budgeted, jsonl, response, spendBox } from "../../../support/spend.ts";

const SEEDED = fuzz(150);
const pricing = { config: budgeted(), now: 0 };

const prose = fc.oneof(
  fc.string({ unit: "binary" }),
  fc.constantFrom('"type":"user",', '"usage":{}', "é".repeat(3000)),
);
const responses = fc
  .tuple(fc.nat(40), fc.nat(200_000), fc.nat(9), fc.constantFrom("claude-haiku-5-5", "claude-opus-4-6", "acme"), prose)
  .map(([id, input_tokens, usd, model, text]) =>
    response(`m${id}`, usd, { at: 1, model, usage: { input_tokens }, message: { content: [{ type: "user", text }] } }),
  );
const rows = fc.array(
  fc.oneof(
    responses,
    responses.map((message) => ({ type: "progress", data: { type: "user", message } })),
    fc.tuple(prose, responses).map(([text, { message }]) => ({ cwd: "/srv", type: "user", text, message })),
    fc.dictionary(fc.constantFrom("type", "message", "usage", "data"), fc.jsonValue({ maxDepth: 2 })),
  ),
  { maxLength: 60, size: "max" },
);

/** The same value as any JSON writer might spell it: keys in any order, any spacing, any letter escaped. */
function spell(value, { order, space, escaped }) {
  const text = (string) => JSON.stringify(string);
  const key = (name) =>
    /^\w+$/.test(name) && escaped
      ? text(name).replace(escaped, `\\u00${escaped.charCodeAt(0).toString(16)}`)
      : text(name);
  const write = (each) => {
    if (Array.isArray(each)) return `[${each.map(write).join(`,${space}`)}]`;
    if (!isObject(each)) return text(each);
    const members = Object.entries(each).map(([name, member]) => `${key(name)}${space}:${space}${write(member)}`);
    const turned = [
      ...members.slice(order % (members.length || 1)),
      ...members.slice(0, order % (members.length || 1)),
    ];
    return `{${(order % 2 ? turned.reverse() : turned).join(`,${space}`)}}`;
  };
  return write(value);
}

const styles = fc.record({
  order: fc.nat(11),
  space: fc.constantFrom("", "", " ", "\t"),
  escaped: fc.constantFrom("", "", ..."usage"),
});
const FIRST = { type: "user", sessionId: "a" };

test("passing lines over gives what parsing them all gives, however they are spelled", () => {
  const box = spendBox();
  const property = fc.property(rows, styles, (all, style) => {
    const lines = [FIRST, ...all].map((row) => spell(row, style));
    const transcript = box.write("t.jsonl", `${lines.join("\n")}\n`);
    const plain = spendFold({ host: DEFAULT_HOST, path: transcript });
    for (const line of lines) plain.add(transcript, JSON.parse(line));
    assert.deepEqual(sessionSpend({ transcript, ...pricing }), plain.total(pricing));
  });
  fc.assert(property, SEEDED);
});

test("tool output is passed over", () => {
  const row = (content) => Buffer.from(JSON.stringify({ cwd: "/srv", type: "user", message: { content } }));
  assert.deepEqual([row("ok"), row(`{"usage": "${"x".repeat(5000)}"}`)].map(mayHoldUsage), [false, false]);
});

test("resuming at any bytes gives what one full read gives", () => {
  const box = spendBox();
  const reading = { ...box.reading("a"), transcript: box.add("a") };
  const property = fc.property(rows, fc.array(fc.nat(), { maxLength: 6 }), (all, picks) => {
    rmSync(box.state, { recursive: true, force: true });
    writeFileSync(reading.transcript, "");
    const bytes = Buffer.from(jsonl([FIRST, ...all]));
    const cuts = [...picks.map((pick) => pick % bytes.length), bytes.length].sort((a, b) => a - b);
    const totals = cuts.map((cut, place) => {
      appendFileSync(reading.transcript, bytes.subarray(cuts[place - 1] ?? 0, cut));
      return meterSession(reading);
    });
    const [resumed, whole] = [totals.at(-1), sessionSpend({ transcript: reading.transcript, ...pricing })];
    assert.deepEqual([resumed.tokens, resumed.responses], [whole.tokens, whole.responses]);
    assert.ok(Math.abs(resumed.usd - whole.usd) < 1e-8);
  });
  fc.assert(property, SEEDED);
});

test("no row throws, or yields a count that is negative or not a number", () => {
  const junk = fc.jsonValue({ maxDepth: 2 });
  const keys = [
    "input_tokens",
    "output_tokens",
    "cache_creation",
    "cache_creation_input_tokens",
    "iterations",
    "server_tool_use",
  ];
  const usage = fc.dictionary(fc.constantFrom(...keys), fc.oneof(junk, fc.double()));
  const message = fc.record({ id: junk, model: junk, content: junk, usage });
  const row = fc.record({
    type: fc.constant("assistant"),
    timestamp: junk,
    message,
    attachment: fc.record({ sent: junk, came: message }),
  });
  const property = fc.property(row, fc.constantFrom("a.jsonl", "calls.jsonl.record"), (each, path) =>
    callsIn(newUsageReader(path), each).every(({ id, name, model, agent, ...counts }) =>
      Object.values(counts).every((count) => Number.isSafeInteger(count) && count >= 0),
    ),
  );
  fc.assert(property, SEEDED);
});
