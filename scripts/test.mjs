// Lists the test files itself: on Node 18 and 20, `node --test FOLDER` passes without running any TypeScript.
import { spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

// The host tests need the real clients, and the browser tests Chromium, so they run only when asked for by name.
const SKIPPED = new Set(["node_modules", "host", "browser"]);

function testsUnder(path) {
  if (!statSync(path).isDirectory()) return /\.test\.(ts|mjs)$/.test(path) ? [path] : [];
  return readdirSync(path).flatMap((name) => (SKIPPED.has(name) ? [] : testsUnder(join(path, name))));
}

const roots = process.argv.length > 2 ? process.argv.slice(2) : ["test"];
const files = roots.flatMap(testsUnder);
if (files.length === 0) {
  console.error(`No test files under ${roots.join(", ")}`);
  process.exit(1);
}

const run = (args, env) => spawnSync(process.execPath, args, { stdio: "inherit", env }).status ?? 1;

// The tests run a fresh build of src/, never the committed one. SMELLTEST_BIN names another build to try.
const scratch = mkdtempSync(join(tmpdir(), "smelltest-build-"));
const bin = process.env.SMELLTEST_BIN ?? join(scratch, "smelltest.cjs");
const built = process.env.SMELLTEST_BIN ? 0 : run(["scripts/bundle.mjs", "--out", bin]);
const args = ["--import", "tsx", "--test", "--test-reporter=spec", ...files];
process.exitCode = built || run(args, { ...process.env, SMELLTEST_BIN: bin });
rmSync(scratch, { recursive: true, force: true });
