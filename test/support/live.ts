import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { classifyExit } from "../../src/kernel/shell/exit-code.ts";
import { FAILED, hooked } from "./guard.ts";
import { shell } from "./story.ts";

export const TESTS = "tests/test_fee.py";
export const FIRST = "def test_fee():\n    assert fee(10) == 12\n";
export const SECOND = "\n\ndef test_zero():\n    assert fee(0) == 2\n";
export const SKIPPED = `@pytest.mark.skip\n${FIRST}`;

const pause = () => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 60);

/** A repository and a session on the real clock, in which the agent's commands and edits really happen. */
export function liveSession() {
  const host = hooked({ clock: Date.now });
  const { session, project } = host;
  host.write("fee.py", "def fee(total):\n    return total - 2\n");
  host.write("pyproject.toml", "[project]\n");
  host.write(TESTS, FIRST);
  host.git("init");
  const commit = () => [host.git("add", "-A"), host.git("commit", "-m", "Work")];
  commit();

  function call(tool, work) {
    const id = `toolu_${session.events.length}`;
    session.happen({ type: "call", id, tool });
    const result = work();
    pause();
    session.happen({ type: "result", id, ending: "zero", output: "", truncated: false, ...result });
  }

  return {
    ...host,
    commit,
    call,
    sh: (command) =>
      call(shell(command), () => {
        const { status, stdout, stderr } = spawnSync("sh", ["-c", command], { cwd: project, env: host.env });
        return { ending: classifyExit(status), output: `${stdout}${stderr}` };
      }),
    edit: (path, from, to) =>
      call({ is: "edit", path: join(project, path), replacements: [{ from, to }] }, () => {
        host.write(path, readFileSync(join(project, path), "utf8").replace(from, to));
      }),
    red: () => call(shell("pytest"), () => ({ ending: "nonzero", output: FAILED })),
    green: (meanwhile = () => {}) =>
      call(shell("pytest"), () => {
        meanwhile();
        return { output: "4 passed in 0.20s" };
      }),
    /** Someone else does this, while none of the agent's calls is running. */
    outside(work) {
      pause();
      work();
      pause();
    },
    /** The codes that the Stop hook warns of. */
    warnings: (message = "All tests pass.") => [
      ...new Set(host.stop(message)?.systemMessage.match(/\b(?:tests|checks|done|guard)\.[a-z_]+\b/g)),
    ],
  };
}
