import { entryOf } from "../../../io/install/hook-entry.ts";
import { editOwnFile } from "../../../io/install/hooks-editor.ts";
import { personalEntry } from "../../../io/install/personal-entry.ts";
import { parseObject, textOf } from "../../../kernel/text/json.ts";
import type { InstallPlan, InstallScope } from "../../install.ts";
import { HOOK_WORDS, type PluginWiring, startWithNode } from "../plugin/protocol.ts";

/** From the bundler: plugin/index.ts as one module. Only a build installs, so only tests go without it. */
declare const BUNDLED_OPENCODE_PLUGIN: string | undefined;
const CODE = typeof BUNDLED_OPENCODE_PLUGIN === "string" ? BUNDLED_OPENCODE_PLUGIN : "";

const MARK = "// The smelltest plugin for OpenCode.";
const HEADER = `${MARK} \`smelltest init\` writes all of this file, and \`smelltest uninstall\` removes it.`;
const WIRING_LINE = /^const WIRING = (\{.{1,20000}\});\r?$/m;

/** A shared plugin finds the program from its own folder, wherever the project is cloned. */
const SHARED_WIRING: PluginWiring = { program: "../hooks/smelltest.cjs" };

export function renderPlugin(scope: InstallScope, program: string): string {
  const wiring = scope === "shared" ? SHARED_WIRING : { program, entry: personalEntry(program, { words: HOOK_WORDS }) };
  return `${HEADER}\n${CODE}const WIRING = ${JSON.stringify(wiring)};\n`;
}

export const editPlugin = (scope: InstallScope) => editOwnFile(MARK, (program) => renderPlugin(scope, program));

/** What a plugin's text starts. Nothing if it does not say. */
export function readPluginWiring(
  { scope, sharedProgram }: InstallPlan,
  text: string,
): Required<PluginWiring> | undefined {
  if (!text.includes(MARK)) return undefined;
  if (scope === "shared") return { program: sharedProgram, entry: startWithNode(sharedProgram) };
  const wiring = parseObject(WIRING_LINE.exec(text)?.[1] ?? "");
  return wiring && { program: textOf(wiring.program), entry: entryOf(wiring.entry) };
}
