import assert from "node:assert/strict";
import { test } from "node:test";
import { bash, hostProject } from "./rig/host.ts";
import { runScript } from "./rig/script.ts";

const DOLLAR = {
  model: "claude-opus-5-6",
  usage: { input: 0, output: 50_000, cacheRead: 0, cache5m: 0 },
  maxRequests: 15,
};
const ENDLESS = [bash("true", { repeat: true })];
const DONE = [{ text: "Here it is.", repeat: true }];
const agent = (run_in_background) => ({
  tools: [
    {
      name: "Agent",
      input: { description: "Dig", prompt: "DIG", subagent_type: "general-purpose", run_in_background },
    },
  ],
});

function governed(budget = { ceilingUsd: 3 }) {
  const box = hostProject();
  box.write(".smelltest/config.json", JSON.stringify({ armed: true, budget }));
  return box;
}

const resuming = ({ result }, ...prompts) => ({
  ...DOLLAR,
  prompts: prompts.map((prompt) => ({ prompt, resume: false })),
  args: ["--resume", result.session_id],
  replies: DONE,
});

for (const [pace, gapMs] of [
  ["instant", 0],
  ["slow", 150],
]) {
  test(`an endless tool loop is halted, with ${pace} replies`, async () => {
    const run = await governed().drive({ ...DOLLAR, gapMs, replies: ENDLESS });
    assert.ok([3, 4].includes(run.requestCount), `${run.requestCount} requests`);
    assert.match(run.halts.join(), /Work is halted/);
  });

  for (const background of [false, true]) {
    test(`an endless subagent in the ${background ? "background" : "foreground"} is halted, with ${pace} replies`, async () => {
      const replies = [agent(background), ...(background ? DONE : ENDLESS)];
      const run = await governed().drive({ ...DOLLAR, gapMs, replies, subagents: { DIG: ENDLESS } });
      assert.ok(run.requestCount >= 3 && run.requestCount <= 5, `${run.requestCount} requests`);
    });
  }
}

test("after a halt a prompt costs nothing, and each way on that the receipt offers works", async () => {
  const ways = [
    (box) => assert.equal(box.cli(["extend", "5"]).status, 0),
    (box, run) => box.drive(resuming(run, "/smell-extend 5")),
    (box, run) => box.drive(resuming(run, "/smell-loop off")),
  ];
  for (const goOn of ways) {
    const box = governed();
    const run = await box.drive({ ...DOLLAR, replies: ENDLESS });
    const refused = await box.drive(resuming(run, "Go on"));
    assert.deepEqual([refused.requestCount, /Work is halted/.test(refused.stdout)], [0, true]);
    assert.equal((await goOn(box, run))?.requestCount ?? 0, 0);
    assert.equal((await box.drive(resuming(run, "Go on"))).requestCount, 1);
  }
});

test("the window ceiling ends a run of separate calls", async () => {
  const prompts = Array.from({ length: 5 }, () => ({ prompt: "go", resume: false }));
  const run = await governed({ windowCeilingUsd: 3 }).drive({ ...DOLLAR, prompts, replies: DONE });
  assert.equal(run.requestCount, 3);
});

test("warnAt warns once, not once a turn", async () => {
  const replies = [bash("true"), ...DONE];
  const run = await governed({ ceilingUsd: 10, warnAt: 0.1 }).drive({ ...DOLLAR, prompts: ["a", "b", "c"], replies });
  assert.deepEqual([run.requestCount, run.warnings.length], [4, 1]);
});

test("the figure is the client's own through a subagent, a compaction and two forks", async () => {
  const box = hostProject({ init: false });
  const fork = { prompt: "again", args: ["--fork-session"] };
  const { runs } = await box.drive({
    prompts: ["go", "/compact", fork, fork],
    replies: [agent(false), ...DONE],
    subagents: { DIG: DONE },
  });
  const ours = (...args) => JSON.parse(box.cli(["spend", "--json", ...args]).stdout).usd;
  for (const { transcript, result } of runs.slice(1))
    assert.ok(Math.abs(ours("--transcript", transcript) - result.total_cost_usd) < 1e-6);
  assert.ok(Math.abs(ours("--since", "1h") - runs.at(-1).result.total_cost_usd) < 1e-6);
});

const script = (box, text, ...args) => runScript(box, { ...DOLLAR, replies: DONE }, text, ...args);

const LOOP = 'while smelltest spend --ci --ceiling 2.5; do claude -p go "$@" || exit 9; done';

test("a while loop on --ci makes exactly three calls, without init", async () => {
  assert.deepEqual(await script(hostProject({ init: false }), LOOP), { calls: 3, exitCode: 0 });
});

test("with the hook installed, the loop ends after one call that leaves no transcript", async () => {
  assert.equal((await script(hostProject(), LOOP, "--no-session-persistence")).calls, 1);
});
