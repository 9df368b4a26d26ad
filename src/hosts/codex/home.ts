import { resolveClientHome } from "../../io/project/conventions.ts";

/** Codex's config folder. */
export const codexHome = (): string => resolveClientHome({ variable: "CODEX_HOME", folder: ".codex" });
