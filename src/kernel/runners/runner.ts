import type { RunKind } from "../model/review.ts";
import { byObject } from "../text/memo.ts";
import type { OutputResult } from "./invocation.ts";

/**
 * A line of output that means something. It is matched trimmed, and without any prefix that a task runner added.
 *
 * Named groups carry its details: `passed`, `failed`, `skipped`, `total`, `errors` (outside any assertion), `crashed`
 * (whole files), `tally` (free text such as "3 passed, 1 failed"), `name` (a test, file or job), `ref`, `batch`
 * (what the rows of one push share) and `running` (a total so far, which a later one replaces).
 */
export interface OutputSign {
  readonly line: RegExp;
  /** Without this, the counts decide. */
  readonly says?: OutputResult["outcome"];
  readonly fragment?: boolean;
  readonly broken?: boolean;
  /** As in `OutputResult`. A count is final only when it shows a failure. */
  readonly closing?: boolean;
  readonly final?: boolean;
  /** It means something else when the tool is told to be quiet. */
  readonly unlessQuiet?: boolean;
  /** It continues a result that one of the runner's earlier signs began just before. */
  readonly joins?: boolean;
  /** Too vague alone. `runner`: that runner must be called or seen. `kind`: a script of its kind will also do. */
  readonly needs?: "runner" | "kind";
  readonly kinds?: readonly RunKind[];
  /** Matched against the whole text, for JSON and for results of many lines. The pattern has the `g` flag. */
  readonly anywhere?: boolean;
}

/** How to read a command's arguments. Each list of flags is one string, with spaces between them. */
export interface Grammar {
  /** Flags whose value is a name filter, a marker or an exclusion. */
  readonly narrowedBy?: string;
  /** Flags that narrow the run, and take no value. */
  readonly narrowedWith?: string;
  /** An argument that holds its own filter, as inline code does. The group `target` makes it a file or a folder. */
  readonly narrowedIn?: RegExp;
  /** Flags whose value is a package or a file to run. */
  readonly targetedBy?: string;
  /** Flags whose value is the directory to run in. */
  readonly movedBy?: string;
  /** Other flags whose value could be taken for a target. */
  readonly valued?: string;
  /** Flags with no value, after which a bare word is still an operand. */
  readonly switches?: string;
  readonly dryWith?: string;
  readonly failFastWith?: string;
  /** What its operands are. The default is `targets`. */
  readonly operands?: "targets" | "filters" | "ignored";
  /** Targets that mean everything, besides the usual ones. */
  readonly whole?: RegExp;
}

export interface Runner extends Grammar {
  readonly id: string;
  readonly kinds: readonly RunKind[];
  readonly languages: readonly string[];
  /** The program, then any subcommands. The longest match in the catalogue wins. */
  readonly commands: readonly string[];
  /** A function, since building every pattern would slow each hook, which needs a few. Read it through `signsOf`. */
  readonly signs: () => readonly OutputSign[];
  /** It is a check only when an argument matches. Here and below, a `valued` flag is one with its value: `-x=test`. */
  readonly onlyWith?: RegExp;
  /** Operands that surely check nothing. Any other that `onlyWith` turns down may be a check. */
  readonly idleWith?: RegExp;
  /** The first pattern that an argument matches replaces `kinds`. No kinds means that it is no check. */
  readonly kindsWith?: readonly (readonly [RegExp, readonly RunKind[]])[];
  /** An argument that matches makes it a lint run as well. */
  readonly lintsWith?: RegExp;
  /** A word of the command that names one suite among several, in its first group. */
  readonly suiteIn?: RegExp;
  /** The project that a task is of, in its first group. The run is limited to them if every task names one. */
  readonly projectIn?: RegExp;
  /** For kindred tools in different languages, the language of each program. */
  readonly languageOf?: Readonly<Record<string, string>>;
  /** It runs whatever the project has configured, as a script does. */
  readonly delegates?: boolean;
  /** It runs commands of the project's own on the way, as the build of an image does, and one may be a check. */
  readonly hostsChecks?: boolean;
  readonly silent?: boolean;
  readonly silentWith?: string;
  readonly failFast?: boolean;
  readonly alwaysExitsZero?: boolean;
  /** Flags that give it a meaningful status after all. */
  readonly exitsWith?: string;
  /** Flags that take its status away. */
  readonly exitsZeroWith?: string;
  readonly failsByPrinting?: boolean;
  /** It prints a result for each package or target, so one result that a pipe lets through is not the whole run. */
  readonly inBlocks?: boolean;
  readonly incidental?: boolean;
  /** It lists jobs more than once: newest first (a history), or newest last (a display that refreshes). */
  readonly newest?: "first" | "last";
  /** Its signs count only where no other runner has given a result. */
  readonly lastResort?: boolean;
}

type Traits = Omit<OutputSign, "line" | "says">;

export const counts = (line: RegExp, traits?: Traits): OutputSign => ({ line, ...traits });
export const passes = (line: RegExp, traits?: Traits): OutputSign => ({ line, says: "passed", ...traits });
export const fails = (line: RegExp, traits?: Traits): OutputSign => ({ line, says: "failed", ...traits });
export const breaks = (line: RegExp, traits?: Traits): OutputSign => fails(line, { broken: true, ...traits });
export const idles = (line: RegExp, traits?: Traits): OutputSign => ({ line, says: "empty", ...traits });
export const waits = (line: RegExp, traits?: Traits): OutputSign => ({ line, says: "pending", ...traits });
export const cancels = (line: RegExp, traits?: Traits): OutputSign => ({ line, says: "cancelled", ...traits });
export const onePass = (line: RegExp, traits?: Traits): OutputSign => passes(line, { fragment: true, ...traits });
export const oneFailure = (line: RegExp, traits?: Traits): OutputSign => fails(line, { fragment: true, ...traits });

export const JOINS: Traits = { joins: true };
export const OWN: Traits = { needs: "runner" };
export const VAGUE: Traits = { needs: "kind" };
export const OWN_JOINS: Traits = { ...OWN, ...JOINS };

/** Output that ends in a stack trace, where a run that went through would have ended otherwise. */
export const CRASHED = oneFailure(/^ {4,8}at [^\n]{1,400}(?=\s{0,8}(?![\s\S]))/gm, { ...OWN, anywhere: true });

/** All that many tools say when they give up. */
export const BARE_ERROR = /^(?:[│›] +)?(?:Error|ERROR|error):\s/;

/** Another runner's signs, which are this one's only when it is the one that was called. */
export const borrowed = (signs: readonly OutputSign[]): OutputSign[] => signs.map((sign) => ({ ...sign, ...OWN }));

/** A long pattern, from its named parts. */
export const pattern = (...parts: readonly RegExp[]): RegExp => new RegExp(parts.map(({ source }) => source).join(""));

export const signsOf = byObject((runner: Runner) => runner.signs());
