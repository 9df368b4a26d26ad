// A commit message and a pull request's body outlast the chat, so what they claim is graded too.
import type { Run } from "../model/facts.ts";
import { parseShell } from "../shell/parse.ts";
import { programOf, type Step, stepsOf } from "../shell/steps.ts";
import type { ShellCall } from "./commands/effect.ts";
import { type Evidence, pushBounded } from "./state.ts";

const MAX_TEXTS = 4;
const MAX_LENGTH = 6000;
const MAY_CLAIM = /pass|green|clean|succe|[✅✓✔]/i;
const TEXT_OPTION = /^(?:-[a-z]{0,3}m|--message|-b|--body|-d|--description)(?:=|$)/;

function findPlace({ argv }: Step): "commit" | "pr" | undefined {
  const program = programOf(argv);
  if (program === "git") return argv.includes("commit") ? "commit" : undefined;
  return (program === "gh" || program === "glab") && argv[2] === "create" ? "pr" : undefined;
}

/** The values of its options, and any heredoc that it reads, as in `-m "$(cat <<EOF …)"`. */
function listTexts({ argv, input, source, cwd }: Step): string[] {
  const values = argv.flatMap((word, at) => {
    const option = TEXT_OPTION.exec(word)?.[0];
    if (option === undefined) return [];
    return option.endsWith("=") ? word.slice(option.length) : (argv[at + 1] ?? []);
  });
  const heredocs = source.substitutions.flatMap((script) => stepsOf(script, cwd).flatMap((step) => step.input ?? []));
  return [...values.filter((value) => !value.startsWith("$(")), ...heredocs, input ?? ""];
}

export function notePublishedText(
  evidence: Evidence,
  { command, dialect, cwd }: ShellCall,
  runs: readonly Run[],
): void {
  const made = runs.filter(({ kind, outcome }) => (kind === "commit" || kind === "pr") && outcome === "passed");
  if (made.length === 0 || !MAY_CLAIM.test(command)) return;
  for (const step of stepsOf(parseShell(command, dialect) ?? [], cwd)) {
    const place = findPlace(step);
    const run = made.find(({ kind }) => kind === place);
    const text = run ? listTexts(step).join("\n\n").slice(-MAX_LENGTH) : "";
    if (place && run && MAY_CLAIM.test(text))
      pushBounded(evidence.published, { seq: run.seq, turn: run.turn, place, text }, MAX_TEXTS);
  }
}
