// Which agents are on this machine, and which of them run smelltest. No client is started to find out.
import { existsSync } from "node:fs";
import type { Host } from "../../hosts/host.ts";
import { HOSTS } from "../../hosts/index.ts";
import type { Installer } from "../../hosts/install.ts";
import { listPlansAround } from "../../hosts/install-plans.ts";
import { runsSmelltest } from "../../io/install/hook-entry.ts";
import { onPath } from "../../io/process/own-program.ts";
import { isWired, peekSettings } from "./installed-files.ts";

export interface Installable {
  readonly host: Host;
  readonly installer: Installer;
}

/** Those of the hosts that have hooks. */
export const loadInstallers = (hosts: readonly Host[] = HOSTS): Promise<Installable[]> =>
  Promise.all(hosts.flatMap((host) => host.install?.().then((installer) => ({ host, installer })) ?? []));

/** By `init`, by hand or as a plugin. */
const isWiredAround = (installer: Installer, start: string): boolean =>
  listPlansAround(installer, start).some(
    (plan) => isWired(installer, plan) || runsSmelltest({ command: peekSettings(plan) }),
  ) || Boolean(installer.listPluginRemovals?.(start).length);

export async function findWiredHosts(start: string): Promise<Host[]> {
  const all = await loadInstallers();
  return all.filter(({ installer }) => isWiredAround(installer, start)).map(({ host }) => host);
}

/** The other agents that are on the PATH, or have kept sessions here. */
export const findOtherHosts = (known: readonly Host[]): Host[] =>
  HOSTS.filter((host) => host.install && !known.includes(host)).filter(
    ({ id, sessions }) => onPath(id) || existsSync(sessions.folder()),
  );
