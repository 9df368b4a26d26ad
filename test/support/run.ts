import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { listProcesses } from "../../src/io/child/process-table.ts";
import { BIN, ROOT, sandbox } from "./sandbox.ts";

export const ANSWER = [{ say: "Here it is." }];
export const POSIX = { skip: process.platform === "win32" };

export async function waitUntil(isReady) {
  while (!isReady()) await pause(10);
}

/** A sandbox in which `smelltest run` starts the fake agent. */
export function runSandbox() {
  const box = sandbox();
  const [log, reportFile] = [join(box.root, "log"), join(box.root, "out", "report.json")];
  const logged = (word) =>
    (existsSync(log) ? readFileSync(log, "utf8").split("\n") : []).filter((line) => line.startsWith(word));
  const fake = join(ROOT, "test/support/fake-agent.mjs");

  /** `calls` has the steps of each call, and the last repeats. With `name`, the program goes by a client's name. */
  function agent(calls, { name = "", ...options } = {}) {
    const program = name ? join(box.root, name) : fake;
    if (!existsSync(program)) symlinkSync(fake, program);
    return [process.execPath, program, JSON.stringify({ calls, log, ...options })];
  }

  function start(flags, command, options = {}) {
    const args = [BIN, "run", ...flags, "--report", reportFile, "--", ...command];
    const child = spawn(process.execPath, args, { cwd: box.project, env: box.env, timeout: 60_000, ...options });
    const read = async (stream) => Buffer.concat(await stream.toArray().catch(() => [])).toString("latin1");
    const ended = Promise.all([once(child, "exit"), read(child.stdout), read(child.stderr)]).then(
      ([[status, signal], stdout, stderr]) => {
        const report = existsSync(reportFile) ? JSON.parse(readFileSync(reportFile, "utf8")) : undefined;
        return {
          status,
          signal,
          stdout,
          stderr,
          report,
          calls: logged("call").length,
          responses: logged("response").length,
        };
      },
    );
    return { child, ended };
  }

  return {
    ...box,
    log,
    logged,
    agent,
    start,
    run(flags, command, input = "") {
      const { child, ended } = start(flags, command);
      child.stdin.on("error", () => {}).end(input);
      return ended;
    },
    /** The processes that the agent noted and that are still alive. */
    listSurvivors: () => listProcesses().filter(({ pid }) => logged("pid").includes(`pid ${pid}`)),
  };
}
