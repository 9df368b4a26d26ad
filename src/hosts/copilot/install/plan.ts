import { dirname, join } from "node:path";
import type { HookEntry } from "../../../io/install/hook-entry.ts";
import type { HooksEditor } from "../../../io/install/hooks-editor.ts";
import { editJsonHooks, type HooksFormat } from "../../../io/install/json-hooks.ts";
import { type HookCall, ONLY_JSON, personalEntry } from "../../../io/install/personal-entry.ts";
import { sharedEntry } from "../../../io/install/shared-entry.ts";
import { realPath } from "../../../io/project/find-project.ts";
import type { InstallPlan, InstallScope } from "../../install.ts";
import { copilotHome } from "../home.ts";
import { asProgress } from "../hook/render.ts";
import { LOCAL_HOOKS, SHARED_HOOKS, WIRED_EVENTS } from "../layout.ts";

export const HOOKS_FORMAT: HooksFormat = { events: WIRED_EVENTS, defaults: { timeoutSec: 30 }, isFlat: true };

const SHARED_PROGRAM = ".github/hooks/smelltest.cjs";
const NEW_FILE = '{\n  "version": 1\n}\n';

/** A PermissionRequest hook that fails denies the tool. */
const CALL: HookCall = {
  words: ["hook", "--host", "copilot"],
  mustExitZero: true,
  mustPrintJson: true,
  toUser: asProgress,
};

const { command } = sharedEntry("COPILOT_PROJECT_DIR", SHARED_PROGRAM, CALL.words);

/** Where there is a bash, the client runs that in place of `command`. */
const SHARED_ENTRY = { command, bash: `(${command}) | ${ONLY_JSON}; exit 0` };

/** The file is smelltest's, but whatever the user adds to it stays. */
function editHooksFile(entryFor: (program: string) => HookEntry): HooksEditor {
  const editor = editJsonHooks(HOOKS_FORMAT, entryFor);
  return {
    add: (text, program) => editor.add(text.trim() ? text : NEW_FILE, program),
    remove(text) {
      const rest = editor.remove(text);
      return rest !== text && rest.replace(/\s/g, "") === NEW_FILE.replace(/\s/g, "") ? "" : rest;
    },
  };
}

export function plan(scope: InstallScope, project: string): InstallPlan {
  const folder = scope === "global" ? realPath(copilotHome()) : join(project, ".github");
  const root = dirname(folder);
  const inProject = join(root, scope === "local" ? LOCAL_HOOKS : SHARED_HOOKS);
  return {
    scope,
    root,
    folder,
    settings: scope === "global" ? join(folder, "hooks", "smelltest.json") : inProject,
    editor: editHooksFile((program) => (scope === "shared" ? SHARED_ENTRY : personalEntry(program, CALL))),
    companions: [],
    sharedProgram: join(root, SHARED_PROGRAM),
  };
}
