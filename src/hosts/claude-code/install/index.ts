import { quoted } from "../../../io/process/own-program.ts";
import type { InstallAdvice, Installer, InstallPlan } from "../../install.ts";
import { SLASH_USAGE } from "../../slash-commands.ts";
import { findClient, refuseClient } from "./client.ts";
import { diagnose, diagnoseSettings } from "./diagnose.ts";
import { hookSwitches, settingsAt } from "./hook-switches.ts";
import { planner } from "./plan.ts";
import { installedPlugins } from "./plugins.ts";
import { describeReach, isLoaded, isTopOf, reasonNotToLookUp } from "./reach.ts";
import { sample } from "./sample.ts";
import { statusLineWiring } from "./status-line.ts";

function noteReach(plan: InstallPlan, start: string): string[] {
  const reason = isTopOf(start, plan) && reasonNotToLookUp(plan);
  if (!reason) return [];
  const limit = `Claude Code reads a project's hooks only in the folder that it starts in ${reason}.`;
  return [`${limit} Run init in each other subfolder or worktree where you start it, or init --global for all.`];
}

function advise(plan: InstallPlan, start: string, nearby: InstallPlan | undefined): InstallAdvice {
  const isMissed = plan.scope === "shared" && !isLoaded(plan, start);
  return {
    filesToCommit: ".claude/settings.json, .claude/hooks/smelltest*.cjs and .claude/commands/smell*.md",
    obstacles: [...diagnoseSettings(nearby ?? plan), ...hookSwitches(settingsAt(start))],
    notes: noteReach(plan, start),
    warnings: isMissed ? [`${describeReach(plan, start)}. Start it there, or run init --project . here.`] : [],
    commands: SLASH_USAGE,
  };
}

export const installer: Installer = {
  ...planner,
  findClient,
  refuseClient,
  isOutOfReach: (plan, start) => !isLoaded(plan, start),
  advise,
  listPluginRemovals: (start) => installedPlugins(start).map(({ id }) => `claude plugin uninstall ${quoted(id)}`),
  diagnose,
  sample,
  statusLine: statusLineWiring,
};
