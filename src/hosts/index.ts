// The only file that imports a host's folder.
import { useConventions } from "../io/project/conventions.ts";
import { mergeLayouts } from "../kernel/model/layout.ts";
import { CLAUDE_HOME } from "./claude-code/home.ts";
import { claudeCode } from "./claude-code/index.ts";
import { codex } from "./codex/index.ts";
import { copilot } from "./copilot/index.ts";
import { gemini } from "./gemini/index.ts";
import type { Host } from "./host.ts";
import { openCode } from "./opencode/index.ts";

/** The host that is meant where none is named. */
export const DEFAULT_HOST: Host = claudeCode;

export const HOSTS: readonly Host[] = [claudeCode, codex, gemini, copilot, openCode];

/** All hosts share one state folder, and by default it is in Claude Code's. */
export const STATE_PARENT = CLAUDE_HOME;

useConventions({ ...mergeLayouts(HOSTS.map((host) => host.layout ?? {})), stateParent: STATE_PARENT });
