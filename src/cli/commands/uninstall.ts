import { existsSync } from "node:fs";
import { isWired } from "../../app/install/installed-files.ts";
import { loadInstaller } from "../../app/install/load-installer.ts";
import { listWiredBelow, uninstall } from "../../app/install/uninstall.ts";
import { DEFAULT_HOST } from "../../hosts/index.ts";
import type { Installer, InstallPlan, InstallScope } from "../../hosts/install.ts";
import { listPlansAround } from "../../hosts/install-plans.ts";
import { stateHome } from "../../io/fs/state-folder.ts";
import { readRecord } from "../../io/install/record.ts";
import { quoted, selfCommand } from "../../io/process/own-program.ts";
import { wrap } from "../../report/wrap.ts";
import type { Command, ExitCode } from "../command.ts";
import { scopeOf, startFolder } from "../folder.ts";
import { paint, print } from "../output.ts";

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

function remaining(installer: Installer, start: string): string[] {
  const flagsOf = ({ scope, root }: InstallPlan) =>
    scope === "global" ? "--global" : `${scope === "shared" ? "--shared " : ""}--project ${quoted(root)}`;
  return [
    ...listPlansAround(installer, start)
      .filter((plan) => isWired(installer, plan))
      .flatMap((plan) => [`Still wired in ${plan.settings}`, `  ${selfCommand()} uninstall ${flagsOf(plan)}`]),
    ...(installer.listPluginRemovals?.(start) ?? []).flatMap((removal) => [
      "Still installed as a plugin",
      `  ${removal}`,
    ]),
  ];
}

export const command: Command = {
  summary: "Take out what init put in, and only that",
  flags: {
    project: { value: "DIR", help: "From this folder, instead of the current project" },
    global: { help: "What init --global put in" },
    shared: { help: "What init --shared put in" },
  },
  examples: ["smelltest uninstall", "smelltest uninstall --global"],
  async run(args): Promise<ExitCode> {
    const start = startFolder(args);
    const installer = await loadInstaller(DEFAULT_HOST);
    const plans = choosePlans(installer, listPlansAround(installer, start), scopeOf(args));
    const below = plans.flatMap((plan) => listWiredBelow(installer, plan));
    const removed = [...below, ...plans].filter((plan) => uninstall(installer, plan));
    if (removed.length === 0) print(`Nothing to take out of ${plans.at(-1)?.settings}`);
    for (const { settings, scope } of removed) {
      print(`${paint.bold("Took smelltest out of")} ${settings}`);
      if (scope === "shared") print("Commit the change to take it out for the team.");
    }
    const left = remaining(installer, start);
    const state = "Your ledger, config and armed flags stay. Once no project uses smelltest, you may delete";
    if (left.length > 0) print(["", ...left]);
    else if (removed.length > 0 && existsSync(stateHome())) print(wrap(`${state} ${stateHome()}`));
    return 0;
  },
};
