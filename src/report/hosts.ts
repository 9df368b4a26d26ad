export interface HostNames {
  readonly id: string;
  readonly name: string;
}

export interface HostAbilities extends HostNames {
  readonly hook?: {
    readonly can: { readonly haltMidTurn: boolean; readonly showMessage: boolean };
    readonly limits?: readonly string[];
  };
}

export const listNames = (hosts: readonly HostNames[]): string =>
  hosts
    .map(({ name }) => name)
    .join(", ")
    .replace(/, (?=[^,]*$)/, " and ");

export const spellHostFlags = (hosts: readonly HostNames[]): string => hosts.map(({ id }) => `--host ${id}`).join(" ");

/** What smelltest cannot stop or show in a host, or "". */
export function describeLimits({ name, hook }: HostAbilities): string {
  if (!hook) return "";
  return [
    !hook.can.haltMidTurn &&
      `${name} cannot be halted mid-turn: at a ceiling each further tool call is denied, and the next prompt is refused.`,
    !hook.can.showMessage && `${name} cannot show a warning: read it with the status or check command.`,
    ...(hook.limits ?? []),
  ]
    .filter(Boolean)
    .join(" ");
}

/** "2 in Claude Code, 1 in Codex", from each session's host. */
export const tallyHosts = (ids: readonly string[], hosts: readonly HostNames[]): string =>
  [...new Set(ids)]
    .sort()
    .map((id) => `${ids.filter((each) => each === id).length} in ${nameHost(id, hosts)}`)
    .join(", ");

/** A ledger that a later release wrote may name a host that this one does not know. */
export const nameHost = (id: string, hosts: readonly HostNames[]): string =>
  hosts.find((host) => host.id === id)?.name ?? id.replace(/[^\w-]/g, "").slice(0, 40);
