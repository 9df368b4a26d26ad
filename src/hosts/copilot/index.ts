import type { Host } from "../host.ts";
import { headless } from "./headless.ts";
import { hook } from "./hook/index.ts";
import { copilotLayout } from "./layout.ts";
import { sessions } from "./sessions.ts";

export const copilot: Host = {
  id: "copilot",
  name: "Copilot CLI",
  sessions,
  layout: copilotLayout,
  hook,
  headless,
  install: async () => (await import("./install/index.ts")).installer,
};
