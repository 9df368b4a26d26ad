import { join } from "node:path";
import { readJsonFile } from "../../../io/fs/json-file.ts";
import { projectOf } from "../../../io/project/find-project.ts";
import { mainCheckout } from "../../../io/project/worktrees.ts";
import { type JsonObject, listOf, objectOf, textOf } from "../../../kernel/text/json.ts";
import { claudeHome } from "../home.ts";

/** The copies of the smelltest plugin that Claude Code has installed for the user or for the project around a folder. */
export function installedPlugins(start: string): { readonly id: string; readonly root: string }[] {
  const plugins = readJsonFile(join(claudeHome(), "plugins", "installed_plugins.json"))?.plugins;
  const applies = ({ projectPath }: JsonObject) =>
    !projectPath || mainCheckout(projectOf(textOf(projectPath))) === mainCheckout(projectOf(start));
  return Object.entries(objectOf(plugins)).flatMap(([id, installs]) => {
    const install = id.startsWith("smelltest@") && listOf(installs).map(objectOf).find(applies);
    return install ? [{ id, root: textOf(install.installPath) }] : [];
  });
}
