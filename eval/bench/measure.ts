import { spawnSync } from "node:child_process";

const median = (numbers) => [...numbers].sort((a, b) => a - b)[numbers.length >> 1];

/** Milliseconds that one run takes. It must end with one of these statuses, so that a crash is never a fast time. */
export function timed(program, args, options, statuses = [0]) {
  const started = performance.now();
  const { status, stderr, error } = spawnSync(program, args, { ...options, encoding: "utf8", maxBuffer: 2 ** 30 });
  const ms = performance.now() - started;
  if (error) throw error;
  if (!statuses.includes(status)) throw new Error(`${program} ${args.join(" ")} ended with ${status}: ${stderr}`);
  return ms;
}

/** The median of each job, with the jobs run in turn so that a busy moment touches them all alike. */
export function medians(rounds, jobs) {
  const times = Object.fromEntries(Object.keys(jobs).map((name) => [name, []]));
  for (let round = 0; round < rounds; round++)
    for (const [name, job] of Object.entries(jobs)) times[name].push(job(round));
  return Object.fromEntries(Object.entries(times).map(([name, each]) => [name, median(each)]));
}

/** The most memory, in MB, that a Node script holds. */
export function peakMegabytes(script, args, options) {
  const report = 'process.on("exit", () => require("fs").writeSync(2, " " + process.resourceUsage().maxRSS));';
  const code = `${report} require(process.argv[1]);`;
  const { stderr } = spawnSync(process.execPath, ["-e", code, script, ...args], {
    ...options,
    encoding: "utf8",
    stdio: ["ignore", "ignore", "pipe"],
  });
  return Number(stderr.split(" ").at(-1)) / 1024;
}

const WIDTHS = [52, 20, 26];

export const printCells = (...cells) =>
  console.log(
    cells
      .map((cell, index) => cell.padEnd(WIDTHS[index] ?? 0))
      .join("  ")
      .trimEnd(),
  );

/** `label` is the work and its baseline, with " / " between them. */
export function row(label, ms, baselineMs, target = undefined) {
  const [work, baseline = ""] = label.split(" / ");
  const ratio = ms / baselineMs;
  const verdict = target === undefined ? "" : `${target}x ${ratio <= target ? "ok" : "OVER"}`;
  printCells(work, baseline, `${ratio.toFixed(2)}x (${ms.toFixed(0)} / ${baselineMs.toFixed(0)} ms)`, verdict);
}
