import type { Host } from "../host.ts";
import { hook } from "./hook.ts";
import { geminiLayout } from "./layout.ts";
import { sessions } from "./sessions/index.ts";

export const gemini: Host = {
  id: "gemini",
  name: "Gemini CLI",
  sessions,
  layout: geminiLayout,
  hook,
  install: async () => (await import("./install/index.ts")).installer,
};
