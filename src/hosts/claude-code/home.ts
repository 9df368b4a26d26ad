import { type ClientHome, resolveClientHome } from "../../io/project/conventions.ts";

export const CLAUDE_HOME: ClientHome = { variable: "CLAUDE_CONFIG_DIR", folder: ".claude" };

/** Claude Code's config folder. */
export const claudeHome = (): string => resolveClientHome(CLAUDE_HOME);
