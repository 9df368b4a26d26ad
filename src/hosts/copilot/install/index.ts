import { installedBundleOf } from "../../../io/install/hook-entry.ts";
import { findOwnHooks } from "../../../io/install/json-hooks.ts";
import { selfCommand } from "../../../io/process/own-program.ts";
import { askVersion } from "../../../io/process/program-version.ts";
import { checkoutOf } from "../../../io/project/find-project.ts";
import { isOlder } from "../../../kernel/text/versions.ts";
import type { Diagnosis } from "../../../report/doctor.ts";
import type { ClientDiagnosis, InstallAdvice, Installer, InstallPlan, WiredHooks } from "../../install.ts";
import { diagnoseHooksFile, diagnoseSwitches, diagnoseTrust, readLeniently } from "./obstacles.ts";
import { HOOKS_FORMAT, plan } from "./plan.ts";
import { sample } from "./sample.ts";

/** The oldest client that is known to record each response's usage. 1.0.74 does not. */
const COUNTING_CLIENT = "1.0.102";

const findClient = (): string | undefined => askVersion("copilot");

/** The client reads a project's hooks only there, wherever it is started. */
const findTop = (start: string): string => checkoutOf(start) ?? start;

const spellInit = (scope: string): string =>
  `${selfCommand()} init --host copilot${scope === "local" ? "" : ` --${scope}`}`;

function diagnoseClient(): Diagnosis {
  const [name, version] = ["client", findClient()];
  if (!version)
    return { name, status: "ok", detail: `copilot is not on the PATH. Yours should be ${COUNTING_CLIENT} or later.` };
  if (!isOlder(version, COUNTING_CLIENT)) return { name, status: "ok", detail: `Copilot CLI ${version}` };
  const detail = `Copilot CLI ${version} may record its input tokens only as it exits, too late for a ceiling.`;
  return { name, status: "warn", detail, fix: `Update it to ${COUNTING_CLIENT} or later.`, run: "copilot update" };
}

function readWiring({ scope, root, settings: path, sharedProgram }: InstallPlan): WiredHooks {
  const hooks = findOwnHooks(HOOKS_FORMAT, readLeniently(path));
  const program = scope === "shared" ? sharedProgram : hooks[0] && installedBundleOf(hooks[0].entry);
  return { scope, path, hooks, program, env: { COPILOT_PROJECT_DIR: root }, repair: spellInit(scope) };
}

const listPlans = (start: string): InstallPlan[] =>
  (["local", "shared", "global"] as const).map((scope) => plan(scope, findTop(start)));

const isWired = (each: InstallPlan): boolean => readWiring(each).hooks.length > 0;

function findObstacles(start: string): Diagnosis[] {
  const [top, plans] = [findTop(start), listPlans(start)];
  const wired = plans.filter(isWired);
  const needsTrust = wired.length > 0 && wired.every(({ scope }) => scope !== "global");
  return [
    ...plans.flatMap(diagnoseHooksFile),
    ...diagnoseSwitches(top, wired),
    ...(needsTrust ? diagnoseTrust(start, top) : []),
  ];
}

function diagnose(start: string): ClientDiagnosis {
  const detail = "No hooks file that Copilot CLI reads here runs smelltest. Claude Code's hooks do nothing in it.";
  return {
    client: diagnoseClient(),
    obstacles: findObstacles(start),
    wired: listPlans(start).filter(isWired).map(readWiring),
    unwired: { name: "hooks", status: "fail", detail, run: spellInit("local") },
    whenUnheard: "Restart Copilot CLI, and look for the hooks in its /env.",
  };
}

function advise({ scope, root }: InstallPlan, start: string): InstallAdvice {
  const isUnread = scope !== "global" && findTop(root) !== root;
  const perWorktree = "In Copilot CLI, each other worktree needs an init of its own, or one init --global.";
  return {
    filesToCommit: ".github/hooks/smelltest.json and .github/hooks/smelltest*.cjs",
    obstacles: findObstacles(scope === "global" ? start : root),
    notes: scope === "local" ? [perWorktree] : [],
    warnings: isUnread ? [`Copilot CLI reads hooks only at the top of a checkout. Run init in ${findTop(root)}`] : [],
  };
}

export const installer: Installer = { findClient, plan, advise, diagnose, sample };
