import type { Host } from "../host.ts";
import { sessions } from "./sessions/index.ts";

export const codex: Host = {
  id: "codex",
  name: "Codex",
  sessions,
};
