import type { Layout } from "../../kernel/model/layout.ts";

export const LOCAL_HOOKS = ".github/hooks/smelltest.local.json";
export const SHARED_HOOKS = ".github/hooks/smelltest.json";

export const PROJECT_SETTINGS = [".github/copilot/settings.local.json", ".github/copilot/settings.json"];

/** Not PreToolUse, which cannot end a turn, and whose denial would keep PermissionRequest from doing so. */
export const WIRED_EVENTS = ["UserPromptSubmit", "PermissionRequest", "Stop"] as const;

export const copilotLayout: Partial<Layout> = {
  settingsFolders: [".github/hooks", ".copilot", ".copilot/hooks"],
  settingsFiles: [LOCAL_HOOKS, SHARED_HOOKS, ".copilot/hooks/smelltest.json", ...PROJECT_SETTINGS],
  personalSettings: [LOCAL_HOOKS],
  hookEvents: WIRED_EVENTS,
  offSwitches: [{ key: ["disableAllHooks"], value: true }],
};
