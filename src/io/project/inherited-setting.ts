import { projectAround } from "./find-project.ts";
import { mainCheckout } from "./worktrees.ts";

/** A project's own setting; failing that, its main checkout's; failing that, that of the project around it. */
export function nearestOf<T>(project: string, read: (folder: string) => T | undefined): T | undefined {
  const own = read(project);
  if (own !== undefined) return own;
  const main = mainCheckout(project);
  const ofMain = main === project ? undefined : read(main);
  if (ofMain !== undefined) return ofMain;
  const around = projectAround(project);
  return around === undefined ? undefined : nearestOf(around, read);
}
