import { NONZERO, type PossibleExits, RAN, SKIPPED, ZERO } from "./status.ts";
import { programOf, type Step } from "./steps.ts";
import type { ShellNode } from "./syntax.ts";

export interface Echoes {
  /** What the echoed lines prove: which branches ran, and any status that was printed. */
  readonly clues: Map<ShellNode, PossibleExits>;
  /** For each step, the output between the echoes around it. Steps with no echo between them share one. */
  readonly sections: ReadonlyMap<Step, Section>;
}

export interface Section {
  text: string;
  readonly steps: Step[];
}

const MAX_ECHOES = 64;

export const isEcho = ({ argv }: Step): boolean => /^(?:echo|printf)$/.test(programOf(argv));

/** What an echo prints, as far as its words tell. */
export function echoedText({ argv: [program, ...args] }: Step): string {
  const words = args.filter((arg, index) => index > 0 || !/^-[neE]{1,2}$/.test(arg));
  const text =
    program === "printf" ? (words.shift() ?? "").replace(/%[sd]/g, () => words.shift() ?? "") : words.join(" ");
  return text.replaceAll("\\n", "\n");
}

/** The line to look for, split around the status if it prints one. Nothing when it cannot be known. */
function templateOf(step: Step): readonly string[] | undefined {
  if (!isEcho(step) || step.sink.to !== "screen" || step.pipedTo.length > 0) return undefined;
  const text = echoedText(step).trim();
  const parts = text.split("$?");
  return text === "" || parts.length > 2 || /[$`]/.test(parts.join("")) ? undefined : parts;
}

function find([before = "", after]: readonly string[], output: string, from: number) {
  const literal = (text: string) => text.slice(0, 2000).replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
  const line = after === undefined ? literal(before) : `${literal(before)}(-?\\d{1,10}|True|False)${literal(after)}`;
  const pattern = new RegExp(`^ {0,16}${line} {0,16}$`, "gm");
  pattern.lastIndex = from;
  return pattern.exec(output);
}

interface Search {
  readonly step: Step;
  readonly key: string;
  readonly found: boolean;
}

/** Which echoes ran, and which did not. When two print the same and only one is seen, nothing tells which it was. */
const findBranches = (searches: readonly Search[], complete: boolean) =>
  searches
    .filter(
      ({ key, found }) => (found || complete) && searches.every((other) => other.key !== key || other.found === found),
    )
    .map(({ step, found }) => [step, found ? RAN : SKIPPED] as const);

/** Finds each echo's own line in the output. That both cuts the output into parts and keeps it from being evidence. */
export function readEchoes(steps: readonly Step[], output: string, complete: boolean): Echoes {
  const clues = new Map<ShellNode, PossibleExits>();
  const sections = new Map<Step, Section>();
  const lookedFor: Search[] = [];
  let section: Section = { text: "", steps: [] };
  let position = 0;
  for (const step of steps) {
    const template = lookedFor.length < MAX_ECHOES ? templateOf(step) : undefined;
    const match = template && find(template, output, position);
    if (template) lookedFor.push({ step, key: template.join(), found: Boolean(match) });
    if (!match) {
      if (!template) section.steps.push(step);
      sections.set(step, section);
      continue;
    }
    if (step.reports && match[1]) clues.set(step.reports, /^(?:0|True)$/.test(match[1]) ? ZERO : NONZERO);
    section.text = output.slice(position, match.index);
    section = { text: "", steps: [] };
    position = match.index + match[0].length;
  }
  section.text = output.slice(position);
  for (const [step, fate] of findBranches(lookedFor, complete)) clues.set(step.source, fate);
  return { clues, sections };
}
