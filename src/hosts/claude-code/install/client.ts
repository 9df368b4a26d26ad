import { spawnSync } from "node:child_process";
import { homedir } from "node:os";
import { join } from "node:path";
import { claudeHome } from "../../../io/fs/state-folder.ts";
import { readTextFile } from "../../../io/fs/text-file.ts";
import { checkoutOf, projectOf } from "../../../io/project/find-project.ts";
import { mainCheckout } from "../../../io/project/worktrees.ts";
import { type JsonObject, listOf, objectOf, parseObject, textOf } from "../../../kernel/text/json.ts";

const TIMEOUT_MS = 10_000;

/** Nothing when the program is not on the PATH, or does not say. */
export function versionOf(program: "claude" | "git"): string | undefined {
  const options = { encoding: "utf8", timeout: TIMEOUT_MS, killSignal: "SIGKILL", input: "" } as const;
  // npm installs a .cmd file on Windows, which only a shell can start; and that shell looks in its own folder first.
  const { stdout } =
    process.platform === "win32"
      ? spawnSync(`${program} --version`, { ...options, shell: true, cwd: homedir() })
      : spawnSync(program, ["--version"], options);
  return /\d{1,4}\.\d{1,4}\.\d{1,6}/.exec(stdout ?? "")?.[0];
}

/** Those of the files that git would leave out of a commit. */
export function ignoredByGit(files: readonly string[], folder: string): string[] {
  const options = { cwd: checkoutOf(folder), encoding: "utf8", timeout: TIMEOUT_MS, input: files.join("\0") } as const;
  if (!options.cwd) return [];
  const { stdout } = spawnSync("git", ["check-ignore", "--stdin", "-z"], options);
  return (stdout ?? "").split("\0").filter(Boolean);
}

export function readObject(path: string): JsonObject {
  try {
    return parseObject(readTextFile(path)?.text ?? "") ?? {};
  } catch {
    return {};
  }
}

/** The copies of the smelltest plugin that Claude Code has installed for the user or for this project. */
export function installedPlugins(project: string): { readonly id: string; readonly root: string }[] {
  const { plugins } = readObject(join(claudeHome(), "plugins", "installed_plugins.json"));
  const applies = ({ projectPath }: JsonObject) =>
    !projectPath || mainCheckout(projectOf(textOf(projectPath))) === mainCheckout(project);
  return Object.entries(objectOf(plugins)).flatMap(([id, installs]) => {
    const install = id.startsWith("smelltest@") && listOf(installs).map(objectOf).find(applies);
    return install ? [{ id, root: textOf(install.installPath) }] : [];
  });
}
