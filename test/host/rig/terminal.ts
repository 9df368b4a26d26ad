import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { stripVTControlCharacters } from "node:util";
import { shellQuoted } from "../../../src/io/install/run-node.ts";
import { CLAUDE } from "./client.ts";

const PATIENCE_MS = 60_000;

/** The client draws spaces by moving the cursor, so text is compared without them. */
const squeeze = (text) => stripVTControlCharacters(text).replace(/\s/g, "");

/** Starts the real terminal UI in a sandbox's project, on a terminal from `script`, past the first-run questions. */
export function openTerminal(box, env, args = []) {
  const answered = { hasCompletedOnboarding: true, projects: { [box.project]: { hasTrustDialogAccepted: true } } };
  box.write(join(box.home, ".claude.json"), JSON.stringify(answered));
  const line = `stty cols 160 rows 60; exec ${[CLAUDE, ...args].map(shellQuoted).join(" ")}`;
  const words = process.platform === "darwin" ? ["-q", "/dev/null", "sh", "-c", line] : ["-qec", line, "/dev/null"];
  const child = spawn("script", words, { cwd: box.project, env });
  const closed = once(child, "close");
  let drawn = "";
  child.stdout.setEncoding("utf8").on("data", (text) => {
    drawn += text;
  });

  /** Waits until the text has been drawn since the last prompt. */
  async function sees(text) {
    for (const deadline = Date.now() + PATIENCE_MS; !squeeze(drawn).includes(squeeze(text)); await pause(50))
      if (Date.now() > deadline || child.exitCode !== null)
        throw new Error(`The terminal never showed "${text}":\n${stripVTControlCharacters(drawn).slice(-3000)}`);
  }

  return {
    sees,
    /** Replaces whatever is in the input box, where a refused prompt stays. */
    async send(prompt) {
      child.stdin.write("\x15");
      await pause(100);
      drawn = "";
      child.stdin.write(prompt);
      await sees(prompt);
      await pause(200);
      child.stdin.write("\r");
    },
    async close() {
      child.kill();
      await closed;
    },
  };
}
