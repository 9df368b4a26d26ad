import { join } from "node:path";
import { readJsonFile } from "../../../io/fs/json-file.ts";
import { installedBundleOf } from "../../../io/install/hook-entry.ts";
import { findOwnHooks, parseSettings } from "../../../io/install/json-hooks.ts";
import { readSettings } from "../../../io/install/settings-file.ts";
import { selfCommand } from "../../../io/process/own-program.ts";
import { firstExtension } from "../../../kernel/text/jsonc.ts";
import type { Diagnosis } from "../../../report/doctor.ts";
import type { ClientDiagnosis, InstallPlan, WiredHooks } from "../../install.ts";
import { listPlansAround } from "../../install-plans.ts";
import { diagnoseClient } from "./client.ts";
import { HOOKS_FORMAT } from "./entries.ts";
import { enablesPlugin, hookSwitches, type SessionSettings, settingsAt } from "./hook-switches.ts";
import { planner } from "./plan.ts";
import { installedPlugins } from "./plugins.ts";
import { describeReach } from "./reach.ts";

type Found = WiredHooks & { readonly plugin?: string };

const readHooks = (path: string): WiredHooks["hooks"] => findOwnHooks(HOOKS_FORMAT, readJsonFile(path));

function findProgram([first]: WiredHooks["hooks"]): string | undefined {
  return first && (installedBundleOf(first.entry) ?? first.entry.args?.find((word) => word.endsWith("smelltest.cjs")));
}

function findInSettings({ start, places }: SessionSettings): Found[] {
  return places.flatMap(({ scope, settings: path, sharedProgram }) => {
    const hooks = readHooks(path);
    const program = scope === "shared" ? sharedProgram : findProgram(hooks);
    const repair = `${selfCommand()} init${scope === "local" ? "" : ` --${scope}`}`;
    return hooks.length > 0 ? [{ scope, path, hooks, program, repair, env: { CLAUDE_PROJECT_DIR: start } }] : [];
  });
}

function findInPlugins({ start, layers }: SessionSettings): Found[] {
  return installedPlugins(start)
    .filter(({ id }) => enablesPlugin(layers, id))
    .map(({ id, root }) => {
      const [path, env] = [join(root, "hooks.json"), { CLAUDE_PROJECT_DIR: start, CLAUDE_PLUGIN_ROOT: root }];
      const [hooks, repair] = [readHooks(path), "claude plugin update smelltest@smelltest"];
      return { scope: "plugin", plugin: id, path, hooks, program: findProgram(hooks), repair, env };
    });
}

/** Why Claude Code would pass over a settings file. It is a failure only when smelltest's hooks are in it. */
export function diagnoseSettings({ settings }: InstallPlan): Diagnosis[] {
  try {
    const read = readSettings(settings, (text) => parseSettings(HOOKS_FORMAT, text));
    if (!read) return [];
    const cause = read.file.encoding === "utf16be" ? "big-endian UTF-16" : firstExtension(read.file.text);
    if (!cause) return [];
    const detail = `Claude Code ignores all of ${settings}, because it reads only plain JSON and finds ${cause}.`;
    const fix = "Save it as UTF-8, with no comment or trailing comma. Its other settings then take effect too.";
    const status = findOwnHooks(HOOKS_FORMAT, read.value).length > 0 ? "fail" : "warn";
    return [{ name: "settings", status, detail, fix }];
  } catch (error) {
    const fix = "Correct the file. Until then Claude Code may ignore all of it.";
    return [{ name: "settings", status: "warn", detail: (error as Error).message, fix }];
  }
}

function diagnoseUnwired({ start, places }: SessionSettings): Diagnosis {
  const init = `${selfCommand()} init`;
  const outOfReach = listPlansAround(planner, start).find(
    ({ settings }) => !places.some((loaded) => loaded.settings === settings) && readHooks(settings).length > 0,
  );
  if (!outOfReach) {
    const detail = "No settings file that Claude Code reads here, and no enabled plugin, runs smelltest.";
    return { name: "hooks", status: "fail", detail, run: init };
  }
  const [detail, fix] = [`${describeReach(outOfReach, start)}.`, "Start it there, or run init here. For every folder:"];
  return { name: "hooks", status: "fail", detail, fix, run: `${init} --global` };
}

export function diagnose(start: string): ClientDiagnosis {
  const session = settingsAt(start);
  const found = [...findInSettings(session), ...findInPlugins(session)];
  const allowed = found.filter(({ plugin }) => hookSwitches(session, plugin).length === 0);
  const wired = allowed.length > 0 ? allowed : found;
  return {
    client: diagnoseClient(),
    obstacles: [...session.places.flatMap(diagnoseSettings), ...hookSwitches(session, wired[0]?.plugin)],
    wired,
    unwired: diagnoseUnwired(session),
    whenUnheard:
      "Restart Claude Code without --bare, and look at its /hooks. It skips a settings file with a wrong value.",
  };
}
