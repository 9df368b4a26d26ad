import { UsageError } from "../kernel/model/usage-error.ts";
import { closest } from "../kernel/text/suggest.ts";
import type { Args, Command } from "./command.ts";

// "-5" is a value, which its command can refuse with a better message than "unknown flag".
const isFlag = (word: string): boolean => /^-(?![\d.]|$)/.test(word);

function unknownFlag(word: string, name: string, command: Command): string {
  const close = closest(word.replace(/^-+/, ""), [...Object.keys(command.flags), "help"]);
  return `${name} has no flag ${word}.${close ? ` Did you mean --${close}?` : ""}`;
}

function stray(word: string, name: string, command: Command): string {
  if (Object.hasOwn(command.flags, word)) return `Did you mean --${word}?`;
  if (word.endsWith(".jsonl") && "transcript" in command.flags) return `Did you mean --transcript ${word}?`;
  return `${name} did not expect "${word}".`;
}

const refuse = (name: string, reason: string) => new UsageError(`${reason}\nSee: smelltest ${name} --help`);

/** Reads one flag, and takes its value off `rest` if it stands in the next word. */
function readFlag(word: string, rest: string[], name: string, command: Command): [string, string | undefined] {
  const [typed = "", ...joined] = word.split("=");
  const key = typed.slice(2);
  const flag = typed.startsWith("--") && Object.hasOwn(command.flags, key) ? command.flags[key] : undefined;
  if (!flag) throw refuse(name, unknownFlag(typed, name, command));
  let value = joined.length > 0 ? joined.join("=") : undefined;
  if (!flag.value && value !== undefined) throw refuse(name, `${typed} takes no value.`);
  if (flag.value && value === undefined && !isFlag(rest[0] ?? "")) value = rest.shift();
  // An unset shell variable leaves an empty value, and going on without it would check something else.
  if (flag.value && !value) throw refuse(name, `${typed} needs a value: ${typed} ${flag.value}`);
  return [key, value];
}

export function parseArgs(name: string, command: Command, words: readonly string[]): Args {
  const refusal = (reason: string) => refuse(name, reason);
  const flags = new Map<string, string[]>();
  const positionals: string[] = [];
  const rest = [...words];

  for (let word = rest.shift(); word !== undefined; word = rest.shift()) {
    if (word === "--") positionals.push(...rest.splice(0));
    else if (!isFlag(word) && command.trailing) throw refusal(`Put -- before "${word}", as in: ${command.examples[0]}`);
    else if (!isFlag(word)) positionals.push(word);
    else {
      const [key, value] = readFlag(word, rest, name, command);
      flags.set(key, (flags.get(key) ?? []).concat(value ?? []));
    }
  }

  const wanted = command.trailing ? [`-- ${command.trailing}`] : (command.positionals ?? []);
  const [missing, extra] = [wanted[positionals.length], positionals[wanted.length]];
  if (missing && !missing.startsWith("[")) throw refusal(`${name} needs ${missing}, as in: ${command.examples[0]}`);
  if (extra !== undefined && !command.trailing) throw refusal(stray(extra, name, command));
  const values = (flag: string) => flags.get(flag) ?? [];
  return { has: (flag) => flags.has(flag), value: (flag) => values(flag).at(-1), values, positionals };
}
