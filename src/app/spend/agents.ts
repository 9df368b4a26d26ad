import { COMPACTION } from "../../kernel/spend/compactions.ts";
import type { Share } from "../../kernel/spend/tally.ts";
import type { Transcript } from "../sessions/session.ts";

export interface AgentShare extends Share {
  /** "" for the main thread. */
  readonly agentId: string;
}

/** A session's shares by thread, under names that a person would know them by. */
export function agentShares(transcript: Transcript | undefined, shares: readonly Share[]): AgentShare[] {
  const ids = shares.map(({ name }) => name);
  const names = transcript?.host.sessions.usage.nameAgents?.(transcript.path, ids) ?? [];
  return shares.map(({ name: agentId, ...total }, index) => {
    const fixed = agentId === "" ? "main" : agentId === COMPACTION ? "compaction" : "";
    const name = fixed || names[index] || `agent ${agentId}`;
    return { name, agentId, ...total };
  });
}
