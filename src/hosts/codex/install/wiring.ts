// The hooks that Codex would find for a session started in a folder.
import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { readJsonFile } from "../../../io/fs/json-file.ts";
import { listFolder } from "../../../io/fs/list-folder.ts";
import { installedBundleOf, isFromInit } from "../../../io/install/hook-entry.ts";
import { findOwnHooks } from "../../../io/install/json-hooks.ts";
import { quoted, selfCommand } from "../../../io/process/own-program.ts";
import { checkoutOf, realPath } from "../../../io/project/find-project.ts";
import { mainCheckout } from "../../../io/project/worktrees.ts";
import type { JsonObject } from "../../../kernel/text/json.ts";
import { isOlder } from "../../../kernel/text/versions.ts";
import type { InstallPlan, WiredHooks } from "../../install.ts";
import { codexHome } from "../home.ts";
import { type CodexConfig, readConfig, readTable } from "./config.ts";
import { HOOKS_FORMAT, plan } from "./plan.ts";

export interface Wiring extends WiredHooks {
  readonly settings: JsonObject | undefined;
  /** What Codex calls the file where it keeps the user's trust. */
  readonly source: string;
}

export const spellInit = (scope = "local"): string =>
  `${selfCommand()} init --host codex${scope === "local" ? "" : ` --${scope}`}`;

/** Each folder from the top of the checkout down to `start` that has a `.codex`. */
export function listLayers(start: string): string[] {
  const folder = realPath(start);
  const own = existsSync(join(folder, ".codex")) && join(folder, ".codex") !== realPath(codexHome()) ? [folder] : [];
  return folder === (checkoutOf(folder) ?? folder) ? own : [...listLayers(dirname(folder)), ...own];
}

/** The user's own, then the project's. A worktree's `.codex` only points Codex at the main checkout's hooks. */
export const listLoadedPlans = (start: string): InstallPlan[] => [
  plan("global", start),
  ...listLayers(start).map((folder) => plan("local", mainCheckout(folder))),
];

function readWiring(
  { scope: given, sharedProgram }: InstallPlan,
  path: string,
  settings: JsonObject | undefined,
): Wiring {
  const hooks = findOwnHooks(HOOKS_FORMAT, settings);
  const entry = hooks[0]?.entry;
  const personal = entry && installedBundleOf(entry);
  const scope = entry && !personal && isFromInit(entry) ? "shared" : given;
  const program = scope === "shared" ? sharedProgram : personal;
  return { scope, path, source: path, settings, hooks, program, env: {}, repair: spellInit(scope) };
}

/** In hooks.json, or written by hand in config.toml. */
export function findInSettings(each: InstallPlan): Wiring[] {
  const { path, values } = readConfig(each.folder);
  const both = [readWiring(each, each.settings, readJsonFile(each.settings)), readWiring(each, path, values)];
  return both.filter(({ hooks }) => hooks.length > 0);
}

export const listPlugins = (user: CodexConfig): string[] =>
  Object.keys(readTable(user, "plugins")).filter((id) => id.startsWith("smelltest@"));

const PLUGIN_HOOKS = "codex-hooks.json";

export function findInPlugins(user: CodexConfig): Wiring[] {
  const enabled = listPlugins(user).filter((id) => readTable(user, "plugins", id).enabled !== false);
  return enabled.map((id) => {
    const cache = join(codexHome(), "plugins", "cache", id.slice("smelltest@".length), "smelltest");
    const newest = listFolder(cache).reduce((best, { name }) => (best && isOlder(name, best) ? best : name), "");
    const root = join(cache, newest);
    const path = join(root, PLUGIN_HOOKS);
    const settings = readJsonFile(path);
    return {
      scope: "plugin",
      path,
      source: `${id}:${PLUGIN_HOOKS}`,
      settings,
      hooks: findOwnHooks(HOOKS_FORMAT, settings),
      program: join(root, "smelltest.cjs"),
      env: { PLUGIN_ROOT: root },
      repair: `codex plugin marketplace upgrade && codex plugin add ${quoted(id)}`,
    };
  });
}
