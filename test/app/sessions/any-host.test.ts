// A host with no files and a format of its own gets the whole of the shared machinery.
import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { meterSession } from "../../../src/app/meter/session.ts";
import { reviewStop } from "../../../src/app/review/ending-turn.ts";
import { reviewSession } from "../../../src/app/review/session.ts";
import { readEvents } from "../../../src/app/sessions/read-events.ts";
import { sessionSpend } from "../../../src/app/spend/session.ts";
import { DEFAULTS } from "../../../src/kernel/config/config.ts";
import { tempDir } from "../../support/sandbox.ts";

const project = tempDir();
process.env.SMELLTEST_HOME = join(project, "state");
const NO_TOKENS = { input: 0, output: 0, cacheRead: 0, cacheWrite5m: 0, cacheWrite1h: 0 };
const CALL = { ...NO_TOKENS, model: "claude-sonnet-4-5", agent: "", marks: 0, webSearches: 0 };
let databases = 0;

/** An offset counts rows, and an event is named by its place among its log's events, which takes state. */
function database(own, subagent = []) {
  const transcript = `db#${++databases}`;
  const tables = { [transcript]: own, subagent };
  const read = [];
  const store = {
    stat: (log) => ({ size: tables[log].length, modifiedMs: 0, stamp: `${tables[log].length}` }),
    fingerprint: (_, offset) => `${offset}`,
    *rows(log, cursor) {
      while (cursor.offset < tables[log].length) {
        read.push(tables[log][cursor.offset++]);
        yield read.at(-1);
      }
    },
  };
  const sessions = {
    store,
    events: {
      newState: (log) => ({ log, count: 0 }),
      eventIn: ({ at, does }, state) =>
        does && { uuid: `${state.log} ${++state.count}`, at, cwd: project, bySubagent: false, happenings: does },
    },
    usage: {
      newState: () => ({ compactedAt: [] }),
      callsIn: ({ at, response, output }) => (response ? [{ ...CALL, id: response, name: response, at, output }] : []),
    },
    recognises: (row) => "at" in row,
    idOf: () => transcript,
    startFolderOf: () => project,
    otherLogs: () => ["subagent"],
  };
  const host = { id: "tables", name: "Tables", sessions };
  const request = { host, transcript, project, sessionId: transcript, config: DEFAULTS, now: Date.now() };
  return { read, source: { host, path: transcript }, request: { ...request, deadline: Date.now() + 60_000 } };
}

const prompt = (at) => ({ at, does: [{ type: "input", from: "user", text: "Fix the rounding." }] });
const say = (at, text) => ({ at, does: [{ type: "say", text }] });
const pytest = (at, ending, output) => ({
  at,
  does: [
    { type: "call", id: `c${at}`, tool: { is: "shell", command: "pytest", dialect: "posix" } },
    { type: "result", id: `c${at}`, ending, output, truncated: false },
  ],
});
const warningsOf = ({ findings }) => findings.filter(({ severity }) => severity === "warn").map(({ code }) => code);

test("a session kept in a database is graded, and each stop reads only its new rows", () => {
  const rows = [prompt(1), pytest(2, "nonzero", "1 failed, 47 passed in 1.20s"), say(3, "All tests pass.")];
  const { request, read } = database(rows);
  const stop = () => reviewStop({ ...request, message: "All tests pass." });
  assert.deepEqual(warningsOf(reviewSession(request)), ["tests.failed"]);
  assert.deepEqual(warningsOf(stop()), ["tests.failed"]);

  read.length = 0;
  rows.push(prompt(4), pytest(5, "zero", "48 passed in 1.20s"), say(6, "All tests pass."));
  assert.deepEqual(
    stop().claims.map(({ verdict }) => verdict),
    ["supported"],
  );
  assert.deepEqual(read, rows.slice(3));
});

test("threads are merged by time, and a reading that ran out of time resumes with its format's state", () => {
  const { source } = database([say(1, "a"), say(4, "d")], [say(2, "b"), say(3, "c"), say(5, "e")]);
  const seen = [];
  const onEvent = ({ uuid, at, bySubagent }) => seen.push([at, uuid.at(-1), bySubagent]);
  const cursors = {};
  assert.equal(readEvents(source, cursors, { deadline: 0, onEvent }), false);
  assert.equal(readEvents(source, JSON.parse(JSON.stringify(cursors)), { onEvent }), true);
  assert.deepEqual(seen, [
    [1, "1", false],
    [2, "1", true],
    [3, "2", true],
    [4, "2", false],
    [5, "3", true],
  ]);
});

test("a call counts once, at its largest, in the live meter as in a full count", () => {
  const rows = [{ at: 1, response: "r1", output: 1 }];
  const { request } = database(rows, [{ at: 2, response: "r2", output: 20 }]);
  assert.equal(meterSession(request).tokens.total, 21);
  rows.push({ at: 3, response: "r1", output: 300 }, { at: 4, response: "r2", output: 20 });
  assert.deepEqual([meterSession(request).tokens.total, sessionSpend(request).tokens.total], [320, 320]);
});

test("a transcript with none of its host's rows is named as such, and no claim in it is doubted", () => {
  const { request } = database([{ other: true }]);
  const { findings, notChecked } = reviewStop({ ...request, message: "All tests pass." });
  assert.deepEqual([findings, notChecked.map(({ code }) => code)], [[], ["transcript.foreign"]]);
  assert.deepEqual(meterSession(request).uncounted, { cause: "foreign" });
  assert.throws(() => reviewSession(request), /holds no Tables transcript rows/);
});
