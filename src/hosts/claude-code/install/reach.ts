// Which settings files Claude Code loads, given the folder that it is started in.
import { lstatSync } from "node:fs";
import { join } from "node:path";
import { isOlder } from "../../../kernel/text/versions.ts";
import type { InstallPlan } from "../../install.ts";
import { planByDefault } from "../../install-plans.ts";
import { findClient } from "./client.ts";
import { planner } from "./plan.ts";

/** The first client that reads a checkout's local settings from its subfolders and worktrees. */
const FIRST_CLIENT_TO_LOOK_UP = "2.1.211";

function isAnothersOwn(path: string): boolean {
  const owner = lstatSync(path, { throwIfNoEntry: false })?.uid;
  return owner !== undefined && owner !== process.geteuid?.();
}

/** Why the client would not read a checkout's local settings from its subfolders and worktrees, if it would not. */
export function reasonNotToLookUp({ root, folder }: InstallPlan): string | undefined {
  if (process.platform === "win32") return "on Windows";
  const foreign = [root, join(root, ".git"), folder].find(isAnothersOwn);
  if (foreign) return `while another user owns ${foreign}`;
  const client = findClient();
  return client && isOlder(client, FIRST_CLIENT_TO_LOOK_UP) ? `before version ${FIRST_CLIENT_TO_LOOK_UP}` : undefined;
}

export const isTopOf = (start: string, plan: InstallPlan): boolean =>
  plan.settings === planByDefault(planner, "local", start).settings;

const isAlwaysLoaded = ({ scope, root }: InstallPlan, start: string): boolean => scope === "global" || root === start;

export const isLoaded = (plan: InstallPlan, start: string): boolean =>
  isAlwaysLoaded(plan, start) || (isTopOf(start, plan) && !reasonNotToLookUp(plan));

/** For a hook, which must not start the client to ask its version. */
export const mayBeLoaded = (plan: InstallPlan, start: string): boolean =>
  isAlwaysLoaded(plan, start) || isTopOf(start, plan);

/** Says where the client must be started to load a plan's hooks, and why. */
export function describeReach(plan: InstallPlan, start: string): string {
  const reason = isTopOf(start, plan) && reasonNotToLookUp(plan);
  const rule = `Claude Code loads these hooks only when it is started in ${plan.root}`;
  return reason ? `${rule}, since it does not look above its folder ${reason}` : rule;
}
