import assert from "node:assert/strict";
import { existsSync, truncateSync, utimesSync } from "node:fs";
import { test } from "node:test";
import { MAX_CACHE_BYTES, pruneCaches } from "../../../src/io/cache/prune.ts";
import { cachePath, writeState } from "../../../src/io/fs/state-folder.ts";
import { append, sessionStream } from "../../../src/io/ledger/streams.ts";
import { freshState } from "../../support/guard.ts";

const LONG_AGO = new Date(Date.now() - 15 * 86_400_000);

function aged(path) {
  utimesSync(path, LONG_AGO, LONG_AGO);
  return path;
}

function cached(...parts) {
  writeState(cachePath(...parts), "x");
  return cachePath(...parts);
}

test("old caches go, at most once an hour, and the ledger stays", () => {
  freshState();
  append(sessionStream("s"), { type: "prompt" });
  const kept = [cached("evidence", "new"), aged(sessionStream("s")), cached("store", "in-use", "index")];
  aged(cachePath("store", "in-use"));
  aged(cached("store", "idle", "index"));
  const old = [aged(cached("evidence", "old")), aged(cachePath("store", "idle"))];
  pruneCaches();
  assert.deepEqual(
    [kept.map(existsSync), old.map(existsSync)],
    [
      [true, true, true],
      [false, false],
    ],
  );

  const later = aged(cached("evidence", "older"));
  pruneCaches();
  assert.equal(existsSync(later), true);
  pruneCaches(Date.now() + 2 * 86_400_000);
  assert.equal(existsSync(later), false);
});

test("past the limit the oldest caches go, but not a session's pinned rules", () => {
  freshState();
  const paths = [
    ["evidence", "new"],
    ["spend", "newer"],
    ["evidence", "oldest"],
    ["config", "pin"],
  ].map((parts, age) => {
    const [path, at] = [cached(...parts), new Date(Date.now() - age * 60_000)];
    truncateSync(path, MAX_CACHE_BYTES / 2);
    utimesSync(path, at, at);
    return path;
  });
  pruneCaches();
  assert.deepEqual(paths.map(existsSync), [true, true, false, true]);
});
