import type { Host } from "../host.ts";
import { hook } from "./hook.ts";
import { codexLayout } from "./layout.ts";
import { quota } from "./quota.ts";
import { sessions } from "./sessions/index.ts";

export const codex: Host = {
  id: "codex",
  name: "Codex",
  sessions,
  layout: codexLayout,
  hook,
  quota,
  headless: { keepsTranscriptOpen: true },
  install: async () => (await import("./install/index.ts")).installer,
};
