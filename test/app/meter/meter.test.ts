import assert from "node:assert/strict";
import { readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { accountOf, claimNotice, meter } from "../../../src/app/meter/meter.ts";
import { extend } from "../../../src/app/spend/extend.ts";
import { spendStreams } from "../../../src/io/ledger/spend.ts";
import { budgeted, HOUR, jsonl, response, spendBox } from "../../support/spend.ts";

const WINDOW = budgeted({ ceilingUsd: 0, windowCeilingUsd: 5, warnAt: 0.1 });
const THREE = budgeted({ ceilingUsd: 3 });
const many = (count) => Array.from({ length: count }, (_, place) => response(`m${place}`));
const caches = (box) => readdirSync(join(box.state, "cache/spend")).map((name) => join(box.state, "cache/spend", name));
const ledgerOf = (box) =>
  spendStreams(box.project, 0)
    .map((stream) => readFileSync(stream, "utf8"))
    .join("");
const spent = (box, id, config = WINDOW, now = undefined) => accountOf(box.reading(id, config, now)).spent;

test("the checkpoint stays small, and a row repeated from long ago still counts once", () => {
  const box = spendBox();
  box.add("a", ...many(5000));
  spent(box, "a");
  box.add("a", response("m0"), response("m1", 3), response("new"));
  assert.equal(spent(box, "a").session, 5003);
  assert.ok(statSync(caches(box).find((path) => path.endsWith(".json"))).size < 2000);
});

test("lost or damaged caches change neither the figures nor the ledger", () => {
  const box = spendBox();
  box.add("a", ...many(100));
  spent(box, "a");
  const ledger = ledgerOf(box);
  for (const suffix of [".calls", ".json", ""]) {
    for (const path of caches(box)) if (path.endsWith(suffix)) writeFileSync(path, "junk");
    box.add("a", response("m0"));
    assert.deepEqual(spent(box, "a"), { session: 100, tokens: 5e6, window: 100 });
  }
  assert.equal(ledgerOf(box), ledger);
});

test("a file that is replaced is read again, and what it held stays counted", () => {
  const box = spendBox();
  const transcript = box.add("a", response("m", 1));
  spent(box, "a");
  writeFileSync(transcript, jsonl([response("n", 2), response("o", 4)]));
  assert.deepEqual(spent(box, "a"), { session: 7, tokens: 3.5e5, window: 7 });
});

test("a hook out of time stops reading, and the next goes on", () => {
  const box = spendBox();
  box.add("a", ...many(3));
  const hurried = () => accountOf({ ...box.reading("a"), deadline: 0 }).spent.session;
  assert.deepEqual([hurried(), hurried(), hurried(), hurried()], [1, 2, 3, 3]);
});

test("with no state folder to write to, the brakes still hold and no warning repeats", () => {
  const box = spendBox();
  box.write(box.state, "a file in the way");
  box.add("a", response("m", 2.5));
  assert.equal(claimNotice(meter(box.reading("a", THREE)).notice), false);
  box.add("a", response("n", 2.5));
  assert.deepEqual(
    [THREE, WINDOW].map((config) => meter(box.reading("a", config)).halt.limit),
    ["session", "window"],
  );
});

test("the window counts a fork's inherited responses once, marked or not", () => {
  const box = spendBox();
  box.add("a", response("m"));
  box.add("b", response("m", 1, { sessionId: "b", requestSessionId: "a" }), response("n"));
  box.add("c", response("m"), response("o"));
  assert.deepEqual(["a", "b", "c"].map((id) => spent(box, id)).at(-1), { session: 2, tokens: 1e5, window: 3 });
});

test("the window rolls, outlives its transcripts, and survives a clock that jumps back", () => {
  const box = spendBox();
  const transcript = box.add("a", response("old", 4, { at: Date.now() - 23 * HOUR }), response("m", 2));
  spent(box, "a");
  rmSync(transcript);
  box.add("b");
  const windows = [0, 2, 25, -48].map((hours) => spent(box, "b", WINDOW, Date.now() + hours * HOUR).window);
  assert.deepEqual(windows, [6, 2, 0, 6]);
});

test("spend that has left the window never counts toward a warning or a halt", () => {
  const box = spendBox();
  const config = budgeted({ ceilingUsd: 0, windowCeilingUsd: 100 });
  box.add("a", ...many(70));
  meter(box.reading("a", config));
  const at = Date.now() + 25 * HOUR;
  box.add("b", response("later", 70, { at }));
  assert.deepEqual(meter(box.reading("b", config, at)), { reached: undefined, halt: undefined, notice: undefined });
  box.add("b", response("last", 30, { at }));
  assert.equal(meter(box.reading("b", config, at)).halt.spent.window, 100);
});

test("a prompt counts sessions that no hook saw", () => {
  const box = spendBox();
  box.add("bare", response("m", 5));
  assert.equal(meter({ ...box.reading("new", WINDOW), atPrompt: true }).halt.limit, "window");
});

test("a notice can be claimed once", () => {
  const box = spendBox();
  box.add("a", response("m", 2.5));
  const { notice } = meter(box.reading("a", THREE));
  assert.deepEqual(
    [claimNotice(notice), claimNotice(notice), meter(box.reading("a", THREE)).notice],
    [true, false, undefined],
  );
});

const extendBy = (box, usd, config, sessionId = undefined) =>
  extend({ project: box.project, sessionId, usd, config, now: Date.now() });

test("extend finds the session that was halted, and raises no other's ceiling", () => {
  const box = spendBox();
  box.add("halted", response("m", 3));
  meter(box.reading("halted", THREE));
  box.add("a-newer", response("n", 1));
  assert.match(extendBy(box, 2, THREE), /Session halted now has a \$5\.00 session ceiling/);
  box.add("a-newer", response("o", 2));
  assert.deepEqual(
    ["halted", "a-newer"].map((id) => Boolean(meter(box.reading(id, THREE)).halt)),
    [false, true],
  );
});

test("one extension clears every ceiling that was hit", () => {
  const box = spendBox();
  const config = budgeted({ ceilingUsd: 3, ceilingTokens: 150_000, windowCeilingUsd: 3 });
  box.add("a", response("m", 3));
  extendBy(box, 2, config, "a");
  assert.deepEqual(accountOf(box.reading("a", config)).extended, { session: 2, tokens: 100_000, window: 2 });
  assert.equal(accountOf(box.reading("a", config, Date.now() + 25 * HOUR)).extended.window, 0);
});

test("an extension that is too small says so, and a senseless one is refused", () => {
  const box = spendBox();
  assert.throws(() => extendBy(box, 5, THREE), /Nothing to extend/);
  box.add("a", response("m", 9));
  assert.match(extendBy(box, 1, THREE), /not yet enough/);
  for (const usd of [0, -1, Number.NaN, Number.POSITIVE_INFINITY])
    assert.throws(() => extendBy(box, usd, THREE), /above 0/);
});

test("when only the window of --ci is over, extend leaves the session's ceiling alone", () => {
  const box = spendBox();
  for (const id of ["a", "b"]) box.add(id, response(id, 2));
  assert.doesNotMatch(extendBy(box, 2, THREE), /session ceiling/);
  for (const id of ["a", "b"]) assert.equal(accountOf(box.reading(id, THREE)).extended.session, 0);
  assert.equal(box.cli(["spend", "--ci", "--json"]).stdout.match(/"ceilingUsd": ?(\d+)/)[1], "12");
});
