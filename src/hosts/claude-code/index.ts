import type { Host } from "../host.ts";
import { headless } from "./headless.ts";
import { hook } from "./hook/index.ts";
import { claudeCodeLayout } from "./layout.ts";
import { quota } from "./quota.ts";
import { sessions } from "./sessions/index.ts";

export const claudeCode: Host = {
  id: "claude",
  name: "Claude Code",
  sessions,
  layout: claudeCodeLayout,
  hook,
  quota,
  headless,
  install: async () => (await import("./install/index.ts")).installer,
};
