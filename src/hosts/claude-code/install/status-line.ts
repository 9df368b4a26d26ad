// Which of the settings files decides the status line, and so whether the plan's quota reaches smelltest.

import { selfCommand } from "../../../io/process/own-program.ts";
import { UsageError } from "../../../kernel/model/usage-error.ts";
import { isObject, objectOf, textOf } from "../../../kernel/text/json.ts";
import type { Diagnosis } from "../../../report/doctor.ts";
import type { InstallPlan, StatusLineInstaller } from "../../install.ts";
import { settingsAt } from "./hook-switches.ts";
import type { PolicyLayer } from "./managed-policy.ts";
import { mayBeLoaded } from "./reach.ts";
import { runsStatusLine, unwrapCommand } from "./status-line-command.ts";
import { addStatusLine, STATUS_LINE } from "./status-line-setting.ts";

const findDecider = (layers: readonly PolicyLayer[]) => layers.find(({ value }) => isObject(value[STATUS_LINE]));
const commandIn = (layer: PolicyLayer | undefined): string => textOf(objectOf(layer?.value[STATUS_LINE]).command);

function findHiddenBy(settings: string, layers: readonly PolicyLayer[]): PolicyLayer | undefined {
  const at = layers.findIndex(({ path }) => path === settings);
  return at === -1 ? undefined : findDecider(layers.slice(at + 1));
}

function addTo(plan: InstallPlan, start: string): InstallPlan {
  if (plan.scope === "shared")
    throw new UsageError(
      "A status line in the team's settings would hide each teammate's own.\n" +
        "Nothing was changed. Run init --shared, and then init --statusline for yourself.",
    );
  const [here, atRoot] = [start, plan.root].map((folder) => findHiddenBy(plan.settings, settingsAt(folder).layers));
  const below = plan.scope === "global" ? undefined : (atRoot ?? here);
  const hidden = below && objectOf(below.value[STATUS_LINE]);
  const { add, remove } = plan.editor;
  return { ...plan, editor: { remove, add: (text, program) => addStatusLine(add(text, program), program, hidden) } };
}

function diagnose(start: string): Diagnosis[] {
  const { layers, managed } = settingsAt(start);
  const [name, run] = ["status line", `${selfCommand()} init --statusline`];
  const decider = findDecider(layers);
  if (!decider || !layers.some((layer) => runsStatusLine(commandIn(layer)))) return [];
  if (!runsStatusLine(commandIn(decider))) {
    const detail = `The status line in ${decider.path} hides the one that runs smelltest.`;
    const remedy = managed.includes(decider) ? { fix: "Ask whoever manages this machine." } : { run };
    return [{ name, status: "warn", detail, ...remedy }];
  }
  const inner = unwrapCommand(commandIn(decider));
  const hidden = findHiddenBy(decider.path, layers);
  const original = unwrapCommand(commandIn(hidden))?.command ?? commandIn(hidden);
  if (inner?.origin !== "copied" || inner.command === original)
    return [{ name, status: "ok", detail: `Wired in ${decider.path}` }];
  return [{ name, status: "warn", detail: `${decider.path} runs a copy of your status line, which has changed.`, run }];
}

export const isStatusLineWired = (start: string): boolean =>
  runsStatusLine(commandIn(findDecider(settingsAt(start, mayBeLoaded).layers)));

export const statusLineWiring: StatusLineInstaller = { addTo, diagnose };
