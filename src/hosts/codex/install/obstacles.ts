import { join } from "node:path";
import { findOwnHooks, parseSettings } from "../../../io/install/json-hooks.ts";
import { readSettings } from "../../../io/install/settings-file.ts";
import { firstExtension } from "../../../kernel/text/jsonc.ts";
import { oneLine } from "../../../kernel/text/strings.ts";
import type { Diagnosis } from "../../../report/doctor.ts";
import type { InstallPlan } from "../../install.ts";
import { type CodexConfig, readConfig, readTable } from "./config.ts";
import { HOOKS_FORMAT } from "./plan.ts";
import { diagnoseTrust } from "./trust.ts";
import { listLayers, listLoadedPlans, type Wiring } from "./wiring.ts";

const KNOWN_KEYS = ["hooks", "description"];

/** Why Codex would pass over a hooks file. It is a failure only when smelltest's hooks are in it. */
function diagnoseHooksFile({ settings }: InstallPlan): Diagnosis[] {
  const name = "settings";
  try {
    const read = readSettings(settings, (text) => parseSettings(HOOKS_FORMAT, text));
    if (!read) return [];
    const { file, value } = read;
    const unknown = Object.keys(value ?? {}).find((key) => !KNOWN_KEYS.includes(key));
    const cause =
      (file.encoding !== "utf8" && "UTF-16") ||
      (file.bom && "a byte order mark") ||
      firstExtension(file.text) ||
      (unknown && `the key "${oneLine(unknown, 40)}"`);
    if (!cause) return [];
    const status = findOwnHooks(HOOKS_FORMAT, value).length > 0 ? "fail" : "warn";
    const fix = 'Save it as plain JSON in UTF-8, with only "hooks" and "description" at its top.';
    return [{ name, status, detail: `Codex ignores all of ${settings}, because it finds ${cause}.`, fix }];
  } catch (error) {
    const fix = "Correct the file. Until then Codex ignores all of it.";
    return [{ name, status: "warn", detail: (error as Error).message, fix }];
  }
}

/** A project's config outranks the user's. */
function diagnoseSwitch(configs: readonly CodexConfig[]): Diagnosis[] {
  const readSwitch = (config: CodexConfig) =>
    readTable(config, "features").hooks ?? readTable(config, "features").codex_hooks;
  const deciding = configs.findLast((config) => readSwitch(config) !== undefined);
  if (!deciding || readSwitch(deciding) !== false) return [];
  const detail = `All hooks are switched off under [features] in ${deciding.path}.`;
  return [{ name: "settings", status: "fail", detail, fix: "Remove that line, or set it to true." }];
}

const diagnoseConfig = ({ path, fault }: CodexConfig): Diagnosis[] =>
  fault
    ? [{ name: "settings", status: "fail", detail: `Cannot read ${path}: ${fault}.`, fix: "Correct the file." }]
    : [];

/** What keeps Codex from running these hooks in a session started in a folder. */
export function findObstacles(wirings: readonly Wiring[], start: string, user: CodexConfig): Diagnosis[] {
  const configs = [user, ...listLayers(start).map((folder) => readConfig(join(folder, ".codex")))];
  return [
    ...listLoadedPlans(start).flatMap(diagnoseHooksFile),
    ...configs.flatMap(diagnoseConfig),
    ...diagnoseSwitch(configs),
    ...(user.fault ? [] : diagnoseTrust(wirings, start, user)),
  ];
}
