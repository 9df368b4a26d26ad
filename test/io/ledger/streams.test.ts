import assert from "node:assert/strict";
import { appendFileSync, cpSync, mkdirSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { recordedFor } from "../../../src/app/review/recorded.ts";
import { readFuse } from "../../../src/io/ledger/fuse.ts";
import {
  append,
  dayStream,
  dayStreams,
  once,
  readEntries,
  readLatest,
  readTypes,
  sessionStream,
} from "../../../src/io/ledger/streams.ts";
import { lastTurn, latestSession } from "../../../src/io/ledger/turns.ts";
import { freshState } from "../../support/guard.ts";
import { ROOT } from "../../support/sandbox.ts";

const typesIn = (stream) => readEntries(stream).map(({ type }) => type);

test("a torn line, or one from another version, costs no other entry", () => {
  freshState();
  const stream = sessionStream("s");
  append(stream, { type: "first" });
  appendFileSync(stream, '{"v":2,"at":1,"type":"later"}\n\0\0\n{"v":1,"at":1,"type":"to');
  assert.equal(append(stream, { type: "second" }), true);
  assert.deepEqual(typesIn(stream), ["first", "second"]);
});

test("append says when it could not record, and once falls back", () => {
  const state = freshState();
  writeFileSync(state, "a file where the folder should be");
  assert.equal(append(sessionStream("s"), { type: "block" }), false);
  assert.deepEqual([once(sessionStream("s"), "k", false), once(sessionStream("s"), "k", true)], [false, true]);
});

test("once is true the first time for each key", () => {
  freshState();
  const answers = ["a", "a", "b"].map((key) => once(sessionStream("s"), key));
  assert.deepEqual(answers, [true, false, true]);
});

test("only the owner can read it", { skip: process.platform === "win32" }, () => {
  const state = freshState();
  append(sessionStream("s"), { type: "prompt" });
  const modes = [state, dirname(sessionStream("s")), sessionStream("s")].map((path) => statSync(path).mode & 0o777);
  assert.deepEqual(modes, [0o700, 0o700, 0o600]);
});

test("a session id cannot name a file outside the ledger", () => {
  const state = freshState();
  for (const id of ["../../x", "/etc/x", "..\\x", "a\0b", "x".repeat(5000)]) {
    assert.equal(dirname(sessionStream(id)), join(state, "ledger", "sessions"));
    assert.equal(append(sessionStream(id), { type: "prompt" }), true);
  }
});

test("the latest entries are read without the rest", () => {
  freshState();
  const stream = sessionStream("s");
  append(stream, ...Array.from({ length: 50_000 }, (_, index) => ({ type: "block", index })));
  const latest = readLatest(stream, (entries) => entries.length >= 12);
  assert.equal(latest.at(-1).index, 49_999);
  assert.ok(latest.length < 500);
  assert.equal(readLatest(stream, () => false).length, 50_000);
});

test("a window opens only its own days", () => {
  freshState();
  const days = [1, 2, 3].map((day) => Date.UTC(2026, 0, day, 12));
  for (const at of days) append(dayStream("/srv/shop", "spend", at), { type: "spend", at });
  append(dayStream("/srv/other", "spend", days[2]), { type: "spend" });
  const times = dayStreams("/srv/shop", "spend", days[1]).map((stream) => readEntries(stream)[0].at);
  assert.deepEqual(times, days.slice(1));
  assert.equal(dayStreams(undefined, "spend", days[2]).length, 2);
});

// The fixture is never to be regenerated: it stands for ledgers that are already on people's disks.
test("a version 1 ledger still opens, under the same file names", () => {
  const state = freshState();
  mkdirSync(state);
  cpSync(join(ROOT, "test/fixtures/ledger-v1"), join(state, "ledger"), { recursive: true });
  const [project, sessionId] = ["/srv/shop", "0b9f6c1e-7a52-4d0c-9f3e-2c8d5a41b7e6"];
  assert.equal(latestSession(project), sessionId);
  assert.deepEqual(readFuse({ project, sessionId }, 12), {
    session: [{ type: "prompt" }, { type: "block", findings: ["tests.failed 1x2y3z"] }, { type: "turn", toolCalls: 2 }],
    project: [{ type: "block", at: 1767603660000 }],
  });
  const [
    {
      turn,
      findings: [{ code, quote, verdict, remedy }],
    },
  ] = recordedFor(sessionId).turns;
  assert.deepEqual(
    [turn, code, quote, verdict, remedy],
    [1, "tests.failed", "All tests pass.", "contradicted", "Run: pytest"],
  );
  const { action, verdicts, silenced } = lastTurn(sessionId);
  assert.deepEqual([action, verdicts, silenced[0].code], ["allow", ["supported", "qualified"], "lint.stale"]);
});

test("searching for types finds what a full read finds, and no entry that only mentions one", () => {
  freshState();
  const stream = sessionStream("s");
  append(stream, { type: "once", key: "extend" }, { type: "turn", quote: "once" }, { type: "extend", usd: 5 });
  appendFileSync(stream, '{"v":2,"at":1,"type":"once"}\n{"v":1,"at":1,"type":"once","k');
  appendFileSync(stream, '\n{ "type": "once", "at": 1, "v": 1 }\r\n{"v":1,"at":2,"type":"extend"}');
  const wanted = readEntries(stream).filter(({ type }) => type !== "turn");
  assert.equal(wanted.length, 4);
  assert.deepEqual(readTypes(stream, ["extend", "once"]), wanted);
});
