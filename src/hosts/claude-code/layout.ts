import type { Layout } from "../../kernel/model/layout.ts";

export const claudeCodeLayout: Layout = {
  settingsFolders: [".claude"],
  settingsFiles: [".claude/settings.json", ".claude/settings.local.json"],
  personalSettings: [".claude/settings.local.json"],
  commentedSettings: [],
  hookEvents: ["UserPromptSubmit", "PostToolBatch", "Stop"],
  offSwitches: [{ key: ["disableAllHooks"], value: true }],
  ownPaths: [".claude/smelltest"],
  pluginRemovals: ["plugin", "plugins"].flatMap((noun) =>
    ["disable", "uninstall", "remove"].map((verb) => `claude ${noun} ${verb}`),
  ),
  taskExitLines: ["[exited with code %d]"],
  projectMarkers: [".claude/commands/smell-loop.md"],
};
