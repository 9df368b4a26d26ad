// Builds the one file that ships. `--check` fails when the committed copy is stale; `--out FILE` writes elsewhere.
import { createHash } from "node:crypto";
import { chmodSync, readFileSync, writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { buildSync } from "esbuild";

const options = { check: { type: "boolean" }, out: { type: "string", default: "hooks/smelltest.cjs" } };
const { check, out } = parseArgs({ options }).values;

const [{ text: code }] = buildSync({
  entryPoints: ["src/main.ts"],
  bundle: true,
  platform: "node",
  format: "cjs",
  target: "node18",
  banner: { js: "#!/usr/bin/env node\n// Generated from src/ by `npm run bundle`. Do not edit." },
  // Turns import() into a lazy require, so a command initialises only the modules that it uses.
  supported: { "dynamic-import": false },
  write: false,
}).outputFiles;
const text = code.replace("__BUILD__", createHash("sha256").update(code).digest("hex").slice(0, 12));

if (!check) {
  writeFileSync(out, text);
  chmodSync(out, 0o755);
} else if (readFileSync(out, "utf8") !== text) {
  console.error(`${out} is stale. Run: npm run bundle`);
  process.exitCode = 1;
}
