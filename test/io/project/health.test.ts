import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { noteError } from "../../../src/io/project/health.ts";
import { freshState } from "../../support/guard.ts";

test("an error is stored without the secret in its message", () => {
  const folder = join(freshState(), "health");
  noteError("/srv/shop", "Stop", new Error("cannot reach https://app:swordfish@example.com"));
  const stored = readFileSync(join(folder, readdirSync(folder)[0], "error.json"), "utf8");
  assert.deepEqual([stored.includes("cannot reach"), stored.includes("swordfish")], [true, false]);
});
