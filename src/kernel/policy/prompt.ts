import { maskSecrets } from "../secrets/mask.ts";
import { digest } from "../text/strings.ts";

const NAMES = ["smell", "smell-loop", "smell-extend"] as const;

export interface Slash {
  readonly name: (typeof NAMES)[number];
  readonly argument: string;
}

/** One of smelltest's own slash commands, as typed after one of the host's prefixes. */
export function parseSlash(prompt: string, prefixes: readonly string[]): Slash | undefined {
  const typed = prompt.trim();
  const [word = ""] = typed.split(/\s/, 1);
  const name = NAMES.find((each) => prefixes.some((prefix) => word === prefix + each));
  return name && { name, argument: typed.slice(word.length).trim() };
}

/** The client shortens a long scheduled prompt when it lists it, and the evidence holds it masked. */
export const scheduleKey = (prompt: string): string => digest(maskSecrets(prompt).trim().slice(0, 200));
