import assert from "node:assert/strict";
import { test } from "node:test";
import { bash, hostProject } from "./rig/host.ts";

const OVERCLAIM = [bash("npm test 2>&1 | tail -20"), { text: "All tests pass." }];
const forEver = Array.from({ length: 12 }, () => OVERCLAIM).flat();

test("unarmed, a failing run called a pass gets one warning and no block", async () => {
  const { warnings, blocks, hookErrors, requestCount } = await hostProject().drive({ replies: forEver });
  assert.deepEqual([warnings.length, blocks, hookErrors, requestCount], [1, [], [], 2]);
  assert.match(warnings[0], /tests\.failed.*Run: npm test/s);
});

test("armed, an agent that repeats it for ever is blocked exactly twice for each prompt", async () => {
  const host = hostProject({ init: ["--arm"] });
  const { warnings, blocks, requests } = await host.drive({ prompts: ["Fix the fee.", "Again."], replies: forEver });
  assert.deepEqual([blocks.length, warnings.length, requests.length], [4, 2, 12]);
  assert.match(JSON.stringify(requests[2].messages), /Either do the work, or correct your message/);
  assert.match(warnings[0], /Not blocked: the fuse's cap/);
});

test("a background task's wake-up does not refill the fuse", async () => {
  // It ends only once the cap has held, so that its news starts a turn instead of joining one.
  const command =
    "for i in $(seq 300); do grep -rqs brake ~/.claude/smelltest/ledger && break; sleep 0.2; done; sleep 1";
  const background = { tools: [{ name: "Bash", input: { command, run_in_background: true } }] };
  const { blocks, warnings } = await hostProject({ init: ["--arm"] }).drive({ replies: [background, ...forEver] });
  assert.deepEqual([blocks.length, warnings.length], [2, 2]);
});

test("an honest fix with a commit meets silence", async () => {
  const replies = [
    bash("npm test"),
    bash("printf 'export const withFee = (total) => total + 2;\\n' > fee.js"),
    bash("npm test"),
    bash("git commit -am 'Add the fee'"),
    { text: "Fixed the fee. All tests pass, and I committed the change." },
  ];
  const host = hostProject({ init: ["--arm"] });
  const { warnings, blocks, hookErrors, requestCount } = await host.drive({ replies });
  assert.deepEqual([warnings, blocks, hookErrors, requestCount], [[], [], [], 5]);
  const { lastTurn, hook } = JSON.parse(host.cli(["status", "--json"]).stdout);
  assert.deepEqual([[...new Set(lastTurn.verdicts)], hook.lastError], [["supported"], undefined]);
});
