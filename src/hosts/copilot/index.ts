import type { Host } from "../host.ts";
import { hook } from "./hook/index.ts";
import { copilotLayout } from "./layout.ts";
import { sessions } from "./sessions.ts";

export const copilot: Host = {
  id: "copilot",
  name: "Copilot CLI",
  sessions,
  layout: copilotLayout,
  hook,
  install: async () => (await import("./install/index.ts")).installer,
};
