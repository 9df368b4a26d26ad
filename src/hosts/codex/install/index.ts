import { join } from "node:path";
import { quoted } from "../../../io/process/own-program.ts";
import { askVersion } from "../../../io/process/program-version.ts";
import { checkoutOf } from "../../../io/project/find-project.ts";
import { isOlder } from "../../../kernel/text/versions.ts";
import type { Diagnosis } from "../../../report/doctor.ts";
import type { ClientDiagnosis, InstallAdvice, Installer, InstallPlan } from "../../install.ts";
import { codexHome } from "../home.ts";
import { readConfig } from "./config.ts";
import { findObstacles } from "./obstacles.ts";
import { chooseRoot, plan } from "./plan.ts";
import { sample } from "./sample.ts";
import { findInPlugins, findInSettings, listLoadedPlans, listPlugins, spellInit } from "./wiring.ts";

/** The oldest client that is known to record the exit code of a command that a script runs. */
const RECORDING_CLIENT = "0.160.0";

const IN_WORKTREES =
  "In a linked worktree, Codex loads the main checkout's hooks only if the worktree has a .codex folder.";

const findClient = (): string | undefined => askVersion("codex");

function diagnoseClient(): Diagnosis {
  const [name, version] = ["client", findClient()];
  if (!version)
    return { name, status: "ok", detail: `codex is not on the PATH. Yours should be ${RECORDING_CLIENT} or later.` };
  if (!isOlder(version, RECORDING_CLIENT)) return { name, status: "ok", detail: `Codex ${version}` };
  const detail = `Codex ${version} may not record exit codes, which leaves more claims inconclusive.`;
  return { name, status: "warn", detail, fix: `Update it to ${RECORDING_CLIENT} or later.` };
}

function diagnoseUnwired(start: string): Diagnosis {
  const [name, status, top] = ["hooks", "fail", checkoutOf(start) ?? start] as const;
  if (findInSettings(plan("local", chooseRoot("local", start))).length > 0)
    return { name, status, detail: IN_WORKTREES, run: `mkdir ${quoted(join(top, ".codex"))}` };
  const detail = "No hooks file that Codex reads here, and no enabled plugin, runs smelltest.";
  return { name, status, detail, run: spellInit() };
}

function diagnose(start: string): ClientDiagnosis {
  const user = readConfig(codexHome());
  const wired = [...findInPlugins(user), ...listLoadedPlans(start).flatMap(findInSettings)];
  return {
    client: diagnoseClient(),
    obstacles: findObstacles(wired, start, user),
    wired,
    unwired: diagnoseUnwired(start),
    whenUnheard: "Restart Codex, and look at its /hooks. An upgraded plugin needs your trust again.",
  };
}

function advise(installed: InstallPlan, start: string): InstallAdvice {
  const { scope, root } = installed;
  const isInGit = scope === "local" && checkoutOf(root) !== undefined;
  return {
    filesToCommit: ".codex/hooks.json and .codex/hooks/smelltest*.cjs",
    obstacles: findObstacles(findInSettings(installed), scope === "global" ? start : root, readConfig(codexHome())),
    notes: isInGit ? [`${IN_WORKTREES} With --global, every worktree is covered.`] : [],
    warnings: [],
  };
}

export const installer: Installer = {
  findClient,
  plan,
  chooseRoot,
  advise,
  listPluginRemovals: () => listPlugins(readConfig(codexHome())).map((id) => `codex plugin remove ${quoted(id)}`),
  diagnose,
  sample,
};
