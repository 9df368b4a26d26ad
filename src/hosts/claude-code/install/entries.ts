import type { HookEntry } from "../../../io/install/hook-entry.ts";
import type { HooksFormat } from "../../../io/install/json-hooks.ts";
import { type HookCall, personalEntry } from "../../../io/install/personal-entry.ts";
import { sharedEntry } from "../../../io/install/shared-entry.ts";

export const WIRED_EVENTS = ["UserPromptSubmit", "PostToolBatch", "Stop"] as const;

export const TIMEOUT_SECONDS = 30;

export const HOOKS_FORMAT: HooksFormat = { events: WIRED_EVENTS, defaults: { timeout: TIMEOUT_SECONDS } };

/** Copilot CLI loads Claude Code's hooks, and runs one of these in place of `command`. Claude Code ignores both. */
const IDLE_IN_COPILOT = { bash: "exit 0", powershell: "exit 0" } as const;

const CALL: HookCall = { words: ["hook"], sessionVariable: "CLAUDE_CODE_SESSION_ID" };

export const SHARED_BUNDLE = ".claude/hooks/smelltest.cjs";

export const SHARED_ENTRY: HookEntry = { ...sharedEntry("CLAUDE_PROJECT_DIR", SHARED_BUNDLE), ...IDLE_IN_COPILOT };

export const ownEntry = (program: string, platform = process.platform): HookEntry => ({
  ...personalEntry(program, CALL, platform),
  ...IDLE_IN_COPILOT,
});
