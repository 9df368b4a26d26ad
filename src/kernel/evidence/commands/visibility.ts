import type { Section } from "../../shell/echoes.ts";
import { placeOf, programOf, type Step } from "../../shell/steps.ts";
import { matchesGlob } from "../../text/glob.ts";
import type { ShellCall } from "./effect.ts";

/** How much of one command's output reached the agent. */
export interface Visibility {
  readonly section: Section | undefined;
  /** None of its output was shown. */
  readonly hidden: boolean;
  /** The end of it was cut off. */
  readonly headless: boolean;
  /** It was the client that cut it, and not the command. */
  readonly truncated: boolean;
  /** The start of it was cut off. */
  readonly tailed: boolean;
  /** The words of a grep or the like that chose among its lines. */
  readonly sieve: string | undefined;
  /** What an inverted grep took out: lines that are no complaint, lines that are, or lines that may be. */
  readonly drops: "noise" | "findings" | "other" | undefined;
  /** Only a count of its lines was shown. */
  readonly counted: boolean;
  /** The file that it went to. */
  readonly log: string | undefined;
}

const READERS = /^(?:cat|tail|head|grep|egrep|rg|less|more|bat|nl|sed|awk|wc|get-content|gc|type|select-string)$/;
const HARMLESS =
  /^(?:tee|cat|sort|uniq|tr|cut|nl|column|ts|xcpretty|xcbeautify|tee-object|out-string|head|tail|select-object)$/;

/** The files that a step prints. Its other arguments may be among them, which harms nothing. */
export function filesRead({ argv, cwd }: Step): string[] {
  if (!READERS.test(programOf(argv)) || argv.some((arg) => /^-i/.test(arg) && programOf(argv) === "sed")) return [];
  return argv.slice(1).flatMap((arg) => (/^-|\s|^\d+$/.test(arg) || !/[./$]/.test(arg) ? [] : [placeOf(cwd, arg)]));
}

const MAX_HEADINGS = 12;
const MAX_READERS = 16;
const FILE_HEADING = /^==> (.{1,400}) <==$/m;

/** What a step printed of each file. Given several, `head` and `tail` put a heading before each. */
export function filesShown(step: Step, output: string): { path: string; text: string }[] {
  const paths = filesRead(step);
  const [, ...parts] =
    paths.length > 0 && /^(?:head|tail)$/.test(programOf(step.argv))
      ? output.split(FILE_HEADING, 2 * MAX_HEADINGS + 1)
      : [];
  if (parts.length === 0) return paths.map((path) => ({ path, text: output }));
  return parts.flatMap((name, at) =>
    at % 2 === 0 ? { path: placeOf(step.cwd, name), text: parts[at + 1] ?? "" } : [],
  );
}

/** The first step to print a log, with its output less that of other files. */
function readingOf(log: string, later: readonly Step[], sections: ReadonlyMap<Step, Section>) {
  const mayShow = (step: Step) => filesRead(step).some((path) => path === log || path.includes("*"));
  for (const reader of later.filter(mayShow).slice(0, MAX_READERS)) {
    const whole = sections.get(reader);
    const shown = filesShown(reader, whole?.text ?? "").find(
      ({ path }) => path === log || (path.includes("*") && matchesGlob(log, path)),
    );
    if (shown) return { reader, section: whole && shown.text !== whole.text ? { text: shown.text, steps: [] } : whole };
  }
  return undefined;
}

/** Nothing but lines that match some pattern was left out, and that is no pattern of trouble. */
export const dropsOnlyNoise = ({ sieve }: Visibility): boolean =>
  sieve === undefined ||
  (/^e?grep -[Ei]?v[Ei]? /.test(sieve) && !/ (?:e?grep|rg|awk|sed|wc) |err|fail|make|ELIFE|\*\*/i.test(sieve));

/** Some of its output was left out. */
export const isPartial = ({ tailed, headless, sieve }: Visibility): boolean =>
  tailed || headless || sieve !== undefined;

/** Of a tool that prints a result for each package, some that passed may not have been shown. */
export const mayHidePasses = ({ tailed, headless, sieve, drops }: Visibility): boolean =>
  tailed || headless || drops !== undefined || (sieve !== undefined && !/pass|result|\bok\b|Tests run/.test(sieve));

// To leave out all tests or declarations is a habit, and no answer to one error.
const NAMES_A_FINDING = /(?<!\b0 |no )error|\bTS\d{4}|\w(?<!test|spec|\.d)\\?\.(?:[cm]?tsx?|vue|svelte|go|py|rs)\b/i;
const NAMES_NOISE = /warn|note|notice|info|deprecat|experimental|download|npm|^\^[\s\\s*]{0,4}[#$>]/i;

function findDropped(sieves: readonly (readonly string[])[]): Visibility["drops"] {
  const isInverted = (argv: readonly string[]) =>
    /grep$|^rg$/.test(programOf(argv)) &&
    argv.some((arg) => /^(?:-[a-zA-Z]{0,3}v[a-zA-Z]{0,3}|--invert-match)$/.test(arg));
  const patterns = sieves.filter(isInverted).flatMap((argv) => argv.slice(1).filter((arg) => arg[0] !== "-"));
  if (patterns.length === 0) return undefined;
  if (patterns.some((pattern) => NAMES_A_FINDING.test(pattern))) return "findings";
  return patterns.every((pattern) => NAMES_NOISE.test(pattern)) ? "noise" : "other";
}

/** Whether a `head` or a `tail` had more lines than it let through. */
function cuts(argv: readonly string[], end: "head" | "tail", text: string): boolean {
  const line = argv.join(" ");
  const side = end === "head" ? /-First/i : /-(?:Last|Tail)/i;
  if (programOf(argv) !== end && !side.test(line)) return false;
  if (/ -c/.test(line)) return true;
  const limit = Number(/(?:^| |-n?|=)(\d{1,9})(?: |$)/.exec(line)?.[1] ?? 10);
  // The client trims blank lines from both ends of what it records.
  return text.trim() !== "" && text.trim().split("\n", limit).length >= limit - 2;
}

function teeTarget({ pipedTo, cwd }: Step): string | undefined {
  const path = pipedTo.find((argv) => programOf(argv) === "tee")?.findLast((arg, index) => index > 0 && arg[0] !== "-");
  return path && placeOf(cwd, path);
}

export function findVisibility(
  step: Step,
  later: readonly Step[],
  sections: ReadonlyMap<Step, Section>,
  call: ShellCall,
): Visibility {
  const log = step.sink.to === "file" ? step.sink.path : teeTarget(step);
  const reading = step.sink.to === "file" ? readingOf(step.sink.path, later, sections) : undefined;
  const reader = reading?.reader;
  const reread = call.log !== undefined && call.log.path === log;
  const section = reread
    ? { text: call.log?.text ?? "", steps: [step] }
    : reading
      ? reading.section
      : sections.get(step);
  const filters = reread ? [] : [...step.pipedTo, ...(reader ? [reader.argv, ...reader.pipedTo] : [])];
  const text = section?.text ?? "";
  const shown =
    reread || (call.seen !== "none" && (reader !== undefined || /^(?:screen|variable)$/.test(step.sink.to)));
  const sieves = filters.filter((argv) => !HARMLESS.test(programOf(argv)));
  return {
    section,
    hidden: !shown || sieves.some((argv) => /^-[a-z]{0,3}q/.test(argv[1] ?? "")),
    headless: filters.some((argv) => cuts(argv, "head", text)) || (call.seen === "start" && !reread),
    truncated: call.seen === "start",
    tailed: filters.some((argv) => cuts(argv, "tail", text)) || call.seen === "end" || reread,
    sieve: reread ? "" : sieves.length > 0 ? sieves.flat().join(" ") : undefined,
    drops: findDropped(sieves),
    counted: sieves.some((argv) => programOf(argv) === "wc" || /^-[a-zA-Z]{0,3}c[a-zA-Z]{0,3}$/.test(argv[1] ?? "")),
    log,
  };
}
