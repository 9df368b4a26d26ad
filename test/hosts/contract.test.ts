// What every host must do. Its recordings are in test/fixtures/ID/, one folder each, listed in index.json there:
// `name`, `transcript`, the folder's cost as `usd` or `ccusageUsd`, and optionally the codes of its `warnings`.
import assert from "node:assert/strict";
import { appendFileSync, cpSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { reviewSession } from "../../src/app/review/session.ts";
import { sessionsUnder } from "../../src/app/sessions/list.ts";
import { readEvents } from "../../src/app/sessions/read-events.ts";
import { recogniseHost } from "../../src/app/sessions/recognise.ts";
import { scanSession } from "../../src/app/sessions/scan-usage.ts";
import { HOSTS } from "../../src/hosts/index.ts";
import { loadConfig } from "../../src/io/project/config.ts";
import { addCall } from "../../src/kernel/spend/call.ts";
import { priceList } from "../../src/kernel/spend/prices.ts";
import { tallyOf, totalOf } from "../../src/kernel/spend/tally.ts";
import { ROOT, tempDir } from "../support/sandbox.ts";

process.env.SMELLTEST_HOME = tempDir();
const { config } = loadConfig(tempDir());

function costOf(calls) {
  const [once, prices] = [new Map(), priceList(config.prices)];
  for (const call of calls) addCall(once, call);
  return totalOf(tallyOf(once.values(), prices), prices).usd;
}

const callsOf = (source, marks?) => [...scanSession(source, marks).calls.values()];

function eventsOf(source, cursors = {}) {
  const events = [];
  readEvents(source, cursors, { onEvent: (event, isOwn) => isOwn && events.push(event) });
  return events;
}

/** Calls `read` after each line of a transcript has been written, as the hooks meet it. */
function replay(host, folder, transcript, read) {
  const copy = tempDir();
  cpSync(folder, copy, { recursive: true });
  const path = join(copy, transcript);
  const lines = readFileSync(path, "utf8").split(/(?<=\n)/);
  writeFileSync(path, "");
  for (const line of lines) {
    appendFileSync(path, line);
    read({ host, path });
  }
}

const throughCache = (value) => JSON.parse(JSON.stringify(value));

for (const host of HOSTS) {
  const folder = join(ROOT, "test/fixtures", host.id);
  const index = join(folder, "index.json");
  const recordings = existsSync(index) ? JSON.parse(readFileSync(index, "utf8")).sessions : [];

  test(`${host.name} has recordings, and a column in docs/hosts.md`, () => {
    assert.ok(recordings.length > 0, `nothing in ${index}`);
    assert.match(readFileSync(join(ROOT, "docs/hosts.md"), "utf8"), new RegExp(`\\| \`${host.id}\` +\\|`));
  });

  for (const { name, transcript, usd, ccusageUsd, warnings } of recordings) {
    const [title, source] = [`${host.name}'s recording ${name}`, { host, path: join(folder, transcript) }];

    test(`${title} is known for that host's, in its folder and under any name`, () => {
      const listed = sessionsUnder(join(folder, name));
      assert.deepEqual([...new Set(listed.map((session) => session.host.id))], [host.id]);
      assert.equal(listed.find(({ path }) => path === source.path)?.id, host.sessions.idOf(source.path));
      const renamed = join(tempDir(), "saved.txt");
      cpSync(source.path, renamed);
      assert.equal(recogniseHost(renamed).id, host.id);
    });

    test(`${title} costs what its index says`, () => {
      const cost = costOf(sessionsUnder(join(folder, name)).flatMap((session) => callsOf(session)));
      assert.equal(cost.toFixed(6), (usd ?? ccusageUsd).toFixed(6));
    });

    test(`${title} is graded whole`, () => {
      const review = reviewSession({ transcript: source.path, config });
      assert.ok(review.turns > 0 && review.firstPrompt && review.startedAt > 0);
      assert.equal(review.sessionId, host.sessions.idOf(source.path));
      assert.equal(review.spend.usd, costOf(callsOf(source)));
      assert.deepEqual(
        review.notChecked.filter(({ code }) => code.startsWith("transcript.")),
        [],
      );
      const raised = review.findings.filter(({ severity }) => severity === "warn").map(({ code }) => code);
      if (warnings) assert.deepEqual(raised, warnings);
    });

    test(`${title} gives each tool call once, before its result`, () => {
      const called = new Set();
      for (const happening of eventsOf(source).flatMap(({ happenings }) => happenings)) {
        if (happening.type === "result") assert.ok(called.has(happening.id), `${happening.id} has no call`);
        if (happening.type !== "call") continue;
        assert.ok(!called.has(happening.id), `${happening.id} comes twice`);
        called.add(happening.id);
      }
    });

    if (!transcript.endsWith(".jsonl")) continue;

    test(`${title} reads the same line by line as in one go`, () => {
      const [events, calls] = [[], []];
      let [cursors, marks] = [{}, undefined];
      replay(host, folder, transcript, (growing) => {
        events.push(...eventsOf(growing, cursors));
        const scan = scanSession(growing, marks);
        calls.push(...scan.calls.values());
        [cursors, marks] = throughCache([cursors, scan.marks]);
      });
      const told = (all) => throughCache(all.flatMap(({ happenings }) => happenings));
      assert.deepEqual(told(events), told(eventsOf(source)));
      assert.equal(costOf(calls), costOf(callsOf(source)));
    });
  }

  test(`${host.name}'s readers take rows of any shape without throwing`, () => {
    const { events, usage, recognises, timeOf } = host.sessions;
    const odd = [null, 7, "text", [null], { type: 1 }];
    const keys = ["type", "message", "payload", "data", "content", "timestamp", "toolCalls", "tokens", "info", "parts"];
    for (const row of odd.map((value) => Object.fromEntries(keys.map((key) => [key, value])))) {
      assert.equal(recognises(row), false);
      assert.equal(events.eventIn(row, events.newState("log", "log"), "log")?.happenings.length ?? 0, 0);
      assert.deepEqual(usage.callsIn(row, usage.newState("log", "log")), []);
      assert.ok(Number.isFinite(timeOf(row)));
    }
  });
}

for (const { name, hook, install } of HOSTS.filter((host) => host.hook && host.install)) {
  test(`${name}'s hook understands the payloads that doctor sends, and passes over an empty one`, async () => {
    const { sample } = await install();
    const turn = { sessionId: "s", cwd: tempDir(), prompt: "Fix it.", command: "pytest", output: "", claim: "Done." };
    const parsed = sample.events.map((event) =>
      hook.parse(sample.payload(event, turn, join(turn.cwd, sample.fileName ?? "s.jsonl"))),
    );
    assert.deepEqual(new Set(parsed.map((event) => event?.kind)), new Set(["prompt", "before-more-work", "stop"]));
    assert.equal(hook.parse({}), undefined);
  });

  test(`${name}'s hooks go into a file once, and come out of it`, async () => {
    const { editor } = (await install()).plan("local", tempDir());
    const program = join(tempDir(), "bin", "smelltest.cjs");
    const wired = editor.add("", program);
    assert.equal(editor.add(wired, program), wired);
    assert.ok(wired.includes("smelltest") && !editor.remove(wired).includes("smelltest"));
  });
}
