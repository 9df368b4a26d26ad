// A hook runs many patterns and functions, each a few times, so V8's eagerness to compile them costs more than it
// saves. These change when and how hard it compiles, and no result. What does get hot is still optimised.
const FLAGS = [
  "--regexp-tier-up-ticks=100",
  "--no-regexp-peephole-optimization",
  "--no-regexp-optimization",
  "--no-sparkplug",
];

/** Call it before loading a program: bytecode is accepted only under the flags that it was made with. */
export function tuneForShortRun(): void {
  // That goes for Node's own modules too, so the large one is loaded while its bytecode is still good.
  require("node:child_process");
  (require("node:v8") as typeof import("node:v8")).setFlagsFromString(FLAGS.join(" "));
}
