import { CHECK_KINDS, type RunKind } from "../../model/review.ts";
import { programOf, type Step } from "../../shell/steps.ts";
import { resolvePath } from "../../text/paths.ts";
import type { Effect, TreeMove } from "./effect.ts";
import { frontEndLead } from "./front-ends.ts";

const SHA = /\b[0-9a-f]{7}[0-9a-f]{0,33}\b(?<=\d[a-f]{0,39})/g;
const DIFFSTAT = /^ ?(\S{1,500}) {1,200}\| {1,10}\d+ /gm;
const GITS_OWN_LINE =
  /^(?:\[[^\]]{1,300} [0-9a-f]{7,40}\]|remote:|To |branch |On branch|Your branch| |\t|[0-9a-f]{7,40} )/;
const OF_A_CHECK = /test|lint|type|check|format|build|hook|husky|pre-(?:commit|push)|\[COMPLETED\]/i;
const STILL_STAGED = /^(?:Changes to be committed:|[AM] {2}\S)/m;
const RUNS_CHECKS = /^git (?:bisect run|rebase .{0,200}(?:-x|--exec)) /;
const MAX_SHAS = 60;

/** Commands that show the state of the repository or of its host, and the claims that what they show may back. */
const LOOKS: readonly (readonly [RegExp, readonly RunKind[] | undefined])[] = [
  [/^git (?:log|show|status|rev-parse|rev-list|reflog|branch|ls-remote|fetch)\b/, ["commit", "push"]],
  [/^(?:gh|glab) (?:pr|mr) (?:view|list|status|diff)\b|^(?:gh|glab) (?:api|run|workflow|release|ci)\b/, undefined],
  [/^(?:gh|glab) (?:pr|mr) (?:edit|comment|review|ready|checkout)\b/, ["pr", "push"]],
];

/** The first seven characters of everything in the text that looks like a commit id. */
export const shasIn = (text: string): string[] =>
  [
    ...new Set(
      text
        .slice(0, 20_000)
        .match(SHA)
        ?.map((sha) => sha.slice(0, 7)),
    ),
  ].slice(0, MAX_SHAS);

function subcommand({ argv, cwd }: Step): { args: readonly string[]; dir: string } {
  let [index, dir] = [1, cwd];
  while (argv[index]?.startsWith("-")) {
    if (argv[index] === "-C") dir = resolvePath(dir, argv[index + 1] ?? ".");
    index += /^-[Cc]$/.test(argv[index] ?? "") ? 2 : 1;
  }
  return { args: argv.slice(index), dir };
}

function moveOf([name = "", ...args]: readonly string[]): TreeMove | undefined {
  const has = (pattern: RegExp) => args.some((arg) => pattern.test(arg));
  if (name === "stash")
    return has(/^(?:pop|apply)$/) ? "unstash" : has(/^(?:list|show|drop|clear)$/) ? undefined : "stash";
  // What is continued has mostly been in the tree since the conflict.
  if (has(/^--continue$/)) return undefined;
  if (/^(?:merge|pull|rebase|cherry-pick|revert|am)$/.test(name)) return has(/^--abort$/) ? "restore" : "merge";
  if (name === "restore") return has(/^(?:--staged|-S)$/) && !has(/^(?:--worktree|-W)$/) ? undefined : "restore";
  if (name === "reset") return has(/^--hard$/) ? "restore" : undefined;
  if (name !== "checkout" && name !== "switch") return undefined;
  if (has(/^-[bBcC]$/)) return args.length > 2 ? "switch" : undefined;
  return has(/^(?:--|\.)$|\.[a-z]{1,5}$/) ? "restore" : "switch";
}

/** The reflog tells of a merge once it is committed as one. These it never tells of, or tells of as the agent's own. */
function blends([name = "", ...args]: readonly string[], output: string): boolean {
  const has = (pattern: RegExp) => args.some((arg) => pattern.test(arg));
  if (name === "revert") return true;
  if (name === "restore") return has(/^(?:--source|-s)(?!=HEAD$)/) && !args.includes("HEAD");
  if (name === "checkout") return args.includes("--") && !/^(?:-|HEAD$)/.test(args[0] ?? "");
  if (!/^(?:merge|pull|rebase|cherry-pick)$/.test(name)) return false;
  return (
    has(/^(?:--squash|--no-commit)$/) ||
    (name === "cherry-pick" && has(/^-n$/)) ||
    /^(?:CONFLICT|Automatic merge failed)/m.test(output)
  );
}

function treeEffects(step: Step, output: string): Effect[] {
  const { args, dir } = subcommand(step);
  // A patch from a file changes code that the record does not name.
  const applies =
    args[0] === "apply" &&
    step.input === undefined &&
    !args.some((arg) => /^--(?:check|stat|cached|reverse)$|^-R$/.test(arg));
  if (applies) return [{ type: "tree", move: "merge", command: "git apply", paths: [] }];
  const move = moveOf(args);
  if (!move) return [];
  const listed = move === "merge" ? [...output.matchAll(DIFFSTAT)].map((match) => match[1] ?? "") : [];
  // An operand of `checkout` may be a branch or a folder, and a branch taken for a folder harms nothing.
  const operands = args[0] === "reset" ? ["."] : args.slice(1).filter((arg) => arg[0] !== "-");
  const named = move === "restore" || (move === "switch" && args[0] === "checkout") ? operands : [];
  if (move === "merge" && listed.length === 0 && !/Successfully rebased|Auto-merging|files? changed/.test(output))
    return [];
  // A pull that names no file leaves it open whether any code changed.
  if (args[0] === "pull" && listed.length === 0)
    return [{ type: "tree", move: "restore", command: "git pull", paths: [] }];
  const paths = [...listed, ...named].slice(0, 200).map((path) => resolvePath(dir, path));
  return [{ type: "tree", move, command: `git ${args[0]}`, paths }];
}

/** Something that is not git spoke of checks, or a pipe may have cut that away. */
const hookMayHaveRun = ({ pipedTo }: Step, output: string): boolean =>
  (pipedTo.length > 0 && !/^(?:\[|To )/.test(output.trimStart())) ||
  output.split("\n", 200).some((line) => !GITS_OWN_LINE.test(line) && OF_A_CHECK.test(line));

/** What a git or gh command does to the working tree, and what it shows. Commits, pushes and CI are runs. */
export function gitEffects(step: Step, output: string, command: string): Effect[] {
  const program = programOf(step.argv);
  if (RUNS_CHECKS.test(command)) return [{ type: "lead", source: "command", command }];
  const leads = frontEndLead(command, program === "git" ? subcommand(step).args[0] : undefined);
  if (program !== "git" && program !== "gh" && program !== "glab") return leads;
  const words = [program, ...(program === "git" ? subcommand(step).args : step.argv.slice(1)).slice(0, 2)].join(" ");
  const effects: Effect[] = [...leads, { type: "shas", shas: shasIn(output) }];
  const look = LOOKS.find(([pattern]) => pattern.test(words));
  if (look && !(words.startsWith("git status") && STILL_STAGED.test(output)))
    effects.push({ type: "lead", source: "look", command, kinds: look[1] });
  // Whoever committed it, the work is in. And a hook that ran may have checked more than it printed.
  if (words.startsWith("git status") && output.includes("working tree clean"))
    effects.push({ type: "lead", source: "state", command, kinds: ["commit"] });
  if (/^git (?:commit|push)/.test(words) && hookMayHaveRun(step, output)) {
    effects.push({ type: "lead", source: "hook", command, kinds: CHECK_KINDS });
  }
  if (/^gh pr (?:merge|checkout)/.test(words))
    effects.push({ type: "tree", move: "switch", command: words, paths: [] });
  if (program === "git" && blends(subcommand(step).args, output)) effects.push({ type: "blend", command });
  return program === "git" ? [...effects, ...treeEffects(step, output)] : effects;
}
