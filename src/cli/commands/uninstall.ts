import { existsSync } from "node:fs";
import { type Installable, loadInstallers } from "../../app/install/find-hosts.ts";
import { isWired, peekSettings } from "../../app/install/installed-files.ts";
import { listWiredBelow, uninstall } from "../../app/install/uninstall.ts";
import { DEFAULT_HOST } from "../../hosts/index.ts";
import type { Installer, InstallPlan, InstallScope } from "../../hosts/install.ts";
import { listPlansAround } from "../../hosts/install-plans.ts";
import { stateHome } from "../../io/fs/state-folder.ts";
import { readRecord } from "../../io/install/record.ts";
import { quoted, selfCommand } from "../../io/process/own-program.ts";
import { UsageError } from "../../kernel/model/usage-error.ts";
import { wrap } from "../../report/wrap.ts";
import type { Command, ExitCode } from "../command.ts";
import { scopeOf, startFolder } from "../folder.ts";
import { chooseHosts, hostFlag } from "../host-flag.ts";
import { paint, print, warn } from "../output.ts";

/** With no flag: the user's own install here, or else a shared one that they made. A teammate's needs --shared. */
function choosePlans(
  installer: Installer,
  plans: readonly InstallPlan[],
  scope: InstallScope | undefined,
): InstallPlan[] {
  const of = (wanted: InstallScope) => plans.filter((plan) => plan.scope === wanted);
  if (scope) return of(scope);
  const madeHere = of("shared").filter(({ settings }) => readRecord(settings));
  return madeHere.length > 0 && !of("local").some((plan) => isWired(installer, plan)) ? madeHere : of("local");
}

function remaining({ host, installer }: Installable, start: string): string[] {
  const flagsOf = ({ scope, root }: InstallPlan) =>
    scope === "global" ? "--global" : `${scope === "shared" ? "--shared " : ""}--project ${quoted(root)}`;
  const command = `${selfCommand()} uninstall${host === DEFAULT_HOST ? "" : ` --host ${host.id}`}`;
  return [
    ...listPlansAround(installer, start)
      .filter((plan) => isWired(installer, plan))
      .flatMap((plan) => [`Still wired in ${plan.settings}`, `  ${command} ${flagsOf(plan)}`]),
    ...(installer.listPluginRemovals?.(start) ?? []).flatMap((removal) => [
      "Still installed as a plugin",
      `  ${removal}`,
    ]),
  ];
}

/** The settings of an agent that was never wired are none of our business, even if they are broken. */
const mayBeWired = (plan: InstallPlan): boolean =>
  peekSettings(plan).includes("smelltest") || readRecord(plan.settings) !== undefined;

/** One host's unreadable settings keep no other's hooks in. */
function takeOut(hosts: readonly Installable[], start: string, scope: InstallScope | undefined) {
  const [removed, looked, faults]: [InstallPlan[], string[], string[]] = [[], [], []];
  for (const { host, installer } of hosts) {
    const plans = choosePlans(installer, listPlansAround(installer, start), scope);
    const all = [...plans.flatMap((plan) => listWiredBelow(installer, plan)), ...plans];
    if (host !== DEFAULT_HOST && hosts.length > 1 && !all.some(mayBeWired)) continue;
    looked.push(...plans.slice(-1).map(({ settings }) => settings));
    try {
      for (const plan of all) if (uninstall(installer, plan)) removed.push(plan);
    } catch (error) {
      if (!(error instanceof UsageError)) throw error;
      faults.push(error.message);
    }
  }
  return { removed, looked, faults };
}

export const command: Command = {
  summary: "Take out what init put in, and only that",
  flags: {
    host: hostFlag("From this agent only"),
    project: { value: "DIR", help: "From this folder, instead of the current project" },
    global: { help: "What init --global put in" },
    shared: { help: "What init --shared put in" },
  },
  examples: ["smelltest uninstall", "smelltest uninstall --global"],
  async run(args): Promise<ExitCode> {
    const start = startFolder(args);
    const { removed, looked, faults } = takeOut(await loadInstallers(chooseHosts(args)), start, scopeOf(args));
    if (removed.length + faults.length === 0) print(`Nothing to take out of ${looked.join(" or ") || start}`);
    for (const { settings, scope } of removed) {
      print(`${paint.bold("Took smelltest out of")} ${settings}`);
      if (scope === "shared") print("Commit the change to take it out for the team.");
    }
    for (const fault of faults) warn(`smelltest: ${fault}`);
    if (faults.length > 0) return 2;
    const left = (await loadInstallers()).flatMap((each) => remaining(each, start));
    const state = "Your ledger, config and armed flags stay. Once no project uses smelltest, you may delete";
    if (left.length > 0) print(["", ...left]);
    else if (removed.length > 0 && existsSync(stateHome())) print(wrap(`${state} ${stateHome()}`));
    return 0;
  },
};
