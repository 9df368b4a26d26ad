import { dirname, join } from "node:path";
import { editJsonHooks } from "../../../io/install/json-hooks.ts";
import { checkoutOf, realPath } from "../../../io/project/find-project.ts";
import { mainCheckout } from "../../../io/project/worktrees.ts";
import type { InstallPlan, InstallScope } from "../../install.ts";
import { claudeHome } from "../home.ts";
import { HOOKS_FORMAT, ownEntry, SHARED_BUNDLE, SHARED_ENTRY } from "./entries.ts";
import { SLASH_MARK, slashFiles } from "./slash-files.ts";
import { removeStatusLine } from "./status-line-setting.ts";

function plan(scope: InstallScope, project: string): InstallPlan {
  const folder = scope === "global" ? realPath(claudeHome()) : join(project, ".claude");
  const root = dirname(folder);
  const hooks = editJsonHooks(HOOKS_FORMAT, (program) => (scope === "shared" ? SHARED_ENTRY : ownEntry(program)));
  return {
    scope,
    root,
    folder,
    settings: join(folder, scope === "local" ? "settings.local.json" : "settings.json"),
    editor: { add: hooks.add, remove: (text) => removeStatusLine(hooks.remove(text)) },
    companions: slashFiles().map(({ file, text }) => ({
      path: join(folder, "commands", file),
      text,
      mark: SLASH_MARK,
    })),
    sharedProgram: join(root, SHARED_BUNDLE),
  };
}

/** Claude Code reads the local settings at the top of the main checkout from every subfolder and worktree. */
function chooseRoot(scope: InstallScope, start: string): string {
  const top = checkoutOf(start) ?? start;
  return scope === "local" ? mainCheckout(top) : top;
}

export const planner = { plan, chooseRoot };
