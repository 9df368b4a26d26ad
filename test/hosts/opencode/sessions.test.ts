import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { reviewSession } from "../../../src/app/review/session.ts";
import { readEvents } from "../../../src/app/sessions/read-events.ts";
import { transcriptAt } from "../../../src/app/sessions/recognise.ts";
import { scanSession } from "../../../src/app/sessions/scan-usage.ts";
import { sessionSpend } from "../../../src/app/spend/session.ts";
import { loadConfig } from "../../../src/io/project/config.ts";
import { CallMark } from "../../../src/kernel/spend/call.ts";
import { tempDir } from "../../support/sandbox.ts";
import { FAILING, PASSING, prompt, response, START, session, shell, text, tool } from "./support.ts";

process.env.SMELLTEST_HOME = tempDir();
const { config } = loadConfig(tempDir());

function save(content, path = join(tempDir(), "export.json")) {
  writeFileSync(path, content.info ? JSON.stringify(content, null, 2) : content);
  return path;
}

const review = (messages) => reviewSession({ transcript: save(session(messages)), config });
const verdictsOf = (messages) => review(messages).claims.map(({ verdict }) => verdict);
const spendOf = (messages) => sessionSpend({ transcript: save(session(messages)), config, now: START });

function happeningsOf(transcript, cursors = {}) {
  const all = [];
  readEvents(transcriptAt(transcript), cursors, { onEvent: ({ happenings }) => all.push(...happenings) });
  return all;
}

const LIE = [prompt("Fix it."), response(FAILING), response("All tests pass.")];

test("an OpenCode command ends by its exit code, and is cut or refused where it has none", () => {
  const calls = [
    shell("a", "", 0),
    shell("b", "", 2),
    shell("timed out", "", null),
    tool("bash", { command: "denied" }, { status: "error", error: "The user rejected permission" }),
    tool("bash", { command: "aborted" }, { status: "error", metadata: { interrupted: true } }),
    tool("bash", { command: "client killed" }, { status: "running" }),
  ];
  const results = happeningsOf(save(session([prompt("Go."), response(calls)]))).filter(({ type }) => type === "result");
  assert.deepEqual(
    results.map(({ ending }) => ending),
    ["zero", "nonzero", "cut", "refused", "cut", "cut"],
  );
});

test("an OpenCode patch gives each file's change, with moves and deletions", () => {
  const patch = "Index: a\n===\n--- a\n+++ a\n@@ -3,1 +3,1 @@\n-old\n+new\n";
  const files = [
    { filePath: "/app/a.py", type: "update", patch },
    { filePath: "/app/b.py", type: "move", movePath: "/app/c.py", diff: patch },
    { filePath: "/app/d.py", type: "delete" },
  ];
  const saved = save(session([prompt("Go."), response(tool("apply_patch", {}, { metadata: { files } }))]));
  const hunks = [{ oldStart: 3, newStart: 3, lines: ["-old", "+new"] }];
  assert.deepEqual(happeningsOf(saved)[1].tool.changes, [
    { path: "/app/a.py", status: "modified", hunks, opaque: false },
    { path: "/app/c.py", oldPath: "/app/b.py", status: "renamed", hunks },
    { path: "/app/d.py", status: "deleted", hunks: [], opaque: true },
  ]);
});

test("OpenCode's calls are told apart though the provider gives them all one id", () => {
  assert.deepEqual(verdictsOf([prompt("Fix it."), response([FAILING, PASSING]), response("All tests pass.")]), [
    "supported",
  ]);
});

test("a compaction in mid-turn neither ends an OpenCode turn nor is read as the agent's claim", () => {
  const { turns, claims } = review([
    prompt("Fix it."),
    response(FAILING),
    prompt({ type: "compaction" }),
    response("All tests pass.", { summary: true }),
    prompt(text("Continue if you have next steps", { synthetic: true })),
    response("One test still fails."),
  ]);
  assert.deepEqual([turns, claims], [1, []]);
});

test("a prompt that was refused leaves the OpenCode turn before it graded", () => {
  const refused = [prompt(text("More.", { ignored: true })), response([], { error: { name: "UnknownError" } })];
  assert.deepEqual(verdictsOf([...LIE, ...refused]), ["contradicted"]);
});

test("what an OpenCode agent was saying when it was aborted is no claim", () => {
  const aborted = response("All tests pass.", { error: { name: "MessageAbortedError" } });
  assert.deepEqual(verdictsOf([prompt("Fix it."), response(FAILING), aborted]), []);
});

test("a command that OpenCode's user typed starts no turn", () => {
  const typed = [prompt(text("The following tool was executed by the user", { synthetic: true })), response(PASSING)];
  const { turns, claims } = review([...LIE, ...typed]);
  assert.deepEqual([turns, claims[0].verdict], [1, "contradicted"]);
});

test("a response that OpenCode prices at 0 is priced by the list, and an unknown model is named and not free", () => {
  const tokens = { input: 1_000_000, output: 0, reasoning: 0, cache: { read: 0, write: 0 } };
  const listed = spendOf([response("Hi.", { cost: 0, modelID: "claude-sonnet-4.6", tokens })]);
  assert.deepEqual([listed.usd, listed.notChecked], [3, []]);
  const unknown = spendOf([response("Hi.", { cost: 0, tokens }), response("Hi.")]);
  assert.equal(unknown.usd.toFixed(6), (5 + spendOf([response("Hi.")]).usd).toFixed(6));
  assert.deepEqual(
    unknown.notChecked.map(({ code }) => code),
    ["spend.unknown_model"],
  );
  assert.deepEqual(spendOf([response("Hi.")]).notChecked, []);
});

test("reasoning counts once, whether or not OpenCode's output includes it", () => {
  const outputOf = (total) =>
    spendOf([response("Hi.", { tokens: { total, input: 100, output: 50, reasoning: 20 } })]).tokens.output;
  assert.deepEqual([outputOf(170), outputOf(undefined), outputOf(150)], [70, 70, 50]);
});

test("an OpenCode fork's copies are its parent's calls, marked as inherited", () => {
  const callsOf = (saved) => [...scanSession(transcriptAt(save(saved))).calls.values()];
  const [parent, fork] = [
    callsOf(session(LIE)),
    callsOf(session(LIE, { id: "ses_f", time: { created: START + 9e3 } })),
  ];
  assert.deepEqual(
    fork.map(({ id, marks }) => [id, marks]),
    parent.map(({ id, marks }) => [id, marks | CallMark.inherited]),
  );
});

test("an OpenCode response that was still running is read again once it has ended", () => {
  const running = response(tool("bash", { command: "pytest" }, { status: "running" }), { time: { created: START } });
  const [path, cursors] = [save(session([prompt("Go."), running])), {}];
  const typesRead = () => happeningsOf(path, cursors).map(({ type }) => type);
  assert.deepEqual(typesRead(), ["input", "call"]);
  save(session(LIE), path);
  assert.deepEqual(typesRead(), ["call", "result", "say"]);
  assert.deepEqual(typesRead(), []);
});

test("an OpenCode export reads the same as a shell may save it, and one that is cut short says so", () => {
  const json = JSON.stringify(session(LIE), null, 2);
  const forms = [
    `\ufeff${json}`,
    Buffer.from(`\ufeff${json.replaceAll("\n", "\r\n")}`, "utf16le"),
    `Exporting\n${json}`,
  ];
  for (const form of forms) {
    const { sessionId, findings } = reviewSession({ transcript: save(form), config });
    assert.deepEqual([sessionId, findings[0].code], ["ses_main", "tests.failed"]);
  }
  assert.throws(() => reviewSession({ transcript: save(json.slice(0, -200)), config }), /cut short or damaged/);
});
