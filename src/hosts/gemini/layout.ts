import type { Layout } from "../../kernel/model/layout.ts";

const SETTINGS = ".gemini/settings.json";

/** Only BeforeModel ends a turn in a subagent too, and after a tool that does not exist. */
export const WIRED_EVENTS = ["BeforeAgent", "BeforeModel", "AfterAgent"] as const;

/** The client shows a hook by its name, and switches one off by it. */
export const HOOK_NAME = "smelltest";

export const geminiLayout: Partial<Layout> = {
  settingsFolders: [".gemini"],
  settingsFiles: [SETTINGS],
  personalSettings: [SETTINGS],
  commentedSettings: [SETTINGS],
  hookEvents: WIRED_EVENTS,
  offSwitches: [
    { key: ["hooksConfig", "enabled"], value: false },
    { key: ["hooksConfig", "disabled"], value: HOOK_NAME },
  ],
  projectMarkers: [".gemini/commands/smell-loop.toml"],
};
