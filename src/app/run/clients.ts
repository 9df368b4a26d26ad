// The agents' clients among a call's processes, however the command that started them was wrapped.
import type { Host } from "../../hosts/host.ts";
import { HOSTS } from "../../hosts/index.ts";
import type { SystemProcess } from "../../io/child/process-table.ts";
import type { Blindness } from "../../kernel/run/outcome.ts";
import { baseName } from "../../kernel/text/paths.ts";

export interface Client {
  readonly host: Host;
  readonly pid: number;
  readonly args: readonly string[];
  /** It is the client's own program, and not a script of that name. */
  readonly isProgram: boolean;
  /** Another client started it, as a launcher does its program. */
  readonly isRelaunch: boolean;
  /** It runs for an agent's tool or hook. */
  readonly isNested: boolean;
}

const nameProgram = (word = ""): string =>
  baseName(word.replaceAll("\\", "/")).replace(/^\.|\.(?:exe|cmd|[cm]?js)$/gi, "");

const findHostNamed = (word: string | undefined): Host | undefined => HOSTS.find(({ id }) => id === nameProgram(word));

export function recogniseClient([program, ...args]: readonly string[]): Host | undefined {
  const isInterpreter = /^(?:node|nodejs|bun)$/.test(nameProgram(program));
  return findHostNamed(isInterpreter ? args.find((arg) => !arg.startsWith("-")) : program);
}

export function findClients(members: readonly SystemProcess[]): Client[] {
  const read = members.map(({ pid, parent, readArgs }) => ({ pid, parent, args: readArgs() }));
  const byPid = new Map(read.map((each) => [each.pid, { ...each, host: recogniseClient(each.args) }]));
  return [...byPid.values()].flatMap(({ pid, parent, args, host }) => {
    if (!host) return [];
    const above = new Set([byPid.get(parent)]);
    for (const each of above) if (each) above.add(byPid.get(each.parent));
    const [isProgram, isRelaunch] = [findHostNamed(args[0]) === host, byPid.get(parent)?.host === host];
    return [{ host, pid, args, isProgram, isRelaunch, isNested: [...above].some((each) => each?.host) }];
  });
}

/** The hosts that a command line speaks of, as in `npx @openai/codex`. */
export const findHostsIn = (command: readonly string[]): Host[] =>
  HOSTS.filter(({ id }) => command.some((word) => !/\s/.test(nameProgram(word)) && nameProgram(word).startsWith(id)));

export function findUnsaved({ name, hook }: Host, args: readonly string[]): Blindness | undefined {
  const option = hook?.noTranscriptOption;
  return option && args.includes(option) ? { cause: "unsaved", host: name, option } : undefined;
}
