import { dirname, join } from "node:path";
import { editJsonHooks, type HooksFormat } from "../../../io/install/json-hooks.ts";
import { type HookCall, personalEntry } from "../../../io/install/personal-entry.ts";
import { sharedEntry } from "../../../io/install/shared-entry.ts";
import { checkoutOf, realPath } from "../../../io/project/find-project.ts";
import { mainCheckout } from "../../../io/project/worktrees.ts";
import type { InstallPlan, InstallScope } from "../../install.ts";
import { codexHome } from "../home.ts";
import { WIRED_EVENTS } from "../layout.ts";

export const HOOKS_FORMAT: HooksFormat = { events: WIRED_EVENTS, defaults: { timeout: 30 } };

const CALL: HookCall = { words: ["hook", "--host", "codex"], inUsersShell: true };

const SHARED_PROGRAM = ".codex/hooks/smelltest.cjs";

/** A project has one hooks file, which holds either a personal install or a shared one. */
export function plan(scope: InstallScope, project: string): InstallPlan {
  const folder = scope === "global" ? realPath(codexHome()) : join(project, ".codex");
  const root = dirname(folder);
  return {
    scope,
    root,
    folder,
    settings: join(folder, "hooks.json"),
    editor: editJsonHooks(HOOKS_FORMAT, (program) =>
      scope === "shared" ? sharedEntry("", SHARED_PROGRAM, CALL.words) : personalEntry(program, CALL),
    ),
    companions: [],
    sharedProgram: join(root, SHARED_PROGRAM),
  };
}

/** In a linked worktree, Codex reads the main checkout's hooks. */
export function chooseRoot(scope: InstallScope, start: string): string {
  const top = checkoutOf(start) ?? start;
  return scope === "local" ? mainCheckout(top) : top;
}
