import { inlineShell } from "../inline.ts";
import { descend, type Source, spend, take } from "../source.ts";
import type { Chain, Group, Pipeline, Redirect, Script, Simple, Stage } from "../syntax.ts";
import { roundsOf } from "./unroll.ts";
import { readNewline, readRedirect, readWord, type Scanner, skipBlanks } from "./words.ts";

const MAX_UNROLLED = 50;

const WORD_END = String.raw`(?=[\s;&|()<>]|$)`;
const OPENER = new RegExp(String.raw`\(|(?:\{|if|for|while|until|case)${WORD_END}`, "y");
const CLOSER = new RegExp(String.raw`\)|(?:\}|then|elif|else|fi|do|done|esac)${WORD_END}`, "y");
const BANG = /! /y;
const PIPE = /\|&?(?!\|)/y;
const AND_OR = /&&|\|\|/y;
const AMPERSAND = /&/y;

const TRUE: Simple = { type: "simple", words: ["true"], redirects: [], substitutions: [] };
const braces = (body: Script): Group => ({ type: "braces", body, redirects: [] });

function skipLines(scanner: Scanner): void {
  for (skipBlanks(scanner); scanner.text[scanner.at] === "\n"; skipBlanks(scanner)) readNewline(scanner);
}

/** Parses chains up to one of `closers`, which it also returns. Stray closers are passed over, as is any other junk. */
function block(scanner: Scanner, closers: readonly string[]): { body: Script; closer: string } {
  descend(scanner);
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
  else if (opener === "if") body = conditional(scanner);
  else {
    // The words of `for x in a b` and `case $x in` are no command.
    const head = opener === "for" || opener === "case" ? simple(scanner).words : [];
    const start = scanner.at;
    body = block(scanner, [opener === "case" ? "esac" : "done"]).body;
    const text = scanner.text.slice(start, scanner.at);
    const rounds = opener === "for" && scanner.used.commands < MAX_UNROLLED ? roundsOf(head, text) : undefined;
    if (rounds) {
      const again = () => scanner.parse(text, "posix", scanner.depth);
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
  spend(scanner, "commands");
  for (;;) {
    spend(scanner, "words");
    skipBlanks(scanner);
    const redirect = readRedirect(scanner, substitutions);
    const word = redirect ? undefined : readWord(scanner, substitutions);
    if (redirect) redirects.push(redirect);
    else if (word !== undefined) words.push(word);
    else return { type: "simple", words, redirects, substitutions };
  }
}

function stage(scanner: Scanner): Stage | undefined {
  skipBlanks(scanner);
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

export function parsePosix(source: Source): Script {
  const scanner: Scanner = { ...source, heredocs: [], nested: () => block(scanner, [")"]).body };
  return block(scanner, []).body;
}
