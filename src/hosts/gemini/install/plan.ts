import { dirname, join } from "node:path";
import { editJsonHooks, type HooksFormat } from "../../../io/install/json-hooks.ts";
import { type HookCall, personalEntry } from "../../../io/install/personal-entry.ts";
import { sharedEntry } from "../../../io/install/shared-entry.ts";
import { realPath } from "../../../io/project/find-project.ts";
import type { CompanionFile, InstallPlan, InstallScope } from "../../install.ts";
import { SLASH_COMMANDS } from "../../slash-commands.ts";
import { geminiHome } from "../home.ts";
import { HOOK_NAME, WIRED_EVENTS } from "../layout.ts";

export const HOOKS_FORMAT: HooksFormat = { events: WIRED_EVENTS, defaults: { name: HOOK_NAME, timeout: 30_000 } };

const SHARED_PROGRAM = ".gemini/hooks/smelltest.cjs";
const MARK = "# Part of smelltest. Its hook answers this command.";

/** The client reads any exit code above 1 as a block, and has no cap on blocks. */
const CALL: HookCall = { words: ["hook", "--host", "gemini"], mustExitZero: true };

/** The hook is given a command's prompt in place of what was typed, so each one expands to itself. */
const listCommandFiles = (folder: string): CompanionFile[] =>
  SLASH_COMMANDS.map(({ name, description }) => ({
    path: join(folder, "commands", `${name}.toml`),
    text: `${MARK}\ndescription = "${description}"\nprompt = "/${name} {{args}}"\n`,
    mark: MARK,
  }));

/** A project has one settings file, for a personal install and a shared one alike. */
export function plan(scope: InstallScope, project: string): InstallPlan {
  const folder = scope === "global" ? realPath(geminiHome()) : join(project, ".gemini");
  const root = dirname(folder);
  return {
    scope,
    root,
    folder,
    settings: join(folder, "settings.json"),
    editor: editJsonHooks(HOOKS_FORMAT, (program) =>
      scope === "shared" ? sharedEntry("GEMINI_PROJECT_DIR", SHARED_PROGRAM, CALL.words) : personalEntry(program, CALL),
    ),
    // The client complains at every start of a command that the user and the project both have. Typed, one needs no file.
    companions: scope === "global" ? [] : listCommandFiles(folder),
    sharedProgram: join(root, SHARED_PROGRAM),
  };
}
