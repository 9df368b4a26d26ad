import { dirname, join } from "node:path";
import { realPath } from "../../../io/project/find-project.ts";
import type { InstallPlan, InstallScope } from "../../install.ts";
import { openCodeConfigFolder } from "../home.ts";
import { editPlugin } from "./plugin-file.ts";

export function planPlugin(scope: InstallScope, project: string): InstallPlan {
  const folder = scope === "global" ? realPath(openCodeConfigFolder()) : join(project, ".opencode");
  return {
    scope,
    root: dirname(folder),
    folder,
    settings: join(folder, "plugins", scope === "local" ? "smelltest.local.js" : "smelltest.js"),
    editor: editPlugin(scope),
    companions: [],
    sharedProgram: join(folder, "hooks", "smelltest.cjs"),
  };
}
