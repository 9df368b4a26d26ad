import assert from "node:assert/strict";
import { mkdirSync, symlinkSync, utimesSync } from "node:fs";
import { test } from "node:test";
import { HOUR, jsonl, response, spendBox } from "../../support/spend.ts";

const spend = (box, ...args) => box.cli(["spend", ...args]);
const report = (box, ...args) => JSON.parse(spend(box, ...args, "--json").stdout);
const ci = (box, ...args) => spend(box, "--ci", ...args).status;
const rowsOf = ({ rows }) => rows.map(({ name, usd }) => [name, usd]);

test("a session prints one line, then its split by model and by subagent", () => {
  const box = spendBox();
  const transcript = box.add("a", response("m", 0.6));
  box.add("a/subagents/agent-x", response("n", 0.96, { model: "claude-haiku-4-5" }));
  box.write(
    transcript.replace(/\.jsonl$/, "/subagents/agent-x.meta.json"),
    '{"description":"Find \\u001b[31mthe bug"}',
  );
  const { stdout } = spend(box, "--latest");
  assert.equal(stdout.split("\n")[0], "~$0.84 / 78k tokens (est.), 8% of the $10.00 ceiling");
  assert.match(stdout, /claude-haiku-4-5 +\$0\.24 +48k tokens +█+\n.*Find the bug +\$0\.24/s);
  assert.ok(stdout.split("\n").every((line) => line.length <= 80));
});

test("days are local", () => {
  const box = spendBox();
  box.add(
    "a",
    response("m", 1, { at: Date.UTC(2020, 0, 5, 18, 14) }),
    response("n", 2, { at: Date.UTC(2020, 0, 5, 18, 15) }),
  );
  const inZone = (TZ) =>
    rowsOf(JSON.parse(box.cli(["spend", "--since", "2020-01-01", "--by", "day", "--json"], { env: { TZ } }).stdout));
  assert.deepEqual(inZone("UTC"), [["2020-01-05", 3]]);
  assert.deepEqual(inZone("Asia/Kathmandu"), [
    ["2020-01-05", 1],
    ["2020-01-06", 2],
  ]);
});

test("a period counts each response once, for the session that made it, and follows every change", () => {
  const box = spendBox();
  box.add("a", response("old", 8, { at: Date.now() - 3 * HOUR }), response("m", 1));
  box.add("b", response("m", 1, { sessionId: "b", requestSessionId: "a" }), response("n", 2));
  const since = (period) => rowsOf(report(box, "--since", period, "--by", "session"));
  assert.deepEqual(since("4h"), [
    ["a", 9],
    ["b", 2],
  ]);
  assert.deepEqual(since("2h"), [
    ["b", 2],
    ["a", 1],
  ]);
  assert.deepEqual(since("4h"), [
    ["a", 9],
    ["b", 2],
  ]);
  box.add("b/subagents/agent-x", response("o", 16));
  assert.deepEqual(since("4h"), [
    ["b", 18],
    ["a", 9],
  ]);
});

test("a subagent that outlives its session's file counts, and so does one kept beside it", () => {
  const box = spendBox();
  utimesSync(box.add("a", response("old", 8, { at: 1000 })), 1, 1);
  box.add("a/subagents/agent-x", response("m", 1));
  box.add("agent-y", response("n", 2));
  assert.equal(report(box, "--since", "1h").usd, 3);
});

test("other projects count only when asked for", () => {
  const box = spendBox();
  const other = `${box.root}/other`;
  box.add("a", response("m", 1, { cwd: box.project }));
  box.write(box.pathOf("b", other), jsonl([response("n", 2, { cwd: other })]));
  assert.equal(report(box, "--since", "1h").usd, 1);
  assert.deepEqual(rowsOf(report(box, "--all-projects")), [
    [other, 2],
    [box.project, 1],
  ]);
});

test("--ci passes with no session and under the ceiling, and fails at it", () => {
  const box = spendBox();
  assert.deepEqual([ci(box), ci(box, "--latest"), ci(box, "--require-session")], [0, 0, 2]);
  for (let call = 0; call < 10; call++) box.add(`s${call}`, response(`m${call}`, 0.1));
  assert.deepEqual([ci(box, "--ceiling", "1.01", "--require-session"), ci(box, "--ceiling", "$1")], [0, 1]);
  assert.deepEqual(
    [ci(box, "--latest", "--ceiling", "1"), spend(box, "--since", "1h", "--ceiling", "1").status],
    [0, 0],
  );
});

test("--ci holds the window to its own ceiling, or else the session's, and extend raises either", () => {
  for (const budget of [{ ceilingUsd: 3 }, { ceilingUsd: 100, windowCeilingUsd: 3 }]) {
    const box = spendBox();
    box.configure({ budget });
    box.add("a", response("m", 2));
    box.add("b", response("n", 2));
    assert.equal(ci(box), 1);
    box.cli(["extend", "2"]);
    assert.deepEqual([ci(box), ci(box, "--ceiling", "3")], [0, 1]);
  }
});

test("--ci holds one session to the token ceiling too", () => {
  const box = spendBox();
  box.configure({ budget: { ceilingTokens: 50_000 } });
  box.add("a", response("m"));
  assert.equal(ci(box, "--latest"), 1);
});

test("--ci exits 2 on a ceiling that is bad or off, and on flags that make no sense", () => {
  const box = spendBox();
  const flags = [
    "--ceiling abc",
    "--ceiling 0",
    "--ceiling -1",
    "--ceiling=",
    "--since 2999-01-01",
    "--by week",
    "--latest --since 1h",
  ];
  for (const words of flags) assert.equal(ci(box, ...words.split(" ")), 2, words);
  for (const budget of [{ ceilingUsd: "lots" }, { ceilingUsd: 0 }, { window: "soon" }]) {
    box.configure({ budget });
    assert.equal(ci(box), 2, JSON.stringify(budget));
  }
});

const FAULTS = {
  "a file that is no transcript": (box) => box.write(box.pathOf("b"), "not json\n"),
  "a subagent file that cannot be read": (box) => {
    mkdirSync(box.pathOf("a").replace(/\.jsonl$/, "/subagents"), { recursive: true });
    symlinkSync(box.root, box.pathOf("a/subagents/agent-x"), "junction");
  },
  "a session that ran without a transcript": (box) => box.cli(["hook"], { input: box.event("b") }),
};

for (const [fault, cause] of Object.entries(FAULTS)) {
  test(`--ci exits 2 on ${fault}, and a plain report names it`, () => {
    const box = spendBox();
    utimesSync(box.add("a", response("m")), new Date(), new Date(Date.now() - 1000));
    assert.equal(ci(box), 0);
    cause(box);
    assert.deepEqual([ci(box), ci(box), ci(box, "--latest")], [2, 2, 2]);
    const { usd, notChecked } = report(box, "--since", "1h");
    assert.deepEqual([usd, notChecked[0].code], [1, "spend.lower_bound"]);
  });
}

test("--ci exits 2 when a transcript is a link to nowhere", () => {
  const box = spendBox();
  box.add("a");
  symlinkSync(`${box.root}/gone`, box.pathOf("b"), "junction");
  assert.equal(ci(box), 2);
});

test("a transcript that was only late is no fault", () => {
  const box = spendBox();
  box.cli(["hook"], { input: box.event("a", "UserPromptSubmit", { prompt: "go" }) });
  assert.equal(ci(box), 0);
  box.cli(["hook"], { input: box.event("a") });
  box.add("a", response("m"));
  assert.equal(ci(box), 0);
});
