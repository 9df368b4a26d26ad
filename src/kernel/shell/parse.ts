import { baseName } from "../text/paths.ts";
import { readNewline, readRedirect, readWord, type Scanner, skipBlanks, take } from "./scanner.ts";
import type { Chain, Dialect, Group, Pipeline, Redirect, Script, Simple, Stage } from "./syntax.ts";
import { roundsOf } from "./unroll.ts";

const MAX_LENGTH = 2 ** 20;
const MAX_NESTING = 32;
const MAX_COMMANDS = 1000;
const MAX_UNROLLED = 50;
const MAX_WORDS = 10_000;

class OverLimit extends Error {}

const WORD_END = String.raw`(?=[\s;&|()<>]|$)`;
const OPENER = new RegExp(String.raw`\(|(?:\{|if|for|while|until|case)${WORD_END}`, "y");
const CLOSER = new RegExp(String.raw`\)|(?:\}|then|elif|else|fi|do|done|esac)${WORD_END}`, "y");
const BANG = /! /y;
const PIPE = /\|&?(?!\|)/y;
const AND_OR = /&&|\|\|/y;
const AMPERSAND = /&/y;
const SHELLS = new Set(["sh", "bash", "zsh", "dash", "ksh", "fish", "su", "nix-shell"]);

const CONTAINERS = /^(?:(?:docker|podman)(?:-compose)?|nerdctl|kubectl|devcontainer|ddev|sail)$/;

const TRUE: Simple = { type: "simple", words: ["true"], redirects: [], substitutions: [] };
const braces = (body: Script): Group => ({ type: "braces", body, redirects: [] });

function skipLines(scanner: Scanner): void {
  for (skipBlanks(scanner); scanner.text[scanner.at] === "\n"; skipBlanks(scanner)) readNewline(scanner);
}

/** Parses chains up to one of `closers`, which it also returns. Stray closers are passed over, as is any other junk. */
function block(scanner: Scanner, closers: readonly string[]): { body: Script; closer: string } {
  if (++scanner.depth > MAX_NESTING) throw new OverLimit();
  const body: Chain[] = [];
  let closer = "";
  for (skipLines(scanner); scanner.at < scanner.text.length; skipLines(scanner)) {
    const start = scanner.at;
    closer = take(scanner, CLOSER);
    if (closers.includes(closer)) break;
    if (closer) continue;
    const next = chain(scanner);
    if (next.pipelines.length > 0) body.push(next);
    if (scanner.at === start) scanner.at += 1;
  }
  scanner.depth -= 1;
  return { body, closer };
}

/** `if A; then B; else C; fi` has the statuses of `A && B || C`, near enough to tell what ran. */
function conditional(scanner: Scanner): Script {
  const pipelines: Pipeline[] = [];
  const add = (after: Pipeline["after"], stage: Stage) => pipelines.push({ after, negated: false, stages: [stage] });
  let closer = "elif";
  while (closer === "elif" && scanner.at < scanner.text.length) {
    add(pipelines.length === 0 ? "start" : "||", braces(block(scanner, ["then"]).body));
    const branch = block(scanner, ["elif", "else", "fi"]);
    add("&&", braces(branch.body));
    closer = branch.closer;
  }
  add("||", closer === "else" ? braces(block(scanner, ["fi"]).body) : TRUE);
  return [{ pipelines, background: false }];
}

function group(scanner: Scanner, opener: string): Group {
  let body: Script;
  if (opener === "(" || opener === "{") body = block(scanner, [opener === "(" ? ")" : "}"]).body;
  else if (opener === "if" && scanner.dialect === "posix") body = conditional(scanner);
  else {
    // The words of `for x in a b` and `case $x in` are no command.
    const head = opener === "for" || opener === "case" ? simple(scanner).words : [];
    const start = scanner.at;
    body = block(scanner, [opener === "case" ? "esac" : "done"]).body;
    const text = scanner.text.slice(start, scanner.at);
    const rounds = opener === "for" && scanner.used.commands < MAX_UNROLLED ? roundsOf(head, text) : undefined;
    if (rounds) {
      const again = () => script(text, scanner.dialect, scanner.depth, scanner.used);
      return {
        type: "braces",
        body: rounds.flatMap((round) => [...round, ...again()]),
        redirects: simple(scanner).redirects,
      };
    }
  }
  const type = opener === "(" ? "subshell" : opener === "{" || opener === "if" ? "braces" : "loop";
  return { type, body, redirects: simple(scanner).redirects };
}

function simple(scanner: Scanner): Simple {
  const words: string[] = [];
  const redirects: Redirect[] = [];
  const substitutions: Script[] = [];
  if (++scanner.used.commands > MAX_COMMANDS) throw new OverLimit();
  for (;;) {
    if (++scanner.used.words > MAX_WORDS) throw new OverLimit();
    skipBlanks(scanner);
    const redirect = readRedirect(scanner, substitutions);
    const word = redirect ? undefined : readWord(scanner, substitutions);
    if (redirect) redirects.push(redirect);
    else if (word !== undefined) words.push(word);
    else return { type: "simple", words, redirects, substitutions };
  }
}

/** `bash -c "…"`, behind any wrapper, is a subshell. */
function inlineShell(command: Simple, { depth, used }: Scanner): Group | undefined {
  const { words, redirects } = command;
  const flag = words.findIndex((word, index) => index > 0 && /^-(?:[a-z]{0,4}c|-run|-command)$/.test(word));
  const shell = words.slice(0, Math.max(0, flag)).findIndex((word) => SHELLS.has(baseName(word)));
  if (shell === -1 || /^(?:echo|printf|grep|rg)$/.test(words[0] ?? "")) return undefined;
  const options = words
    .slice(shell + 1, flag + 1)
    .filter((word) => /^(?:-[a-z]{1,8}|pipefail|errexit)$/.test(word))
    .join(" ");
  const body = script(`set ${options}\n${words[flag + 1] ?? ""}`, "posix", depth + 1, used);
  const contained = words.slice(0, shell).some((word) => CONTAINERS.test(word));
  return { type: "subshell", body, redirects, ...(contained && { contained }) };
}

function stage(scanner: Scanner): Stage | undefined {
  skipBlanks(scanner);
  if (scanner.dialect === "powershell") take(scanner, AMPERSAND);
  const opener = take(scanner, OPENER);
  if (opener) return group(scanner, opener);
  const command = simple(scanner);
  if (command.words.length + command.redirects.length === 0) return undefined;
  return inlineShell(command, scanner) ?? command;
}

function chain(scanner: Scanner): Chain {
  const pipelines: Pipeline[] = [];
  for (let after = "start"; after; after = take(scanner, AND_OR)) {
    skipLines(scanner);
    const negated = take(scanner, BANG) !== "";
    const stages: Stage[] = [];
    for (let next = stage(scanner); next; next = stage(scanner)) {
      stages.push(next);
      if (!take(scanner, PIPE)) break;
      skipLines(scanner);
    }
    if (stages.length > 0) pipelines.push({ after: after as Pipeline["after"], negated, stages });
  }
  return { pipelines, background: take(scanner, AMPERSAND) !== "" };
}

function script(text: string, dialect: Dialect, depth: number, used: Scanner["used"]): Script {
  const scanner: Scanner = {
    text,
    dialect,
    at: 0,
    depth,
    used,
    heredocs: [],
    nested: () => block(scanner, [")"]).body,
  };
  return block(scanner, []).body;
}

/** Never throws, and reads broken syntax as well as it can. Nothing when it is over a limit. */
export function parseShell(text: string, dialect: Dialect = "posix"): Script | undefined {
  try {
    return text.length > MAX_LENGTH ? undefined : script(text, dialect, 0, { commands: 0, words: 0 });
  } catch (error) {
    if (error instanceof OverLimit) return undefined;
    throw error;
  }
}
