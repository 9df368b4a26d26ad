import { setArmed } from "../../app/guard/arm.ts";
import { type Installed, install } from "../../app/install/init.ts";
import { loadInstaller } from "../../app/install/load-installer.ts";
import { findCaller } from "../../hosts/caller.ts";
import { DEFAULT_HOST } from "../../hosts/index.ts";
import type { InstallAdvice, Installer, InstallPlan } from "../../hosts/install.ts";
import { planByDefault } from "../../hosts/install-plans.ts";
import { selfCommand } from "../../io/process/own-program.ts";
import { loadConfig, projectConfigPath, userConfigPath } from "../../io/project/config.ts";
import { projectAround, projectOf } from "../../io/project/find-project.ts";
import { UsageError } from "../../kernel/model/usage-error.ts";
import { labelled, wrap } from "../../report/wrap.ts";
import type { Args, Command, ExitCode } from "../command.ts";
import { scopeOf, startFolder } from "../folder.ts";
import { paint, print, warn } from "../output.ts";

const REACH = { local: "this project", shared: "everyone who clones this project", global: "all your projects" };

function choosePlan(installer: Installer, args: Args, start: string): InstallPlan {
  const scope = scopeOf(args) ?? "local";
  const plan = args.has("project") ? installer.plan(scope, start) : planByDefault(installer, scope, start);
  if (scope === "global" || plan.settings !== installer.plan("global", start).settings) return plan;
  throw new UsageError(`${plan.settings} holds your own settings, not a project's. Use --global.`);
}

function notesOn(
  installer: Installer,
  plan: InstallPlan,
  { kept, ignored, exposed }: Installed,
  advice: InstallAdvice,
): string[] {
  const { root } = plan;
  const inHome = plan.scope === "local" && plan.folder === installer.plan("global", root).folder;
  const around = plan.scope === "global" ? undefined : projectAround(root);
  return [
    ...(plan.scope === "shared" ? [`Commit ${advice.filesToCommit}.`] : []),
    ...ignored.map((path) => `git ignores ${path}, so add it with git add -f.`),
    ...exposed.map(
      (path) => `Removed ${path}, a stray copy of your settings. If it was ever committed, change any key in it.`,
    ),
    ...kept.map((path) => `${path} is your own file, and was left as it is.`),
    ...(inHome ? [`This covers only sessions started in ${root}. For all, use --global.`] : []),
    ...(around
      ? [`${root} is a project of its own within ${around}. Start ${DEFAULT_HOST.name} in it for these hooks.`]
      : []),
    ...advice.notes,
  ].flatMap((note) => wrap(note));
}

function arm(plan: InstallPlan, project: string): string[] {
  const config = plan.scope === "global" ? userConfigPath() : projectConfigPath(project);
  const wider = `That arms this project, for you. To arm ${REACH[plan.scope]}, put {"armed":true} in ${config}`;
  const lines = setArmed({ project, armed: true, caller: findCaller() });
  return plan.scope === "local" ? lines : [...lines, "", ...wrap(wider)];
}

function nextSteps(project: string, { commands }: InstallAdvice): string[] {
  const self = selfCommand();
  const { armed } = loadConfig(project).config;
  const effect = armed ? "sends the agent back, since this project is armed" : "gets one short warning";
  return [
    ...wrap(`From the next turn on, a claim that the record does not back ${effect}. Honest work gets nothing.`),
    "",
    ...(armed ? [] : [`To make warnings block:  ${self} arm`]),
    `To prove that it runs:   ${self} doctor`,
    ...(commands ? [`In ${DEFAULT_HOST.name}:`.padEnd(25) + commands] : []),
  ];
}

export const command: Command = {
  summary: `Wire the hooks into ${DEFAULT_HOST.name}, so that every turn is checked`,
  flags: {
    project: { value: "DIR", help: "In this folder, instead of the current project" },
    global: { help: "For all your projects, in your own settings.json" },
    shared: { help: "For the whole team: files to commit, which need no install" },
    arm: { help: "Also arm this project, so that warnings block" },
  },
  examples: ["smelltest init", "smelltest init --global", "smelltest init --shared"],
  async run(args): Promise<ExitCode> {
    const start = startFolder(args);
    const installer = await loadInstaller(DEFAULT_HOST);
    const plan = choosePlan(installer, args, start);
    const installed = install(installer, plan, start);
    const advice = installer.advise(plan, start, installed.nearby);
    const project = projectOf(start);
    const heading = installed.changed ? "smelltest is set up" : "smelltest was already set up, and is now up to date,";
    print([
      paint.bold(`${heading} for ${REACH[plan.scope]}.`),
      `Hooks: ${plan.settings}`,
      ...(installed.nearby ? [`Hooks: ${installed.nearby.settings}`] : []),
      ...notesOn(installer, plan, installed, advice),
    ]);

    const { obstacles, warnings } = advice;
    if (args.has("arm")) print(["", ...arm(plan, project)]);
    else if (obstacles.length === 0) print(["", ...nextSteps(project, advice)]);
    for (const { detail, fix = "" } of obstacles)
      warn(["", ...wrap(`But the hooks will not run yet. ${detail}`), ...labelled("Fix:", fix, 5)]);
    for (const warning of warnings) warn(["", ...wrap(warning)]);
    return 0;
  },
};
