// npm run bench -- FOLDER [--ccusage BINARY] [--only hooks,cold,large,repeats,repository]
import "./shipped-build.ts";
import { cpus } from "node:os";
import { parseArgs } from "node:util";
import { benchAnswers, benchClaims, benchOtherHosts } from "./hooks.ts";
import { printCells } from "./measure.ts";
import { benchCold, benchLarge, benchRepeats } from "./scans.ts";

const options = { ccusage: { type: "string" }, only: { type: "string" } };
const { values, positionals } = parseArgs({ options, allowPositionals: true });
const [folder] = positionals;
if (!folder) {
  console.error("Name a folder of .jsonl transcripts to build the input from: npm run bench -- FOLDER");
  process.exit(2);
}

/** These run unless `--only` names others. */
const USUAL_PARTS = "hooks,cold,large";

// Every child gets a scrubbed environment, so NODE_EXTRA_CA_CERTS, which slows Node's start, never reaches one.
const parts = {
  hooks() {
    benchAnswers(folder, 1, 1000, 2);
    benchClaims(folder, 100, 1000, { stop: 3, batch: 1.5 });
    benchOtherHosts(1.5);
  },
  cold: () => benchCold(folder, values.ccusage),
  large: () => benchLarge(folder),
  repeats: () => benchRepeats(folder),
  repository: () => benchClaims(folder, 1, 50_000),
};
const names = (values.only ?? USUAL_PARTS).split(",");
if (!names.every((name) => Object.hasOwn(parts, name))) {
  console.error(`--only takes any of: ${Object.keys(parts)}`);
  process.exit(2);
}
console.log(`Node ${process.version}, ${cpus().length} cores (${cpus()[0]?.model}), ${process.platform}\n`);
printCells("Work", "Baseline", "Measured", "Target");
for (const name of names) parts[name]();
