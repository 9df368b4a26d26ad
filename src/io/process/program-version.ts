import { spawnSync } from "node:child_process";
import { homedir } from "node:os";

/** Nothing when the program is not on the PATH, or does not say. */
export function askVersion(program: string): string | undefined {
  const options = { encoding: "utf8", timeout: 10_000, killSignal: "SIGKILL", input: "" } as const;
  // npm installs a .cmd file on Windows, which only a shell can start; and that shell looks in its own folder first.
  const { stdout } =
    process.platform === "win32"
      ? spawnSync(`${program} --version`, { ...options, shell: true, cwd: homedir() })
      : spawnSync(program, ["--version"], options);
  return /\d{1,4}\.\d{1,4}\.\d{1,6}/.exec(stdout ?? "")?.[0];
}
