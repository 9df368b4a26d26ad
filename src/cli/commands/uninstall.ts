import { existsSync } from "node:fs";
import { dirname } from "node:path";
import { uninstall, wiredBelow } from "../../app/install/uninstall.ts";
import { installedPlugins } from "../../hosts/claude-code/install/client.ts";
import { isWired } from "../../hosts/claude-code/install/companion-files.ts";
import { type Place, placesFor, type Scope } from "../../hosts/claude-code/settings/places.ts";
import { stateHome } from "../../io/fs/state-folder.ts";
import { quoted, selfCommand } from "../../io/process/own-program.ts";
import { projectOf } from "../../io/project/find-project.ts";
import { readRecord } from "../../io/project/install-record.ts";
import { wrap } from "../../report/wrap.ts";
import type { Command } from "../command.ts";
import { scopeOf, startFolder } from "../folder.ts";
import { paint, print } from "../output.ts";

/** With no flag: the user's own install here, or else a shared one that they made. A teammate's needs --shared. */
function chosen(places: readonly Place[], scope: Scope | undefined): Place[] {
  const of = (wanted: Scope) => places.filter((place) => place.scope === wanted);
  if (scope) return of(scope);
  const madeHere = of("shared").filter(({ settings }) => readRecord(settings));
  return madeHere.length > 0 && !of("local").some(({ settings }) => isWired(settings)) ? madeHere : of("local");
}

function remaining(start: string): string[] {
  const flagsOf = ({ scope, folder }: Place) =>
    scope === "global" ? "--global" : `${scope === "shared" ? "--shared " : ""}--project ${quoted(dirname(folder))}`;
  return [
    ...placesFor(start)
      .filter(({ settings }) => isWired(settings))
      .flatMap((place) => [`Still wired in ${place.settings}`, `  ${selfCommand()} uninstall ${flagsOf(place)}`]),
    ...installedPlugins(projectOf(start)).flatMap(({ id }) => [
      "Still installed as a plugin",
      `  claude plugin uninstall ${quoted(id)}`,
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
  run(args) {
    const start = startFolder(args);
    const places = chosen(placesFor(start), scopeOf(args));
    const removed = [...places.flatMap(wiredBelow), ...places].filter(uninstall);
    if (removed.length === 0) print(`Nothing to take out of ${places.at(-1)?.settings}`);
    for (const { settings, scope } of removed) {
      print(`${paint.bold("Took smelltest out of")} ${settings}`);
      if (scope === "shared") print("Commit the change to take it out for the team.");
    }
    const left = remaining(start);
    const state = "Your ledger, config and armed flags stay. Once no project uses smelltest, you may delete";
    if (left.length > 0) print(["", ...left]);
    else if (removed.length > 0 && existsSync(stateHome())) print(wrap(`${state} ${stateHome()}`));
    return 0;
  },
};
