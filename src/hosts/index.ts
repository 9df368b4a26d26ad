// The only file that imports a host's folder.
import { claudeCode } from "./claude-code/index.ts";
import type { Host } from "./host.ts";

/** The host that is meant where none is named. */
export const DEFAULT_HOST: Host = claudeCode;

export const HOSTS: readonly Host[] = [claudeCode];
