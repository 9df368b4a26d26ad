import type { Audit, AuditSession, AuditTurn, Pack } from "../audit/audit.ts";

const readBlock = (id: string): string => document.getElementById(id)?.textContent ?? "";

export const audit: Audit = JSON.parse(readBlock("audit"));

export async function unpackTurns({ key, pack }: AuditSession): Promise<readonly AuditTurn[]> {
  const bytes = Uint8Array.from(atob(readBlock(`pack-${pack}`)), (unit) => unit.charCodeAt(0));
  const inflated = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
  const sessions: Pack = await new Response(inflated).json();
  return new Map(sessions).get(key) ?? [];
}
