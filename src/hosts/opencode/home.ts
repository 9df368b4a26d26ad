// OpenCode follows the XDG variables on every system.
import { join, resolve } from "node:path";
import { resolveClientHome } from "../../io/project/conventions.ts";

export const openCodeConfigFolder = (): string =>
  join(resolveClientHome({ variable: "XDG_CONFIG_HOME", folder: ".config" }), "opencode");

export const openCodeDatabase = (): string =>
  resolve(
    resolveClientHome({ variable: "XDG_DATA_HOME", folder: ".local/share" }),
    "opencode",
    process.env.OPENCODE_DB || "opencode.db",
  );
