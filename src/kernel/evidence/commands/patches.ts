// What `git apply` and `patch` change, when the text of the patch is on record.
import { parseDiff } from "../../changes/diff/parse-diff.ts";
import type { FileChange } from "../../model/file-change.ts";
import { echoedText, isEcho } from "../../shell/echoes.ts";
import { placeOf, programOf, type Step } from "../../shell/steps.ts";

/** The whole text that an earlier call wrote to this absolute path, if it is on record. */
export type FindWritten = (path: string) => string | undefined;

const CHANGES_NO_FILE = /^--(?:check|stat|numstat|summary|cached|dry-run)$/;
const TAKES_A_VALUE = /^(?:-[pdCFoz]|--(?:strip|directory))$/;

/** The arguments after `git apply` or `patch`, and the folder that its paths count from. */
function readPatcher({ argv, cwd }: Step): { args: readonly string[]; dir: string; isGit: boolean } | undefined {
  const isGit = programOf(argv) === "git";
  const start = isGit ? (argv[1] === "-C" ? 3 : 1) : 0;
  if (isGit ? argv[start] !== "apply" : programOf(argv) !== "patch") return undefined;
  const option = isGit ? (start === 3 ? 1 : -1) : argv.indexOf("-d");
  return { args: argv.slice(start + 1), dir: option === -1 ? cwd : placeOf(cwd, argv[option + 1] ?? "."), isGit };
}

const listOperands = (args: readonly string[]): string[] =>
  args.filter((arg, at) => !arg.startsWith("-") && !TAKES_A_VALUE.test(args[at - 1] ?? ""));

/** The step, with the patch that it reads from a pipe or a file as its `input`. */
export function withPatchText(step: Step, steps: readonly Step[], findWritten: FindWritten): Step {
  const patcher = step.input === undefined ? readPatcher(step) : undefined;
  if (!patcher) return step;
  const earlier = steps.slice(
    0,
    steps.findIndex(({ source }) => source === step.source),
  );
  const printedBy = (each: Step): string | undefined => {
    if (isEcho(each)) return echoedText(each);
    return programOf(each.argv) === "cat" ? each.input : undefined;
  };
  const contentOf = (path: string): string | undefined => {
    const writer = earlier.findLast(({ sink }) => sink.to === "file" && sink.path === path);
    return writer ? printedBy(writer) : findWritten(path);
  };

  const feeder = step.downstream ? earlier.at(-1) : undefined;
  if (feeder) {
    const file = programOf(feeder.argv) === "cat" ? feeder.argv[1] : undefined;
    return { ...step, input: file ? contentOf(placeOf(feeder.cwd, file)) : printedBy(feeder) };
  }
  const redirected = step.source.redirects.find(({ stream }) => stream === "in")?.target;
  const file = redirected ?? listOperands(patcher.args).at(-1);
  return file ? { ...step, input: contentOf(placeOf(redirected ? step.cwd : patcher.dir, file)) } : step;
}

/** Undefined unless the step is given a unified diff. */
export function readPatch(step: Step): FileChange[] | undefined {
  const patcher = readPatcher(step);
  if (!patcher || step.input === undefined) return undefined;
  const { args, dir, isGit } = patcher;
  if (args.some((arg) => CHANGES_NO_FILE.test(arg))) return [];
  const given = /(?:^| )(?:-[a-zA-Z]{0,4}p ?|--strip[= ])(\d{1,2})\b/.exec(args.join(" "))?.[1];
  const strip = Number(given ?? (isGit || /^\+\+\+ b\//m.test(step.input) ? 1 : 0));
  const isReversed = args.some((arg) => /^-[a-zA-Z]{0,4}R|^--reverse$/.test(arg));
  // `patch FILE` changes that file, whatever the headers say.
  const [first] = isGit || args.includes("-i") ? [] : listOperands(args);
  const target = first?.match(/\.(?:patch|diff)$/) ? undefined : first;
  const changes = parseDiff(step.input, strip, isReversed).map(({ path, oldPath, ...change }) => ({
    ...change,
    path: placeOf(dir, target ?? path),
    oldPath: oldPath && placeOf(dir, oldPath),
  }));
  return changes.length > 0 ? changes : undefined;
}
