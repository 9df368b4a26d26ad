import type { Paint } from "./paint.ts";
import { labelled, wrap } from "./wrap.ts";

export interface HelpTopic {
  readonly summary: string;
  readonly positionals?: readonly string[];
  readonly trailing?: string;
  readonly flags: Readonly<Record<string, { readonly value?: string; readonly help: string }>>;
  readonly examples: readonly string[];
}

type Entry = readonly [label: string, text: string];

const PURPOSE =
  "Checks a coding agent's closing claims against the record, and stops its spending at a ceiling. " +
  "No model, no network.";
const EXIT_CODES =
  "0 nothing to report; 1 a warning stands, a ceiling is reached or something is broken; " +
  "2 wrong usage or unreadable input; 3 the agent that run started failed.";

function table(entries: readonly Entry[]): string[] {
  const column = Math.max(...entries.map(([label]) => label.length)) + 4;
  return entries.flatMap(([label, text]) => labelled(`  ${label}`, text, column));
}

const section = (title: string, lines: readonly string[], paint: Paint): string[] => ["", paint.bold(title), ...lines];

export function overview(commands: readonly Entry[], paint: Paint): string[] {
  const start: Entry[] = [
    ["smelltest demo", "See what it catches"],
    ["smelltest init", "Check every turn in this project"],
    ["smelltest COMMAND --help", "A command's flags, with examples"],
    ["smelltest --version", "This copy's version"],
  ];
  return [
    `${paint.bold("Usage:")} smelltest [COMMAND] [FLAGS]`,
    "",
    ...wrap(PURPOSE),
    ...section("Commands (check is the default):", table(commands), paint),
    ...section("Examples:", table(start), paint),
    ...section("Exit codes:", wrap(EXIT_CODES, undefined, 2), paint),
  ];
}

export function commandHelp(name: string, topic: HelpTopic, paint: Paint): string[] {
  const flags = Object.entries(topic.flags).map(
    ([flag, { value, help }]): Entry => [value ? `--${flag} ${value}` : `--${flag}`, help],
  );
  const usage = ["smelltest", name, ...(topic.positionals ?? []), ...(flags.length > 0 ? ["[FLAGS]"] : [])];
  if (topic.trailing) usage.push("--", topic.trailing);
  const examples = topic.examples.map((example) => `  ${example}`);
  return [
    `${paint.bold("Usage:")} ${usage.join(" ")}`,
    "",
    ...wrap(topic.summary),
    ...section("Flags:", table([...flags, ["-h, --help", "Show this help"]]), paint),
    ...section(examples.length === 1 ? "Example:" : "Examples:", examples, paint),
  ];
}
