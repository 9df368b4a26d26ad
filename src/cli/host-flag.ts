import type { Host } from "../hosts/host.ts";
import { HOSTS } from "../hosts/index.ts";
import { UsageError } from "../kernel/model/usage-error.ts";
import { oneLine } from "../kernel/text/strings.ts";
import { closest } from "../kernel/text/suggest.ts";
import type { Args, Flag } from "./command.ts";

const IDS = HOSTS.map(({ id }) => id);

export const hostFlag = (help: string): Flag => ({ value: "ID", help: `${help}: ${IDS.join(", ")}. Repeatable` });

function findHost(word: string): Host {
  const typed = word.trim().toLowerCase();
  const host = HOSTS.find(({ id }) => id === typed);
  if (host) return host;
  const close = IDS.find((id) => typed.startsWith(id)) ?? closest(typed, IDS);
  const hint = close ? ` Did you mean ${close}?` : "";
  throw new UsageError(`--host takes one of ${IDS.join(", ")}, not "${oneLine(word, 40)}".${hint}`);
}

/** The hosts that `--host` names, or else the fallback. */
export function chooseHosts(args: Args, fallback: readonly Host[] = HOSTS): readonly Host[] {
  const words = args.values("host").flatMap((value) => value.split(","));
  return words.length > 0 ? [...new Set(words.map(findHost))] : fallback;
}
