import { existsSync } from "node:fs";
import { installedBundleOf } from "../../../io/install/hook-entry.ts";
import { findOwnHooks } from "../../../io/install/json-hooks.ts";
import { selfCommand } from "../../../io/process/own-program.ts";
import { askVersion } from "../../../io/process/program-version.ts";
import type { Diagnosis } from "../../../report/doctor.ts";
import type { ClientDiagnosis, InstallAdvice, Installer, InstallPlan, WiredHooks } from "../../install.ts";
import { listPlansAround } from "../../install-plans.ts";
import { SLASH_USAGE } from "../../slash-commands.ts";
import { findObstacles, isTrusted, readLeniently } from "./obstacles.ts";
import { HOOKS_FORMAT, plan } from "./plan.ts";
import { sample } from "./sample.ts";

const REACH = "Gemini CLI reads a project's hooks only in the folder that it starts in.";
const UNTRUSTED = "Gemini CLI runs no hook in a folder until you trust it.";
const TRUST = "Start it here, and answer its question. In a script, set GEMINI_CLI_TRUST_WORKSPACE=true.";

const findClient = (): string | undefined => askVersion("gemini");

const spellInit = (): string => `${selfCommand()} init --host gemini`;

const readHooks = ({ settings }: InstallPlan): WiredHooks["hooks"] =>
  findOwnHooks(HOOKS_FORMAT, readLeniently(settings));

function readWiring(each: InstallPlan, start: string): WiredHooks[] {
  const hooks = readHooks(each);
  if (!hooks[0]) return [];
  const personal = installedBundleOf(hooks[0].entry);
  const isShared = each.scope !== "global" && !personal && existsSync(each.sharedProgram);
  const [scope, program] = isShared ? (["shared", each.sharedProgram] as const) : [each.scope, personal];
  const repair = scope === "local" ? spellInit() : `${spellInit()} --${scope}`;
  return [{ scope, path: each.settings, hooks, program, repair, env: { GEMINI_PROJECT_DIR: start } }];
}

function diagnoseUnwired(start: string): Diagnosis {
  const above = listPlansAround({ plan }, start).find((each) => readHooks(each).length > 0);
  const detail = above
    ? `${REACH} They are in ${above.root}`
    : "No settings file that Gemini CLI reads here runs smelltest.";
  return { name: "hooks", status: "fail", detail, run: above ? `${spellInit()} --global` : spellInit() };
}

function diagnose(start: string): ClientDiagnosis {
  const version = findClient();
  const [local, global] = [plan("local", start), plan("global", start)];
  const unasked: Diagnosis = { name: "settings", status: "warn", detail: UNTRUSTED, fix: TRUST };
  return {
    client: { name: "client", status: "ok", detail: version ? `Gemini CLI ${version}` : "gemini is not on the PATH." },
    obstacles: [...findObstacles(start), ...(isTrusted(start) === undefined ? [unasked] : [])],
    wired: (local.settings === global.settings ? [global] : [local, global]).flatMap((each) => readWiring(each, start)),
    unwired: diagnoseUnwired(start),
    whenUnheard: "Restart Gemini CLI without --skip-trust, in the folder that has the hooks, and look at its /hooks.",
  };
}

function advise({ scope, root }: InstallPlan, start: string): InstallAdvice {
  return {
    filesToCommit: ".gemini/settings.json, .gemini/hooks/smelltest*.cjs and .gemini/commands/smell*.toml",
    obstacles: findObstacles(start),
    notes: [
      ...(scope === "global" ? [] : [`${REACH} For all folders, use --global.`]),
      ...(isTrusted(start) === undefined ? [scope === "global" ? UNTRUSTED : `${UNTRUSTED} ${TRUST}`] : []),
    ],
    warnings:
      scope === "shared" && root !== start ? [`Start Gemini CLI in ${root}, or run init --project . here.`] : [],
    commands: SLASH_USAGE,
  };
}

export const installer: Installer = {
  findClient,
  plan,
  isOutOfReach: ({ root }, start) => root !== start,
  advise,
  diagnose,
  sample,
};
