// What keeps Gemini CLI from running hooks that are wired.
import { existsSync, readFileSync } from "node:fs";
import { dirname, join, sep } from "node:path";
import { stripComments } from "jsonc-parser";
import { readTextFile } from "../../../io/fs/text-file.ts";
import { realPath } from "../../../io/project/find-project.ts";
import { type JsonObject, listOf, objectOf, parseObject } from "../../../kernel/text/json.ts";
import { parseJsonc } from "../../../kernel/text/jsonc.ts";
import type { Diagnosis } from "../../../report/doctor.ts";
import { geminiHome } from "../home.ts";
import { HOOK_NAME } from "../layout.ts";

interface Layer {
  readonly path: string;
  readonly settings: JsonObject;
}

const SYSTEM_FOLDERS: Partial<Record<NodeJS.Platform, string>> = {
  darwin: "/Library/Application Support/GeminiCli",
  win32: "C:\\ProgramData\\gemini-cli",
};

/** What a file means to say, even if the client would refuse it. */
export function readLeniently(path: string): JsonObject {
  try {
    const parsed = parseJsonc(readTextFile(path)?.text ?? "");
    return objectOf("value" in parsed ? parsed.value : undefined);
  } catch {
    return {};
  }
}

/** The settings of a client that starts in a folder. A later one outranks an earlier. */
function readLayers(start: string): Layer[] {
  const { GEMINI_CLI_SYSTEM_SETTINGS_PATH: named, GEMINI_CLI_SYSTEM_DEFAULTS_PATH: defaults } = process.env;
  const system = named || join(SYSTEM_FOLDERS[process.platform] ?? "/etc/gemini-cli", "settings.json");
  const own = [geminiHome(), join(start, ".gemini")].map((folder) => join(realPath(folder), "settings.json"));
  const paths = new Set([defaults || join(dirname(system), "system-defaults.json"), ...own, system]);
  return [...paths].filter(existsSync).map((path) => ({ path, settings: readLeniently(path) }));
}

/** The layer that decides a setting, and its value there. */
function findSetting(layers: readonly Layer[], ...key: string[]) {
  const valueIn = (settings: JsonObject) => key.reduce<unknown>((outer, name) => objectOf(outer)[name], settings);
  return layers
    .map(({ path, settings }) => ({ path, value: valueIn(settings) }))
    .findLast(({ value }) => value !== undefined);
}

const fail = (detail: string, fix: string): Diagnosis => ({ name: "settings", status: "fail", detail, fix });

function diagnoseSyntax({ path }: Layer): Diagnosis[] {
  try {
    const text = stripComments(readFileSync(path, "utf8"), " ");
    if (!text.startsWith("\ufeff") && parseObject(text)) return [];
  } catch {}
  const fix = "Save it as JSON in UTF-8, with no byte order mark or trailing comma. Comments may stay.";
  return [fail(`Gemini CLI will not start, because it cannot read ${path}`, fix)];
}

function diagnoseSwitches(layers: readonly Layer[]): Diagnosis[] {
  const enabled = findSetting(layers, "hooksConfig", "enabled");
  const disabling = layers.filter(({ settings }) =>
    listOf(objectOf(settings.hooksConfig).disabled).includes(HOOK_NAME),
  );
  return [
    ...(enabled?.value === false
      ? [fail(`hooksConfig.enabled is false in ${enabled.path}`, "Remove that setting.")]
      : []),
    ...disabling.map(({ path }) =>
      fail(`hooksConfig.disabled names ${HOOK_NAME} in ${path}`, "Take it off that list."),
    ),
  ];
}

/** Nothing if the user has not been asked yet. The longest rule that covers the folder decides. */
export function isTrusted(start: string): boolean | undefined {
  const { GEMINI_CLI_TRUST_WORKSPACE: forced, GEMINI_CLI_TRUSTED_FOLDERS_PATH: named } = process.env;
  if (forced === "true" || forced === "false") return forced === "true";
  const outside = readLayers(start).filter(({ path }) => dirname(path) !== join(start, ".gemini"));
  if (findSetting(outside, "security", "folderTrust", "enabled")?.value === false) return true;
  const covers = (folder: string) => join(start, sep).startsWith(join(realPath(folder), sep));
  const [rule] = Object.entries(readLeniently(named || join(geminiHome(), "trustedFolders.json")))
    .filter(([path, level]) => covers(level === "TRUST_PARENT" ? dirname(path) : path))
    .sort(([first], [second]) => second.length - first.length);
  return rule && rule[1] !== "DO_NOT_TRUST";
}

export function findObstacles(start: string): Diagnosis[] {
  const layers = readLayers(start);
  const distrust = fail(
    `Gemini CLI is set not to trust ${start}, so it runs no hook there.`,
    "Change that with its /permissions.",
  );
  return [
    ...layers.flatMap(diagnoseSyntax),
    ...diagnoseSwitches(layers),
    ...(isTrusted(start) === false ? [distrust] : []),
  ];
}
