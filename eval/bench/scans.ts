import { rmSync } from "node:fs";
import { join } from "node:path";
import { BIN, sandbox } from "../../test/support/sandbox.ts";
import { sessionMaker } from "./input.ts";
import { medians, peakMegabytes, row, timed } from "./measure.ts";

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

export function benchCold(folder, ccusage) {
  const box = sandbox();
  const { options, cold } = scanner(box);
  const config = join(box.root, "one-session");
  const path = sessionMaker(folder, box)("bench", 100e6, config);
  const theirs = () =>
    timed(ccusage, ["claude", "session", "--offline", "--json"], {
      ...options,
      env: { ...box.env, CLAUDE_CONFIG_DIR: config },
    });
  const times = medians(9, {
    parse: () => timed(process.execPath, ["-e", PARSE_EVERY_LINE, path], options),
    check: () => cold("check", "--transcript", path),
    spend: () => cold("spend", "--transcript", path),
    ...(ccusage ? { theirs } : {}),
  });
  row("check, 100 MB / parsing every line", times.check, times.parse, 0.8);
  if (ccusage) row("spend, 100 MB / ccusage", times.spend, times.theirs, 1);
  else row("spend, 100 MB / parsing every line", times.spend, times.parse);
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
    console.log(
      `${`${command}, 1 GB, peak memory`.padEnd(44)}${peak.toFixed(0).padStart(6)} MB  ${peak < 150 ? "ok" : "OVER"} (150 MB)`,
    );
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
