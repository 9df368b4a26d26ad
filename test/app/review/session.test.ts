import assert from "node:assert/strict";
import { appendFileSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import fc from "fast-check";
import { reviewStop } from "../../../src/app/review/ending-turn.ts";
import { reviewSession } from "../../../src/app/review/session.ts";
import { DEFAULTS } from "../../../src/kernel/config/config.ts";
import { stories } from "../../support/arbitrary-story.ts";
import { fuzz } from "../../support/fuzz.ts";
import { pytest } from "../../support/outputs.ts";
import { gradesOf } from "../../support/review.ts";
import { tempDir } from "../../support/sandbox.ts";
import { shell, story } from "../../support/story.ts";

const folder = tempDir();
process.env.SMELLTEST_HOME = join(folder, "state");
process.env.CLAUDE_CONFIG_DIR = join(folder, "claude");
const transcript = join(folder, "session.jsonl");
const ALL = "All tests pass.";

const forget = () => rmSync(process.env.SMELLTEST_HOME, { recursive: true, force: true });
const stop = (message = ALL, deadline = Date.now() + 60_000) =>
  reviewStop({ transcript, project: "/srv/shop", sessionId: "story", config: DEFAULTS, message, deadline });
const codesAtStop = (message = ALL) =>
  stop(message).findings.flatMap(({ code, severity }) => (severity === "warn" ? code : []));

function save(content) {
  forget();
  rmSync(join(folder, "session"), { recursive: true, force: true });
  writeFileSync(transcript, content);
}

function read(content) {
  writeFileSync(transcript, content);
  return reviewSession({ transcript, config: DEFAULTS });
}

test("resuming at any byte equals a full read", () => {
  const property = fc.property(stories(), fc.nat(), (session, at) => {
    const bytes = Buffer.from(session.jsonl());
    save(bytes.subarray(0, at % bytes.length));
    stop();
    appendFileSync(transcript, bytes.subarray(at % bytes.length));
    const resumed = stop();
    forget();
    assert.deepEqual(resumed, stop());
  });
  fc.assert(property, fuzz());
});

const CLIENT_ORDER = ["isSidechain", "type", "message"];

/** JSON in the client's own order of keys, or in another order, with spaces and needless escapes. */
function spelled(value, style) {
  if (typeof value === "string")
    return style & 1
      ? JSON.stringify(value).replace(/(?<!\\)[me_]/g, (letter) => `\\u00${letter.charCodeAt(0).toString(16)}`)
      : JSON.stringify(value);
  if (typeof value !== "object" || value === null) return JSON.stringify(value);
  const gap = style & 2 ? " " : "";
  if (Array.isArray(value)) return `[${value.map((item) => spelled(item, style)).join(`,${gap}`)}]`;
  const first = "tool_use_id" in value ? ["tool_use_id", "type"] : CLIENT_ORDER;
  const keys = [...new Set([...first, ...Object.keys(value)])].filter((key) => value[key] !== undefined);
  return `{${(style & 4 ? keys.reverse() : keys).map((key) => `${spelled(key, style)}:${gap}${spelled(value[key], style)}`).join(`,${gap}`)}}`;
}

test("a file is graded as its rows are, however their JSON is spelled", () => {
  const property = fc.property(
    stories(),
    fc.infiniteStream(fc.constantFrom(0, 0, 0, 1, 2, 3, 4, 5, 6, 7)),
    (session, styles) => {
      const lines = session.rows.map((row) => spelled(row, styles.next().value));
      const { claims, findings, runs, turns } = read(`${lines.join("\n")}\n`);
      const plain = gradesOf(session);
      assert.deepEqual(
        { claims, findings, runs, turns },
        { claims: plain.claims, findings: plain.findings, runs: plain.runs, turns: plain.turns },
      );
    },
  );
  fc.assert(property, fuzz());
});

test("no row makes the reader throw, whatever is put in any of its fields", () => {
  function spoil(value, choices, junk) {
    const keys = typeof value === "object" && value !== null ? Object.keys(value) : [];
    if (keys.length === 0 || choices.length === 0) return junk;
    const key = keys[choices[0] % keys.length];
    return Object.assign(Array.isArray(value) ? [...value] : { ...value }, {
      [key]: spoil(value[key], choices.slice(1), junk),
    });
  }
  const damage = fc.array(fc.tuple(fc.array(fc.nat(), { minLength: 1, maxLength: 6 }), fc.jsonValue()), {
    maxLength: 12,
  });
  const property = fc.property(stories(), damage, (session, spoils) => {
    const rows = spoils.reduce((all, [choices, junk]) => spoil(all, choices, junk), session.rows);
    assert.ok(read(story().say("Hello.").jsonl() + rows.map((row) => JSON.stringify(row)).join("\n")).turns >= 1);
  });
  fc.assert(property, fuzz());
});

const green = () => story().read("src/fee.py").edit("src/fee.py").run("pytest", pytest());

test("the closing message comes from the payload, joined to any of it that is on disk", () => {
  save(green().say("Lint is clean.").jsonl());
  assert.deepEqual(
    stop().claims.map(({ kind }) => kind),
    ["lint", "tests"],
  );
  save(green().say(ALL).jsonl());
  assert.deepEqual(
    stop().claims.map(({ kind }) => kind),
    ["tests"],
  );
});

test("a file that still ends with the turn before does not get that turn graded again", () => {
  save(story().edit("src/fee.py").say(ALL).jsonl());
  assert.deepEqual(codesAtStop(), ["tests.not_run"]);
  assert.deepEqual(codesAtStop("I have not run them."), []);
});

test("a transcript that shrinks or is replaced is read afresh", () => {
  save(green().jsonl());
  assert.deepEqual(codesAtStop(), []);
  writeFileSync(transcript, story().edit("src/fee.py").jsonl());
  assert.deepEqual(codesAtStop(), ["tests.not_run"]);
  writeFileSync(
    transcript,
    story({ sessionId: "other" }).read("a.py", "x".repeat(5000)).run("pytest", pytest(46, 2), 1).jsonl(),
  );
  assert.deepEqual(codesAtStop(), ["tests.failed"]);
});

test("past the deadline the turn is a named gap, and the next stop goes on", () => {
  save(story().edit("src/fee.py").jsonl());
  assert.deepEqual(
    stop(ALL, 0).notChecked.map(({ code }) => code),
    ["limit.time"],
  );
  assert.deepEqual(codesAtStop(), ["tests.not_run"]);
});

function beside(path, content) {
  mkdirSync(join(folder, "session", path, ".."), { recursive: true });
  writeFileSync(join(folder, "session", path), content);
}

test("a subagent's own file is evidence, but only up to the closing message", () => {
  const subagent = (startMs) =>
    story({ agentId: "a1", prompt: "", startMs }).run("pytest | tail", pytest(46, 2)).jsonl();
  const parent = story().edit("src/fee.py").delegate("They pass.").say(ALL).jsonl();
  const verdict = () => read(parent).claims[0].verdict;
  save(parent);
  beside("subagents/workflows/agent-a1.jsonl", subagent(Date.UTC(2026, 0, 5) + 3001));
  assert.equal(verdict(), "contradicted");
  assert.deepEqual(codesAtStop(), ["tests.failed"]);
  beside("subagents/workflows/agent-a1.jsonl", subagent(Date.UTC(2026, 0, 6)));
  assert.equal(verdict(), "inconclusive");
});

test("the end of a large output is read from the session's own folder, and from nowhere else", () => {
  const session = (path) =>
    story()
      .edit("src/fee.py")
      .tool(shell("pytest | cat"), { output: "collecting", truncated: true, savedTo: path })
      .jsonl();
  save(session("/anywhere/tool-results/b1.txt"));
  beside("tool-results/b1.txt", pytest(46, 2));
  assert.deepEqual(codesAtStop(), ["tests.failed"]);
  writeFileSync(join(folder, "outside.txt"), pytest(46, 2));
  save(session(join(folder, "outside.txt")));
  assert.deepEqual(
    stop().claims.map(({ verdict }) => verdict),
    ["inconclusive"],
  );
});
