// npm run bench -- FOLDER [--ccusage BINARY] [--only hooks,cold,large,repeats,repository]
import "./shipped-build.ts";
import { cpus } from "node:os";
import { parseArgs } from "node:util";
import { benchOtherHosts, benchTurns } from "./hooks.ts";
import { benchCold, benchLarge, benchRepeats } from "./scans.ts";

const options = { ccusage: { type: "string" }, only: { type: "string" } };
const { values, positionals } = parseArgs({ options, allowPositionals: true });
const [folder] = positionals;
if (!folder) {
  console.error("Name a folder of .jsonl transcripts to build the input from: npm run bench -- FOLDER");
  process.exit(2);
}

const HOOK_TARGETS = { batch: 1.5, noClaim: 2, claims: 3 };

// Every child gets a scrubbed environment, so NODE_EXTRA_CA_CERTS, which slows Node's start, never reaches one.
const parts = {
  hooks() {
    benchTurns(folder, 100, 1000, HOOK_TARGETS);
    benchOtherHosts(HOOK_TARGETS.batch);
  },
  cold: () => benchCold(folder, values.ccusage),
  large: () => benchLarge(folder),
  repeats: () => benchRepeats(folder),
  repository: () => benchTurns(folder, 1, 50_000),
};
console.log(`Node ${process.version}, ${cpus().length} cores (${cpus()[0]?.model}), ${process.platform}`);
for (const [name, run] of Object.entries(parts)) if (values.only?.split(",").includes(name) ?? true) run();
