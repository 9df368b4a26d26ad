// Turns in which git's diff of the project is not an account of the agent's work.
import type { Evidence } from "../evidence/state.ts";
import type { RepositoryView } from "../model/repository.ts";
import type { Gap } from "../model/review.ts";
import { dirName, isAbsolute } from "../text/paths.ts";
import { oneLine } from "../text/strings.ts";

const MAX_FOLDERS = 200;

/** A worktree or a clone inside the project, if one holds any of these files. */
function nestedCheckout(paths: readonly string[], root: string, world: RepositoryView): string | undefined {
  const folders = new Set<string>();
  for (const path of paths)
    for (let folder = dirName(path); folder !== "" && folders.size < MAX_FOLDERS; folder = dirName(folder))
      folders.add(folder);
  return [...folders].find((folder) => world.exists(`${root}/${folder}/.git`));
}

function reasonOf(evidence: Evidence, world: RepositoryView): string | undefined {
  if (evidence.blendedBy) return `\`${oneLine(evidence.blendedBy, 60)}\` mixed other changes in with the agent's`;
  const listed = new Set(world.diff?.changes.map(({ path }) => path));
  const edits = evidence.timeline.filter((fact) => fact.type === "edit");
  const unlisted = edits.map(({ change }) => change.path).filter((path) => !listed.has(path) && !isAbsolute(path));
  if (unlisted.length === 0) return undefined;
  if (listed.size === 0 && edits.every(({ seq }) => seq < evidence.switchedAt))
    return "the work was left on another branch";
  const checkout = nestedCheckout(unlisted, evidence.root, world);
  return checkout && `${oneLine(checkout, 80)} is a checkout of its own`;
}

/** Why the transcript's edits must stand in for git's diff, if they must. */
export function blindSpotOf(evidence: Evidence, world: RepositoryView): Gap | undefined {
  const reason = reasonOf(evidence, world);
  return reason
    ? { code: "diff.unavailable", reason: `Only the edits in the transcript were checked: ${reason}.` }
    : undefined;
}
