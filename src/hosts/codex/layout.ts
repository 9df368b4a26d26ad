import type { Layout } from "../../kernel/model/layout.ts";

export const EVENT_KINDS = { UserPromptSubmit: "prompt", PreToolUse: "before-more-work", Stop: "stop" } as const;

export const WIRED_EVENTS = Object.keys(EVENT_KINDS);

export const codexLayout: Partial<Layout> = {
  settingsFolders: [".codex"],
  settingsFiles: [".codex/hooks.json", ".codex/config.toml"],
  personalSettings: [".codex/hooks.json"],
  hookEvents: WIRED_EVENTS,
  // In TOML the key stands on a line of its own, under [features].
  offSwitches: [{ key: ["hooks"], value: false }],
  pluginRemovals: ["codex plugin remove", "codex plugin marketplace remove"],
};
