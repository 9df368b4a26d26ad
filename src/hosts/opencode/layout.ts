import type { Layout } from "../../kernel/model/layout.ts";

const PROJECT_PLUGINS = [".opencode/plugins/smelltest.js", ".opencode/plugins/smelltest.local.js"];
const SHARED_PROGRAMS = ["", ".batch", ".main", ".page", ".spend"].map((name) => `smelltest${name}.cjs`);

export const openCodeLayout: Partial<Layout> = {
  settingsFolders: [".opencode", ".opencode/plugins", ".config/opencode", ".config/opencode/plugins"],
  ownPaths: [
    ...PROJECT_PLUGINS,
    ".config/opencode/plugins/smelltest.js",
    ...SHARED_PROGRAMS.map((file) => `.opencode/hooks/${file}`),
  ],
  projectMarkers: PROJECT_PLUGINS,
};
