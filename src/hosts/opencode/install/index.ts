import { askVersion } from "../../../io/process/program-version.ts";
import type { Installer } from "../../install.ts";
import { diagnoseOpenCode, diagnoseSwitches } from "./diagnose.ts";
import { planPlugin } from "./plan.ts";
import { openCodeSample } from "./sample.ts";

export const installer: Installer = {
  findClient: () => askVersion("opencode"),
  plan: planPlugin,
  advise: ({ scope }) => ({
    filesToCommit: ".opencode/plugins/smelltest.js and .opencode/hooks/smelltest*.cjs",
    obstacles: diagnoseSwitches([scope]),
    notes: ["OpenCode loads a plugin when it starts, so restart any that is running."],
    warnings: [],
  }),
  diagnose: diagnoseOpenCode,
  sample: openCodeSample,
};
