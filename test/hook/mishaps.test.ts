import assert from "node:assert/strict";
import { utimesSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { sandbox } from "../support/sandbox.ts";
import { HOUR } from "../support/spend.ts";
import { spending } from "../support/spending.ts";

const WINDOW = { armed: true, budget: { windowCeilingUsd: 3 } };

function configured(config) {
  const box = sandbox();
  box.write(join(box.state, "config.json"), JSON.stringify(config));
  return box;
}

test("what a background subagent spent after its session went quiet counts against the window", () => {
  const box = configured(WINDOW);
  const earlier = spending(box);
  earlier.call(1);
  const quietSince = new Date(Date.now() - HOUR);
  utimesSync(earlier.transcript, quietSince, quietSince);
  earlier.spend(4, { agent: "x" });
  assert.equal(spending(box).accepts(), false);
});
