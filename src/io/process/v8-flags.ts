const setFlags = (flags: string): void => (require("node:v8") as typeof import("node:v8")).setFlagsFromString(flags);

// A hook runs many patterns and functions, each a few times, so V8's eagerness to compile them costs more than it
// saves, and its few collections are too small to share among threads. None of these changes a result.
const FLAGS = [
  "--regexp-tier-up-ticks=100",
  "--no-regexp-peephole-optimization",
  "--no-regexp-optimization",
  "--no-sparkplug",
  "--no-parallel-scavenge",
  "--no-allocation-site-pretenuring",
];

/** Call it before loading a program: bytecode is accepted only under the flags that it was made with. */
export function tuneForShortRun(): void {
  // That goes for Node's own modules too, so the large one is loaded while its bytecode is still good.
  require("node:child_process");
  setFlags(FLAGS.join(" "));
}

/** From these sizes of transcript on. */
const SCAN_FLAGS: readonly (readonly [bytes: number, flags: string])[] = [
  // Deep inlining keeps a second core busy for a gain that comes too late.
  [2 ** 24, "--max-inlined-bytecode-size-cumulative=100"],
  // Left alone, the heap grows to three times what is live. Holding it down costs time, so only the largest pay.
  [2 ** 28, "--optimize-for-size --heap-growing-percent=8 --semi-space-growth-factor=1"],
];

export function tuneForScanOf(size: number): void {
  for (const [bytes, flags] of SCAN_FLAGS) if (size > bytes) setFlags(flags);
}
