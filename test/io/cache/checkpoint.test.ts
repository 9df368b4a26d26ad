import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { fingerprint, loadCache, saveCache } from "../../../src/io/cache/checkpoint.ts";
import { tempDir } from "../../support/sandbox.ts";

const changedAt = (bytes, at) => bytes.map((byte, index) => (index === at ? byte ^ 1 : byte));

test("a cache loads only under its own key, and not with any byte changed or any end cut off", () => {
  const [path, value] = [join(tempDir(), "cache"), { offset: 120, text: "é\n✓" }];
  saveCache(path, value, "key");
  assert.deepEqual([loadCache(path, "key"), loadCache(path, "other")], [value, undefined]);
  const bytes = readFileSync(path);
  for (const at of bytes.keys()) {
    for (const damaged of [changedAt(bytes, at), bytes.subarray(0, at)]) {
      writeFileSync(path, damaged);
      assert.equal(loadCache(path, "key"), undefined, `byte ${at}`);
    }
  }
});

test("a long cache is compared to its last byte, and keeps every character", () => {
  const [path, value] = [join(tempDir(), "cache"), "aé✓😀\ud800\\u0100".repeat(20_000)];
  saveCache(path, value);
  assert.equal(loadCache(path), value);
  const bytes = readFileSync(path);
  for (const at of [bytes.length >> 2, bytes.length - 70_000, bytes.length - 1]) {
    writeFileSync(path, changedAt(bytes, at));
    assert.equal(loadCache(path), undefined, `byte ${at}`);
  }
});

test("a fingerprint survives growth, and changes with any byte that it samples", () => {
  const [path, bytes] = [join(tempDir(), "log"), Buffer.alloc(700)];
  const printOf = (content) => {
    writeFileSync(path, content);
    return fingerprint(path, bytes.length);
  };
  const print = printOf(bytes);
  assert.equal(printOf(Buffer.alloc(900)), print);
  assert.notEqual(printOf(bytes.subarray(1)), print);
  for (const at of bytes.keys()) assert.notEqual(printOf(changedAt(bytes, at)), print, `byte ${at}`);
});
