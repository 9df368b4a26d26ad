import { spawn } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../../support/sandbox.ts";

export const CLAUDE =
  process.env.CLAUDE_BIN ?? join(ROOT, "test/host/node_modules/@anthropic-ai/claude-code/bin/claude.exe");

if (!existsSync(CLAUDE)) throw new Error("The host tests need the real client. Run: npm ci --prefix test/host");

/** The client's whole environment. PATH is the only value taken from the caller. */
export function clientEnv(home, url, extra = {}) {
  if (!url) throw new Error("Give the mock's address: without one the client would call the real API.");
  return {
    PATH: process.env.PATH,
    LANG: "C.UTF-8",
    TERM: "xterm",
    CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1",
    CLAUDE_CODE_MAX_RETRIES: "0",
    DISABLE_AUTOUPDATER: "1",
    ...extra,
    HOME: home,
    ANTHROPIC_BASE_URL: url,
    // A made-up token stands for a plan, and the client would prefer a key to it.
    ANTHROPIC_API_KEY: extra.CLAUDE_CODE_OAUTH_TOKEN ? undefined : "dummy-key-for-the-mock",
  };
}

/** Runs a program to its end without blocking the mock, which lives in this process. */
export function runProgram(program, args, { input = "", timeoutMs = 120_000, ...options }) {
  return new Promise((done, fail) => {
    const child = spawn(program, args, options);
    const run = { stdout: "", stderr: "", timedOut: false };
    const timer = setTimeout(() => {
      run.timedOut = true;
      // SIGTERM first, so that the client can stop its own tools.
      child.kill("SIGTERM");
      setTimeout(() => child.kill("SIGKILL"), 3000).unref();
    }, timeoutMs).unref();
    for (const name of ["stdout", "stderr"]) {
      child[name].setEncoding("utf8").on("data", (text) => {
        run[name] += text;
      });
    }
    child.stdin.on("error", () => {}).end(input);
    child.on("error", fail);
    child.on("close", (exitCode) => {
      clearTimeout(timer);
      done({ exitCode, ...run });
    });
  });
}
