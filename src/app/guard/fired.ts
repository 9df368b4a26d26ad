// Hosts share event names, so the record of when each hook ran carries the host's id, but for the default host.
import { DEFAULT_HOST } from "../../hosts/index.ts";
import type { Health } from "../../io/project/health.ts";

export const tagEvent = (hostId: string, event: string): string =>
  hostId === DEFAULT_HOST.id ? event : `${event.replaceAll(".", "-")}@${hostId}`;

/** What is on record of these hosts' hooks. */
export function narrowHealth(health: Health, hosts: readonly { readonly id: string }[]): Health {
  const isTheirs = (event: string) => hosts.some(({ id }) => id === (event.split("@")[1] ?? DEFAULT_HOST.id));
  const fired = Object.entries(health.fired).filter(([event]) => isTheirs(event));
  const lastFired = fired.length > 0 ? Math.max(...fired.map(([, at]) => at)) : undefined;
  return { ...health, fired: Object.fromEntries(fired), lastFired };
}
