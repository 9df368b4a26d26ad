// What keeps the client from running hooks that are wired.
import { join, sep } from "node:path";
import { readTextFile } from "../../../io/fs/text-file.ts";
import { parseSettings } from "../../../io/install/json-hooks.ts";
import { readSettings } from "../../../io/install/settings-file.ts";
import { realPath } from "../../../io/project/find-project.ts";
import { mainCheckout } from "../../../io/project/worktrees.ts";
import { type JsonObject, listOf, objectOf, textOf } from "../../../kernel/text/json.ts";
import { firstExtension, parseJsonc } from "../../../kernel/text/jsonc.ts";
import type { Diagnosis } from "../../../report/doctor.ts";
import type { InstallPlan } from "../../install.ts";
import { copilotHome } from "../home.ts";
import { PROJECT_SETTINGS } from "../layout.ts";
import { HOOKS_FORMAT } from "./plan.ts";

/** The client reads Claude Code's settings too. */
const SWITCH_FILES = [...PROJECT_SETTINGS, ".claude/settings.local.json", ".claude/settings.json"];

const fail = (detail: string, fix: string): Diagnosis => ({ name: "settings", status: "fail", detail, fix });

/** Empty for a file that is missing or damaged. */
export function readLeniently(path: string): JsonObject {
  try {
    const parsed = parseJsonc(readTextFile(path)?.text ?? "");
    return objectOf("value" in parsed ? parsed.value : undefined);
  } catch {
    return {};
  }
}

export function diagnoseHooksFile({ settings }: InstallPlan): Diagnosis[] {
  try {
    const file = readSettings(settings, (text) => parseSettings(HOOKS_FORMAT, text))?.file;
    const cause = file && (file.bom || file.encoding !== "utf8" ? "a byte order mark" : firstExtension(file.text));
    if (!cause) return [];
    const detail = `Copilot CLI ignores ${settings}, because it reads only plain JSON and finds ${cause}.`;
    return [fail(detail, "Save it as UTF-8, with no byte order mark, comment or trailing comma.")];
  } catch (error) {
    return [fail((error as Error).message, "Correct the file, or delete it and run init again.")];
  }
}

export function diagnoseSwitches(top: string, wired: readonly InstallPlan[]): Diagnosis[] {
  return [...SWITCH_FILES.map((file) => join(top, file)), ...wired.map(({ settings }) => settings)]
    .filter((path) => readLeniently(path).disableAllHooks === true)
    .map((path) => fail(`"disableAllHooks" is true in ${path}`, "Remove that key."));
}

/** Trust covers the folders below, and a checkout's worktrees. The user's own hooks need none. */
export function diagnoseTrust(start: string, top: string): Diagnosis[] {
  const trusted = listOf(readLeniently(join(copilotHome(), "config.json")).trustedFolders).map(textOf);
  const isWithin = (outer: string) =>
    [start, mainCheckout(top)].some((folder) => (folder + sep).startsWith(join(realPath(outer), sep)));
  if (trusted.filter(Boolean).some(isWithin)) return [];
  const detail = "Copilot CLI has not been told to trust this folder, so copilot -p skips its hooks without a word.";
  const fix =
    "Start copilot here, and have it remember the folder when it asks. In a script, set " +
    "GITHUB_COPILOT_PROMPT_MODE_REPO_HOOKS=true, or use init --global, which needs no trust.";
  return [{ name: "trust", status: "warn", detail, fix }];
}
