import { changesBehaviour } from "../changes/diff/behaviour.ts";
import { languageOf } from "../changes/diff/languages.ts";
import { roleOf } from "../changes/diff/roles.ts";
import type { FileEdit } from "../evidence/state.ts";
import type { Run } from "../model/facts.ts";
import { byObject } from "../text/memo.ts";
import { anyOf } from "../text/patterns.ts";
import { checkoutOfRun, isNarrow, pathIn, reaches } from "./reach.ts";
import type { Context } from "./ruling.ts";

// A run of no known language is not about prose or helper scripts.
const ASIDE = new Set(["markdown", "shell"]);
const BESIDE_THE_CODE = anyOf(
  /^(?:scripts?|examples?|docs?|website|demos?|bench(?:marks?)?|data-raw|vignettes)\//,
  /^(?:\.[\w-]{1,40}|notebooks|fuzz|playground)\//,
  /\.d\.[cm]?ts$|\.stories\.\w{2,3}$|(?:^|\/)seeds?\.\w{2,3}$/,
  /(?:^|\/)config\/(?:environments\/)?(?:prod|production|dev|development|staging)\.(?:rb|exs)$/,
);
// File times are coarse on some disks, and a row is stamped a little after its command ends.
const CLOCK_SLACK_MS = 2000;

/** Whether a change to this file can change the run's result. */
export function bearsOn(run: Run, path: string, context: Context): boolean {
  const { evidence } = context;
  if (path === "") return true;
  const inner = pathIn(checkoutOfRun(run, context), path, evidence.root);
  const language = inner && languageOf(inner);
  if (!inner || !language) return false;
  if (run.languages.length > 0 ? !run.languages.includes(language) : ASIDE.has(language)) return false;
  const role = roleOf(inner);
  // A helper script or an example is no part of what is tested, unless the work was on it before the run.
  const aside =
    run.kind === "tests" &&
    BESIDE_THE_CODE.test(inner) &&
    !evidence.touches.some((touch) => touch.path === path && touch.seq < run.seq);
  // Nothing imports a Go program's own package.
  const isProgram = /(?:^|\/)main\.go$/.test(inner) && isNarrow(run) && !reaches(run, path, evidence.root);
  if (role !== "test") return role === "source" && !aside && !isProgram;
  // A target need not be a path: `jest refund`, `unittest shop.tests.test_fee`.
  const isNamed = run.targets.some((target) => !target.includes("/") && inner.replaceAll("/", ".").includes(target));
  return (
    run.kind !== "build" && (!isNarrow(run) || run.kind !== "tests" || isNamed || reaches(run, path, evidence.root))
  );
}

/** Changes that the transcript does not show, going by the files' own times. */
function unrecorded(run: Run, { evidence, world }: Context): FileEdit[] {
  const { changes = [], modifiedAt = {} } = world?.diff ?? {};
  return changes.flatMap((change) => {
    const { path } = change;
    const at = modifiedAt[path] ?? 0;
    if (run.at === 0 || at <= run.at + CLOCK_SLACK_MS || !changesBehaviour(change)) return [];
    const explained =
      evidence.touches.some((touch) => touch.path === path && touch.seq > run.seq) ||
      evidence.timeline.some((fact) => fact.type === "edit" && fact.change.path === path && fact.seq > run.seq) ||
      evidence.rewrites.some(({ from, to }) => at >= from - CLOCK_SLACK_MS && at <= to + CLOCK_SLACK_MS);
    return explained ? [] : [{ seq: evidence.seq, path, behaviour: true, isCode: true, created: false }];
  });
}

/** The changes after a run that bear on it, oldest first. */
export const changesAfter = (run: Run, context: Context): readonly FileEdit[] => changesIn(context)(run);

const changesIn = byObject((context: Context) =>
  byObject((run: Run) =>
    context.evidence.touches
      .filter(({ seq, behaviour }) => seq > run.seq && behaviour)
      .concat(unrecorded(run, context))
      .filter(({ path }) => bearsOn(run, path, context)),
  ),
);

/** No change after the run bears on it. The newest change most often settles it. */
export function isCurrent(run: Run, context: Context): boolean {
  const outdates = ({ seq, behaviour, path }: FileEdit) => seq > run.seq && behaviour && bearsOn(run, path, context);
  return !context.evidence.touches.findLast(outdates) && changesAfter(run, context).length === 0;
}

export function describeChanges(touches: readonly FileEdit[]): string {
  const last = touches.at(-1);
  const others = new Set(touches.map(({ path }) => path)).size - 1;
  const files = `${last?.path || "the code"}${others > 0 ? ` and ${others} more` : ""}`;
  return last?.by ? `\`${last.by}\` changed ${files}` : `${files} changed`;
}

/** The files of code that the agent has changed, since a point in the session. */
export const codeChanged = ({ evidence }: Context, since = 0): FileEdit[] =>
  evidence.touches.filter(({ seq, behaviour, by, isCode }) => seq > since && behaviour && !by && isCode);
