import { setArmed } from "../../app/guard/arm.ts";
import { listSetupGaps } from "../../app/guard/quota-gap.ts";
import { findOtherHosts, findWiredHosts, type Installable } from "../../app/install/find-hosts.ts";
import { type Installed, install, prepareInstall } from "../../app/install/init.ts";
import { loadInstaller } from "../../app/install/load-installer.ts";
import { findCaller } from "../../hosts/caller.ts";
import type { Host } from "../../hosts/host.ts";
import { DEFAULT_HOST } from "../../hosts/index.ts";
import type { InstallAdvice, Installer, InstallPlan, InstallScope } from "../../hosts/install.ts";
import { planByDefault } from "../../hosts/install-plans.ts";
import { quoted, selfCommand } from "../../io/process/own-program.ts";
import { loadConfig, projectConfigPath, userConfigPath } from "../../io/project/config.ts";
import { projectAround, projectOf } from "../../io/project/find-project.ts";
import { UsageError } from "../../kernel/model/usage-error.ts";
import { listNames, spellHostFlags } from "../../report/hosts.ts";
import { labelled, wrap } from "../../report/wrap.ts";
import type { Args, Command, ExitCode } from "../command.ts";
import { scopeOf, startFolder } from "../folder.ts";
import { chooseHosts, hostFlag } from "../host-flag.ts";
import { paint, print, warn } from "../output.ts";

const REACH = { local: "this project", shared: "everyone who clones this project", global: "all your projects" };

function choosePlan(installer: Installer, args: Args, start: string): InstallPlan {
  const scope = scopeOf(args) ?? "local";
  const plan = args.has("project") ? installer.plan(scope, start) : planByDefault(installer, scope, start);
  if (scope === "global" || plan.settings !== installer.plan("global", start).settings) return plan;
  throw new UsageError(`${plan.settings} holds your own settings, not a project's. Use --global.`);
}

interface Wired extends Installable {
  readonly plan: InstallPlan;
  readonly installed: Installed;
  readonly advice: InstallAdvice;
}

function notesOn({ host, installer, plan, installed, advice }: Wired): string[] {
  const { kept, ignored, exposed } = installed;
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
    ...(around ? [`${root} is a project of its own within ${around}. Start ${host.name} in it for these hooks.`] : []),
    ...advice.notes,
  ].flatMap((note) => wrap(note));
}

const reportStatusLine = ({ installer }: Wired, start: string): string[] =>
  (installer.statusLine?.diagnose(start) ?? []).flatMap(({ status, detail, fix, run }) =>
    status === "ok"
      ? [`Status line: ${detail}`]
      : [...wrap(`${detail} ${fix ?? "Here, run:"}`), ...(run ? [`  ${run}`] : [])],
  );

function arm(scope: InstallScope, project: string, hosts: readonly Host[]): string[] {
  const config = scope === "global" ? userConfigPath() : projectConfigPath(project);
  const wider = `That arms this project, for you. To arm ${REACH[scope]}, put {"armed":true} in ${config}`;
  const lines = setArmed({ project, armed: true, caller: findCaller(), hosts });
  return scope === "local" ? lines : [...lines, "", ...wrap(wider)];
}

function nextSteps(project: string, wired: readonly Wired[]): string[] {
  const self = selfCommand();
  const { armed } = loadConfig(project).config;
  const effect = armed ? "sends the agent back, since this project is armed" : "gets one short warning";
  return [
    ...wrap(`From the next turn on, a claim that the record does not back ${effect}. Honest work gets nothing.`),
    "",
    ...(armed ? [] : [`To make warnings block:  ${self} arm`]),
    `To prove that it runs:   ${self} doctor`,
    ...wired.flatMap(({ host, advice }) => (advice.commands ? `In ${host.name}:`.padEnd(25) + advice.commands : [])),
  ];
}

function offerOthers(others: readonly Host[], args: Args): string[] {
  if (others.length === 0) return [];
  const folder = args.value("project");
  const flags = [
    spellHostFlags(others),
    scopeOf(args) && `--${scopeOf(args)}`,
    folder && `--project ${quoted(folder)}`,
  ];
  return [
    "",
    ...wrap(`Also found, and not wired: ${listNames(others)}. To guard ${others.length > 1 ? "them" : "it"} too:`),
    `  ${selfCommand()} init ${flags.filter(Boolean).join(" ")}`,
  ];
}

function warnOfObstacles({ host, advice }: Wired, isOneOfSeveral: boolean): void {
  const lead = `But the hooks will not run${isOneOfSeveral ? ` in ${host.name}` : ""} yet.`;
  for (const { detail, fix = "", run } of advice.obstacles)
    warn(["", ...wrap(`${lead} ${detail}`), ...labelled("Fix:", fix, 5), ...(run ? [`Run: ${run}`] : [])]);
  for (const warning of advice.warnings) warn(["", ...wrap(warning)]);
}

/** One host's refusal leaves the files of all as they were. */
async function wire(args: Args, start: string): Promise<Wired[]> {
  const planned = [];
  for (const host of chooseHosts(args, [DEFAULT_HOST])) {
    const installer = await loadInstaller(host);
    const plan = choosePlan(installer, args, start);
    prepareInstall(installer, plan, start, args.has("statusline"));
    planned.push({ host, installer, plan });
  }
  if (args.has("statusline") && !planned.some(({ installer }) => installer.statusLine))
    throw new UsageError(`--statusline is for ${DEFAULT_HOST.name}. Nothing was changed.`);
  return planned.map(({ host, installer, plan }) => {
    const installed = install(installer, plan, start, args.has("statusline"));
    return { host, installer, plan, installed, advice: installer.advise(plan, start, installed.nearby) };
  });
}

export const command: Command = {
  summary: "Wire the hooks into your agent, so that every turn is checked",
  flags: {
    host: hostFlag(`The agent to wire, if not ${DEFAULT_HOST.name}`),
    project: { value: "DIR", help: "In this folder, instead of the current project" },
    global: { help: "For all your projects, in your own settings" },
    shared: { help: "For the whole team: files to commit, which need no install" },
    statusline: { help: "Also wire the status line, beside your own. It reads the plan's quota" },
    arm: { help: "Also arm this project, so that warnings block" },
  },
  examples: ["smelltest init", "smelltest init --host codex --global", "smelltest init --shared"],
  async run(args): Promise<ExitCode> {
    const [start, scope] = [startFolder(args), scopeOf(args) ?? "local"];
    const wired = await wire(args, start);
    const project = projectOf(start);
    const isChanged = wired.some(({ installed }) => installed.changed);
    const heading = isChanged ? "smelltest is set up" : "smelltest was already set up, and is now up to date,";
    print([
      paint.bold(`${heading} for ${REACH[scope]}.`),
      ...wired.flatMap((each) => [
        ...[each.plan, each.installed.nearby ?? []].flat().map(({ settings }) => `Hooks: ${settings}`),
        ...(args.has("statusline") ? reportStatusLine(each, start) : []),
        ...notesOn(each),
      ]),
    ]);

    const hosts = [...new Set([...wired.map(({ host }) => host), ...(await findWiredHosts(start))])];
    const running = wired.filter(({ advice }) => advice.obstacles.length === 0);
    if (args.has("arm")) print(["", ...arm(scope, project, hosts)]);
    else if (running.length > 0) print(["", ...nextSteps(project, running)]);
    print(await listSetupGaps(hosts, project, start));
    const offer = args.has("host") ? [] : offerOthers(findOtherHosts(hosts), args);
    if (offer.length > 0) print(offer);
    for (const each of wired) warnOfObstacles(each, wired.length > 1);
    return 0;
  },
};
