// The settings that an organisation sets, from each place where Claude Code looks for them.
import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { userInfo } from "node:os";
import { join } from "node:path";
import { readJsonFile } from "../../../io/fs/json-file.ts";
import { type JsonObject, parseObject } from "../../../kernel/text/json.ts";
import { claudeHome } from "../home.ts";

/** One set of settings, and where it is kept. */
export interface PolicyLayer {
  readonly path: string;
  readonly value: JsonObject;
}

export interface Machine {
  readonly platform: NodeJS.Platform;
  /** What a program prints, or nothing if it fails. */
  readonly outputOf: (program: string, args: readonly string[]) => string;
}

const THIS_MACHINE: Machine = {
  platform: process.platform,
  outputOf: (program, args) => spawnSync(program, args, { encoding: "utf8", timeout: 10_000 }).stdout ?? "",
};

const FOLDERS: Partial<Record<NodeJS.Platform, string>> = {
  darwin: "/Library/Application Support/ClaudeCode",
  win32: "C:\\Program Files\\ClaudeCode",
};

/** With any of these set the client does not talk to the server that sends policy. */
const OTHER_PROVIDERS = [
  "ANTHROPIC_BASE_URL",
  "CLAUDE_CODE_USE_BEDROCK",
  "CLAUDE_CODE_USE_VERTEX",
  "CLAUDE_CODE_USE_FOUNDRY",
];

/** Keys that say how to combine sources, and are no policy in themselves. */
const COMBINING_KEYS = ["managedSourcesBehavior", "wslInheritsWindowsSettings"];

const fileLayer = (path: string): PolicyLayer => ({ path, value: readJsonFile(path) ?? {} });

function fromServer(): PolicyLayer[] {
  if (OTHER_PROVIDERS.some((name) => process.env[name])) return [];
  return [fileLayer(join(claudeHome(), "remote-settings.json"))];
}

function dropInsOf(folder: string): string[] {
  try {
    const names = readdirSync(folder).filter((name) => name.endsWith(".json") && !name.startsWith("."));
    return names.sort().map((name) => join(folder, name));
  } catch {
    return [];
  }
}

/** The last drop-in wins. */
function fromFiles({ platform }: Machine): PolicyLayer[] {
  const folder = FOLDERS[platform] ?? "/etc/claude-code";
  return [join(folder, "managed-settings.json"), ...dropInsOf(join(folder, "managed-settings.d"))]
    .reverse()
    .map(fileLayer);
}

function fromPlist({ platform, outputOf }: Machine, isPerUser: boolean): PolicyLayer[] {
  if (platform !== "darwin") return [];
  const path = join(
    "/Library/Managed Preferences",
    isPerUser ? userInfo().username : "",
    "com.anthropic.claudecode.plist",
  );
  return [{ path, value: parseObject(outputOf("/usr/bin/plutil", ["-convert", "json", "-o", "-", path])) ?? {} }];
}

function fromRegistry({ platform, outputOf }: Machine, hive: "HKLM" | "HKCU"): PolicyLayer[] {
  if (platform !== "win32") return [];
  const path = `${hive}\\SOFTWARE\\Policies\\ClaudeCode`;
  const reg = join(process.env.SystemRoot ?? "C:\\Windows", "System32", "reg.exe");
  const listing = outputOf(reg, ["query", path, "/v", "Settings"]);
  return [{ path, value: parseObject(listing.slice(listing.indexOf("{"))) ?? {} }];
}

const setsPolicy = ({ value }: PolicyLayer): boolean => Object.keys(value).some((key) => !COMBINING_KEYS.includes(key));

/** The policy in force, the layer that wins first. The highest source stands alone, unless it asks for a merge. */
export function managedLayers(machine = THIS_MACHINE): PolicyLayer[] {
  const sources = [
    fromServer(),
    fromPlist(machine, true),
    fromPlist(machine, false),
    fromRegistry(machine, "HKLM"),
    fromFiles(machine),
  ];
  const behaviour = sources.find((layers) => layers.some(({ value }) => Object.keys(value).length > 0));
  const present = sources.filter((layers) => layers.some(setsPolicy));
  if (behaviour?.some(({ value }) => value.managedSourcesBehavior === "merge")) return present.flat();
  return present[0] ?? fromRegistry(machine, "HKCU");
}
