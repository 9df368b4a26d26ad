// Tells the code under test where hosts keep things.
import "../../src/hosts/index.ts";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
if (!process.env.SMELLTEST_BIN) throw new Error("These tests need a build of src/. Run them with: npm test -- PATH");
export const BIN = resolve(process.env.SMELLTEST_BIN);

const folders = [];
process.on("exit", () => {
  for (const folder of folders) rmSync(folder, { recursive: true, force: true });
});

export function tempDir() {
  const folder = realpathSync.native(mkdtempSync(join(tmpdir(), "smelltest-")));
  folders.push(folder);
  return folder;
}

/** A throwaway home and project, with the built CLI and git running there in a scrubbed environment. */
export function sandbox(name = "shop") {
  const root = tempDir();
  const [home, project] = [join(root, "home"), join(root, name)];
  for (const folder of [home, project]) mkdirSync(folder, { recursive: true });
  const { PATH, SystemRoot } = process.env;
  const env = { PATH, SystemRoot, HOME: home, USERPROFILE: home, GIT_CONFIG_NOSYSTEM: "1" };
  const identity = ["-c", "user.name=Test", "-c", "user.email=test@example.com"];
  const git = (...args) =>
    execFileSync("git", [...identity, ...args], { cwd: project, env, encoding: "utf8", stdio: "pipe" });
  return {
    root,
    home,
    project,
    env,
    state: join(home, ".claude", "smelltest"),
    /** Writes a file, relative to the project unless the path is absolute. */
    write(path, content) {
      const file = resolve(project, path);
      mkdirSync(dirname(file), { recursive: true });
      writeFileSync(file, content);
      return file;
    },
    git(...args) {
      const output = git(...args);
      // Before 2.28, git has no setting for the first branch's name.
      if (args[0] === "init")
        git("-C", args.slice(1).find((arg) => arg[0] !== "-") ?? ".", "symbolic-ref", "HEAD", "refs/heads/main");
      return output;
    },
    cli: (args, options = {}) =>
      spawnSync(process.execPath, [BIN, ...args], {
        cwd: project,
        encoding: "utf8",
        maxBuffer: 2 ** 28,
        ...options,
        env: { ...env, ...options.env },
      }),
  };
}
