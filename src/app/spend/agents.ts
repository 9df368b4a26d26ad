import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { subagentFiles } from "../../hosts/claude-code/sessions/files.ts";
import { COMPACTION } from "../../kernel/spend/compactions.ts";
import type { Share } from "../../kernel/spend/tally.ts";
import { parseObject, textOf } from "../../kernel/text/json.ts";

export interface AgentShare extends Share {
  /** "" for the main thread. */
  readonly agentId: string;
}

/** The client keeps a subagent's type and task in a file beside its transcript. */
function describe(path: string): string {
  try {
    const meta = parseObject(readFileSync(path.replace(/\.jsonl$/, ".meta.json"), "utf8"));
    return textOf(meta?.description) || textOf(meta?.agentType);
  } catch {
    return "";
  }
}

function filesByName(transcript: string): Map<string, string> {
  try {
    return new Map(subagentFiles(transcript).map((path) => [basename(path), path]));
  } catch {
    return new Map();
  }
}

/** A session's shares by thread, under names that a person would know them by. */
export function agentShares(transcript: string, shares: readonly Share[]): AgentShare[] {
  const files = filesByName(transcript);
  return shares.map(({ name: agentId, ...total }) => {
    const fixed = agentId === "" ? "main" : agentId === COMPACTION ? "compaction" : "";
    const name = fixed || describe(files.get(`agent-${agentId}.jsonl`) ?? "") || `agent ${agentId}`;
    return { name, agentId, ...total };
  });
}
