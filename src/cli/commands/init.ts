import { dirname } from "node:path";
import { setArmed } from "../../app/guard/arm.ts";
import { type Installed, install } from "../../app/install/init.ts";
import { findCaller } from "../../hosts/caller.ts";
import { obstaclesTo, reachOf } from "../../hosts/claude-code/install/find-wirings.ts";
import { type SessionSettings, settingsAt } from "../../hosts/claude-code/install/hook-switches.ts";
import { defaultPlace, globalPlace, type Place, placeAt } from "../../hosts/claude-code/settings/places.ts";
import { isLoaded, isTopOf, reasonNotToLookUp } from "../../hosts/claude-code/settings/reach.ts";
import { selfCommand } from "../../io/process/own-program.ts";
import { loadConfig, projectConfigPath, userConfigPath } from "../../io/project/config.ts";
import { projectAround, projectOf } from "../../io/project/find-project.ts";
import { UsageError } from "../../kernel/model/usage-error.ts";
import { labelled, wrap } from "../../report/wrap.ts";
import type { Args, Command } from "../command.ts";
import { scopeOf, startFolder } from "../folder.ts";
import { paint, print, warn } from "../output.ts";

const REACH = { local: "this project", shared: "everyone who clones this project", global: "all your projects" };

function placeOf(args: Args, start: string): Place {
  const scope = scopeOf(args) ?? "local";
  if (scope === "global") return globalPlace();
  const place = args.has("project") ? placeAt(scope, start) : defaultPlace(scope, start);
  if (place.settings !== globalPlace().settings) return place;
  throw new UsageError(`${place.settings} holds your own settings, not a project's. Use --global.`);
}

function notesOn(place: Place, { kept, ignored, exposed }: Installed): string[] {
  const inHome = place.scope === "local" && place.folder === globalPlace().folder;
  const root = dirname(place.folder);
  const around = place.scope === "global" ? undefined : projectAround(root);
  return [
    ...(place.scope === "shared"
      ? ["Commit .claude/settings.json, .claude/hooks/smelltest*.cjs and .claude/commands/smell*.md."]
      : []),
    ...ignored.map((path) => `git ignores ${path}, so add it with git add -f.`),
    ...exposed.map(
      (path) => `Removed ${path}, a stray copy of your settings. If it was ever committed, change any key in it.`,
    ),
    ...kept.map((path) => `${path} is your own file, and was left as it is.`),
    ...(inHome ? [`This covers only sessions started in ${root}. For all, use --global.`] : []),
    ...(around ? [`${root} is a project of its own within ${around}. Start Claude Code in it for these hooks.`] : []),
  ].flatMap((note) => wrap(note));
}

function reachNote(place: Place, { start, client }: SessionSettings): string[] {
  const reason = isTopOf(start, place) && reasonNotToLookUp(place, client);
  if (!reason) return [];
  const limit = `Claude Code reads a project's hooks only in the folder that it starts in ${reason}.`;
  return wrap(`${limit} Run init in each other subfolder or worktree where you start it, or init --global for all.`);
}

function arm(place: Place, project: string): string[] {
  const config = place.scope === "global" ? userConfigPath() : projectConfigPath(project);
  const wider = `That arms this project, for you. To arm ${REACH[place.scope]}, put {"armed":true} in ${config}`;
  const lines = setArmed({ project, armed: true, caller: findCaller() });
  return place.scope === "local" ? lines : [...lines, "", ...wrap(wider)];
}

function nextSteps(project: string): string[] {
  const self = selfCommand();
  const { armed } = loadConfig(project).config;
  const effect = armed ? "sends the agent back, since this project is armed" : "gets one short warning";
  return [
    ...wrap(`From the next turn on, a claim that the record does not back ${effect}. Honest work gets nothing.`),
    "",
    ...(armed ? [] : [`To make warnings block:  ${self} arm`]),
    `To prove that it runs:   ${self} doctor`,
    "In Claude Code:          /smell, /smell-loop on|off, /smell-extend USD",
  ];
}

export const command: Command = {
  summary: "Wire the hooks into Claude Code, so that every turn is checked",
  flags: {
    project: { value: "DIR", help: "In this folder, instead of the current project" },
    global: { help: "For all your projects, in your own settings.json" },
    shared: { help: "For the whole team: files to commit, which need no install" },
    arm: { help: "Also arm this project, so that warnings block" },
  },
  examples: ["smelltest init", "smelltest init --global", "smelltest init --shared"],
  run(args) {
    const start = startFolder(args);
    const place = placeOf(args, start);
    const installed = install(place, start);
    const session = settingsAt(start, installed.client);
    const project = projectOf(start);
    const heading = installed.changed ? "smelltest is set up" : "smelltest was already set up, and is now up to date,";
    print([
      paint.bold(`${heading} for ${REACH[place.scope]}.`),
      `Hooks: ${place.settings}`,
      ...(installed.nearby ? [`Hooks: ${installed.nearby.settings}`] : []),
      ...notesOn(place, installed),
      ...reachNote(place, session),
    ]);

    const obstacles = obstaclesTo(session, installed.nearby ?? place);
    if (args.has("arm")) print(["", ...arm(place, project)]);
    else if (obstacles.length === 0) print(["", ...nextSteps(project)]);
    for (const { detail, fix = "" } of obstacles)
      warn(["", ...wrap(`But the hooks will not run yet. ${detail}`), ...labelled("Fix:", fix, 5)]);
    if (place.scope === "shared" && !isLoaded(place, start, session.client))
      warn(["", ...wrap(`${reachOf(place, session)}. Start it there, or run init --project . here.`)]);
    return 0;
  },
};
