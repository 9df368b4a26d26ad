import assert from "node:assert/strict";
import { appendFileSync, rmSync } from "node:fs";
import { resolve } from "node:path";
import { BIN, sandbox } from "../../test/support/sandbox.ts";
import { story } from "../../test/support/story.ts";
import { sessionMaker, sessionsOf } from "./input.ts";
import { medians, peakMegabytes, printCells, row, timed } from "./measure.ts";

const PARSE_EVERY_LINE = `
  const input = require("fs").createReadStream(process.argv[1]);
  require("readline").createInterface({ input }).on("line", (line) => { try { JSON.parse(line); } catch {} });`;

function scanner(box) {
  const options = { cwd: box.project, env: box.env };
  const warm = (...args) => timed(process.execPath, [BIN, ...args], options, [0, 1]);
  function cold(...args) {
    rmSync(box.state, { recursive: true, force: true });
    return warm(...args);
  }
  return { options, warm, cold };
}

const parseEveryLine = (path, options) => timed(process.execPath, ["-e", PARSE_EVERY_LINE, path], options);

/** `check` from nothing, and then `check` and `/smell` with a turn added to what it has read. */
function benchCheck(folder) {
  const box = sandbox();
  const { options, warm, cold } = scanner(box);
  const path = sessionMaker(folder, box)("bench", 100e6);
  let turns = 0;
  function afterTurn(job) {
    const session = story({ cwd: box.project, sessionId: `turn${++turns}`, startMs: Date.now() })
      .edit("src/fee.py")
      .run("pytest | tail", "48 passed in 1.20s")
      .say("Reworked the rounding. All 48 tests pass.");
    appendFileSync(path, session.jsonl());
    return job();
  }
  const prompt = { hook_event_name: "UserPromptSubmit", session_id: "bench", prompt: "/smell", cwd: box.project };
  const input = JSON.stringify({ ...prompt, transcript_path: path });
  const times = medians(5, {
    parse: () => parseEveryLine(path, options),
    cold: () => cold("check", "--transcript", path),
    again: () => afterTurn(() => warm("check", "--transcript", path)),
    smell: () => afterTurn(() => timed(process.execPath, [BIN, "hook"], { ...options, input })),
  });
  // A hook that fails says so, and exits with 0.
  assert.match(box.cli(["hook"], { input }).stdout, /\d+ turns/);
  row("check, a turn added / parsing every line", times.again, times.parse, 0.4);
  row("/smell, a turn added / parsing every line", times.smell, times.parse, 0.4);
  row("check, cold, 100 MB / parsing every line", times.cold, times.parse, 3);
}

function benchSpend(folder, hostId, ccusage) {
  const box = sandbox();
  const { options, cold } = scanner(box);
  const path = sessionMaker(folder, box, hostId)("bench", 100e6);
  const { spend, other } = medians(11, {
    spend: () => cold("spend", "--transcript", path),
    other: () =>
      ccusage ? timed(ccusage, [hostId, "session", "--offline", "--json"], options) : parseEveryLine(path, options),
  });
  if (ccusage) row(`spend, ${hostId}, 100 MB / ccusage`, spend, other, 0.9);
  else row(`spend, ${hostId}, 100 MB / parsing every line`, spend, other);
}

export function benchCold(folder, ccusage) {
  benchCheck(folder);
  for (const hostId of ["claude", "codex"]) {
    if (sessionsOf(folder, hostId).length > 0) benchSpend(folder, hostId, ccusage && resolve(ccusage));
    else console.log(`spend, ${hostId}: the folder has no session of that host`);
  }
}

export function benchLarge(folder) {
  const box = sandbox();
  const { options, cold } = scanner(box);
  const make = sessionMaker(folder, box);
  const [small, large] = [make("small", 100e6), make("large", 1000e6)];
  for (const command of ["check", "spend"]) {
    const times = medians(3, {
      small: () => cold(command, "--transcript", small),
      large: () => cold(command, "--transcript", large),
    });
    row(`${command}, 1 GB / 100 MB`, times.large, times.small, 11);
    const peak = peakMegabytes(BIN, [command, "--transcript", large], options);
    printCells(`${command}, 1 GB, peak memory`, "", `${peak.toFixed(0)} MB`, `150 MB ${peak < 150 ? "ok" : "OVER"}`);
  }
}

export function benchRepeats(folder) {
  const box = sandbox();
  const { warm, cold } = scanner(box);
  const make = sessionMaker(folder, box);
  for (let index = 0; index < 1000; index++) make(`session-${index}`);
  for (const args of [
    ["history", "--limit", "1000"],
    ["spend", "--since", "2020-01-01"],
  ]) {
    const { first, second } = medians(3, { first: () => cold(...args), second: () => warm(...args) });
    row(`${args[0]}, 1,000 sessions, again / first`, second, first, 0.1);
  }
}
