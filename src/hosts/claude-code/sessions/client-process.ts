// What the running client knows of a session and leaves out of the hook's payload.
import { readFileSync } from "node:fs";

const PS_TIMEOUT_MS = 2000;

/** Empty where the system does not tell, as on Windows. */
function clientArguments(): string[] {
  const pid = process.env.CLAUDE_PID ?? "";
  if (!/^\d+$/.test(pid) || process.platform === "win32") return [];
  try {
    if (process.platform === "linux") return readFileSync(`/proc/${pid}/cmdline`, "utf8").split("\0");
    // Loaded here, since it would slow every hook's start.
    const { execFileSync } = require("node:child_process") as typeof import("node:child_process");
    const options = { encoding: "utf8", timeout: PS_TIMEOUT_MS, stdio: "pipe" } as const;
    return execFileSync("/bin/ps", ["-ww", "-o", "args=", "-p", pid], options).trim().split(/\s+/);
  } catch {
    return [];
  }
}

/** The client sets this variable for its hooks. A client started from such a session inherits it, and does save. */
export function savesNothing(): boolean {
  if (process.env.CLAUDE_CODE_STARTER_SAVES_NOTHING !== "1") return false;
  const args = clientArguments();
  return args.length === 0 || args.includes("--no-session-persistence");
}

/** What the client was told to fork: the value of `--resume`, or the folder's latest session for `--continue`. */
export function forkRequest(): { readonly resume: string } | "latest" | undefined {
  const args = clientArguments().flatMap((arg) => (arg.startsWith("--resume=") ? arg.split(/=(.*)/s, 2) : [arg]));
  if (!args.includes("--fork-session")) return undefined;
  const resumeAt = args.findLastIndex((arg) => arg === "--resume" || arg === "-r");
  if (resumeAt !== -1) return { resume: args[resumeAt + 1] ?? "" };
  return args.includes("--continue") || args.includes("-c") ? "latest" : undefined;
}
