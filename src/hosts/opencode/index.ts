import type { Host } from "../host.ts";
import { openCodeHook } from "./hook.ts";
import { openCodeLayout } from "./layout.ts";
import { openCodeSessions } from "./sessions.ts";

export const openCode: Host = {
  id: "opencode",
  name: "OpenCode",
  sessions: openCodeSessions,
  layout: openCodeLayout,
  hook: openCodeHook,
  install: async () => (await import("./install/index.ts")).installer,
};
