import { chmodSync, readFileSync, symlinkSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { BIN, ROOT } from "../../support/sandbox.ts";
import { CLAUDE, clientEnv, runProgram } from "./client.ts";
import { startMock } from "./mock.ts";

/** Runs a shell script with `smelltest` and `claude` on the PATH. */
export async function runScript(box, scenario, text, ...args) {
  const launcher = box.write(join(box.root, "bin/smelltest"), `#!/bin/sh\nexec node "${BIN}" "$@"\n`);
  chmodSync(launcher, 0o755);
  symlinkSync(CLAUDE, join(dirname(launcher), "claude"));
  const mock = await startMock(scenario);
  const env = clientEnv(box.home, mock.url, {
    PATH: `${dirname(launcher)}${delimiter}${process.env.PATH}`,
    ANTHROPIC_MODEL: scenario.model,
  });
  const { exitCode, timedOut } = await runProgram("sh", [box.write(join(box.root, "run.sh"), text), ...args], {
    cwd: box.project,
    env,
    timeoutMs: scenario.timeoutMs,
  });
  await mock.close();
  if (timedOut) throw new Error("The script did not end.");
  return { calls: mock.requests.length, exitCode };
}

/** The headless loop, as a page gives it. */
export const loopIn = (page) => /^while smelltest .*?\bdone$/ms.exec(readFileSync(join(ROOT, page), "utf8"))[0];
