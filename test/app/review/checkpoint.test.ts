import assert from "node:assert/strict";
import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { inspect } from "node:util";
import { deserialize } from "node:v8";
import fc from "fast-check";
import { reviewSession } from "../../../src/app/review/session.ts";
import { HOSTS } from "../../../src/hosts/index.ts";
import { DEFAULTS } from "../../../src/kernel/config/config.ts";
import { stories } from "../../support/arbitrary-story.ts";
import { fuzz } from "../../support/fuzz.ts";
import { FAILED, freshState, hooked } from "../../support/guard.ts";
import { ROOT, tempDir } from "../../support/sandbox.ts";
import { story } from "../../support/story.ts";

const SECRET = "Zq7xKmvw";

function write(path, content) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
}

function attempt(request) {
  try {
    return reviewSession(request);
  } catch (error) {
    return error.message;
  }
}

/** Reviews from the checkpoint and from the start, which must agree. Gives the turns that the first had to grade. */
function compare(transcript, config = DEFAULTS, host = undefined) {
  const graded = [];
  const onTurn = ({ review }) => graded.push(review.turn);
  assert.deepEqual(attempt({ host, transcript, config, resumes: true, onTurn }), attempt({ host, transcript, config }));
  return graded;
}

/** A session of three turns that has been reviewed once. */
function reviewed(begin = (session) => session) {
  const state = freshState();
  const folder = join(tempDir(), "story");
  const transcript = `${folder}.jsonl`;
  const session = begin(story()).run("pytest", FAILED, 1).say("All tests pass.");
  session.user("Again.").edit("src/fee.py").say("Done.").user("Once more.").say("Yes.");
  const again = (config = DEFAULTS) => {
    write(transcript, session.jsonl());
    return compare(transcript, config);
  };
  assert.deepEqual(again(), [1, 2, 3]);
  return { state, folder, transcript, session, again };
}

const listCheckpoints = (state) =>
  readdirSync(join(state, "cache", "review")).map((name) => join(state, "cache", "review", name));

/** A checkpoint is a line, and then its content twice. */
function showCheckpoint(path) {
  const bytes = readFileSync(path);
  const everything = { depth: null, maxArrayLength: null, maxStringLength: null };
  return inspect(deserialize(bytes.subarray(bytes.indexOf("\n") + 1)), everything);
}

const CONFIGS = [
  DEFAULTS,
  { ...DEFAULTS, disabledCodes: ["tests.failed"] },
  { ...DEFAULTS, ignorePaths: ["src/**", "tests/**"] },
];

const steps = fc.array(
  fc.record({
    file: fc.nat(),
    change: fc.constantFrom("grow", "grow", "grow", "grow", "finish", "finish", "cut", "overwrite", "remove", "config"),
    at: fc.nat(),
    endsLine: fc.boolean(),
  }),
  { minLength: 2, maxLength: 12, size: "max" },
);

/** Writes a session's files a piece at a time, with mishaps, and compares after each step. The first is the transcript. */
function play(files, plan, host = undefined) {
  const [[transcript]] = files;
  const lengths = files.map(() => 0);
  let config = DEFAULTS;
  for (const { file, change, at, endsLine } of plan) {
    const index = file % files.length;
    const [path, whole] = files[index];
    const grown = lengths[index] + (at % (whole.length - lengths[index] + 1));
    if (change === "grow") lengths[index] = endsLine ? whole.indexOf("\n", grown) + 1 || whole.length : grown;
    if (change === "finish") lengths[index] = whole.length;
    if (change === "cut") lengths[index] = at % (lengths[index] + 1);
    if (change === "config") config = CONFIGS[at % CONFIGS.length];
    const bytes = Buffer.from(whole.subarray(0, lengths[index]));
    if (change === "overwrite" && bytes.length > 0) bytes[at % bytes.length] = "\n".charCodeAt(0);
    if (change === "remove") rmSync(path, { force: true });
    else write(path, bytes);
    compare(transcript, config, host);
  }
  for (const [path, whole] of files) write(path, whole);
  compare(transcript, config, host);
}

test("a review from a checkpoint equals a full one, however a session and its subagents were written", () => {
  freshState();
  const subagent = (agentId) =>
    fc.nat(60).chain((seconds) => stories({ agentId, startMs: Date.UTC(2026, 0, 5) + seconds * 1000 }));
  const property = fc.property(stories(), subagent("a"), subagent("b"), steps, (own, a, b, plan) => {
    const folder = join(tempDir(), "story");
    const paths = [`${folder}.jsonl`, ...["a", "b"].map((id) => join(folder, "subagents", `agent-${id}.jsonl`))];
    const files = [own, a, b].map((session, index) => [paths[index], Buffer.from(session.jsonl())]);
    play(files, plan);
    rmSync(join(folder, "subagents"), { recursive: true });
    play(files.slice(0, 1), plan);
  });
  fc.assert(property, fuzz(60));
});

const filesUnder = (path) =>
  statSync(path).isDirectory() ? readdirSync(path).flatMap((name) => filesUnder(join(path, name))) : [path];

for (const host of HOSTS) {
  const fixtures = join(ROOT, "test/fixtures", host.id);
  const { sessions } = JSON.parse(readFileSync(join(fixtures, "index.json"), "utf8"));

  test(`a review from a checkpoint equals a full one for ${host.name}'s recordings, however they were written`, () => {
    freshState();
    const property = fc.property(fc.constantFrom(...sessions), steps, ({ name, transcript }, plan) => {
      const copy = tempDir();
      cpSync(join(fixtures, name), join(copy, name), { recursive: true });
      const own = join(copy, transcript);
      const files = [own, ...filesUnder(copy).filter((path) => path !== own)].map((path) => [path, readFileSync(path)]);
      play(files, plan, host);
    });
    fc.assert(property, fuzz(30));
  });

  const blocked = sessions.find(({ name, transcript }) => name === "stop-hook-block" && transcript.endsWith(".jsonl"));
  if (!blocked) continue;
  test(`a second review of a session of ${host.name} grades only its last turn`, () => {
    freshState();
    const transcript = join(fixtures, blocked.transcript);
    const first = compare(transcript);
    assert.ok(first.length > 1);
    assert.deepEqual(compare(transcript), first.slice(-1));
  });
}

test("with a turn added, only that turn and the one before it are graded", () => {
  const { session, again } = reviewed();
  session.user("Fix it.").run("pytest", "4 passed in 0.20s").say("All tests pass.");
  assert.deepEqual(again(), [3, 4]);
  assert.deepEqual(again(), [4]);
});

test("a change of the same length in the middle of the transcript is seen", () => {
  const padding = "x".repeat(5000);
  const { transcript } = reviewed((session) =>
    session.row({ padding }).run("ruff check .", "Found 1 error.", 1).row({ padding }),
  );
  write(transcript, readFileSync(transcript, "utf8").replace("Found 1 error", "Found 7 error"));
  assert.deepEqual(compare(transcript), [1, 2, 3]);
});

test("a last line with no newline is resumed after only if it stays a line of its own", () => {
  const { transcript, session } = reviewed();
  const text = session.user("Go on.").say("Done.").jsonl().trimEnd();
  const after = (more) => {
    write(transcript, text + more);
    return compare(transcript);
  };
  assert.deepEqual([after(""), after("\n"), after(""), after("{}\n")], [[3, 4], [4], [1, 2, 3, 4], [1, 2, 3]]);
});

test("new prices apply without a second reading, and a new runner starts one", () => {
  const { again } = reviewed();
  assert.deepEqual(again({ ...DEFAULTS, prices: { acme: { input: 1, output: 2 } } }), [3]);
  assert.deepEqual(again({ ...DEFAULTS, runners: [{ command: "./verify", kinds: ["tests"] }] }), [1, 2, 3]);
});

test("a subagent's late rows start the review again only if they belong before the checkpoint", () => {
  const { folder, session, again } = reviewed();
  const addSubagent = (agentId, startMs) =>
    write(join(folder, "subagents", `agent-${agentId}.jsonl`), story({ agentId, startMs }).edit("a.py").jsonl());
  addSubagent("late", session.events.at(-1).at + 1);
  session.user("Go on.").read("a.py").read("b.py").say("Done.");
  assert.deepEqual(again(), [3, 4]);
  addSubagent("early", session.events[1].at);
  assert.deepEqual(again().slice(-4), [1, 2, 3, 4]);
});

test("a large output that was saved beside the transcript is read again when it changes", () => {
  const preview = "<persisted-output>\nFull output saved to: /elsewhere/b1.txt\n</persisted-output>";
  const { folder, again } = reviewed((session) => session.run("npm test | cat", preview));
  write(join(folder, "tool-results", "b1.txt"), FAILED);
  assert.deepEqual(again(), [1, 2, 3]);
  assert.deepEqual(again(), [3]);
});

test("what the hook later records of a graded turn starts the review again", () => {
  const guard = hooked();
  process.env.SMELLTEST_HOME = guard.state;
  guard.prompt();
  guard.session.run("pytest", FAILED, 1);
  guard.stop("All tests pass.");
  guard.prompt();
  guard.stop("Hello.");
  assert.deepEqual([compare(guard.transcript), compare(guard.transcript)], [[1, 2], [2]]);
  rmSync(join(guard.state, "ledger"), { recursive: true });
  assert.deepEqual(compare(guard.transcript), [1, 2]);
});

test("a secret from before the checkpoint is masked after it, and is not in it", () => {
  const { state, session, again, transcript } = reviewed((each) => each.run(`./login --password ${SECRET}`));
  session.user("Go on.").run("pytest", `FAILED tests/test_db.py::test_db[${SECRET}]`, 1).say("All tests pass.");
  assert.deepEqual(again(), [3, 4]);
  session.write(".env", `UPSTREAM=${SECRET}\n`).events.pop();
  again();
  const shown = JSON.stringify(reviewSession({ transcript, config: DEFAULTS, resumes: true }));
  for (const text of [shown, ...listCheckpoints(state).map(showCheckpoint)]) {
    assert.match(text, /test_db\[\[masked-/);
    assert.ok(!text.includes(SECRET));
  }
});

test("a damaged checkpoint, or a state folder that takes none, only costs time", () => {
  const { state, again } = reviewed();
  for (const path of listCheckpoints(state)) write(path, readFileSync(path).fill(0, 200, 210));
  assert.deepEqual(again(), [1, 2, 3]);
  rmSync(join(state, "cache"), { recursive: true });
  write(join(state, "cache"), "");
  assert.deepEqual([again(), again()].flat(), [1, 2, 3, 1, 2, 3]);
});
