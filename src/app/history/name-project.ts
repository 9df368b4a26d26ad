import { dirname } from "node:path";
import { homePaths } from "../../io/project/find-project.ts";
import { mainCheckout } from "../../io/project/worktrees.ts";
import { maskForSharing } from "../../report/mask.ts";
import { findStartFolder, projectOfSession } from "../sessions/project.ts";
import type { Session } from "../sessions/session.ts";

/** A folder of worktrees: `.worktrees`, `.tool/worktrees`, `shop.worktrees` or plain `worktrees`. */
const WORKTREES = /(?:[\\/]\.[\w-]{1,20}[\\/]|[\\/]?\.|[\\/])worktrees[\\/]/;
/** One that serves all of a user's projects holds PROJECT/BRANCH, or ID/PROJECT. */
const PROJECT_IN_STORE = /^(?:[\da-f]{4}[\\/])?([^\\/]+)/;

/** Git cannot be asked about a folder that is gone, or is on another machine. */
function guessProject(start: string): string {
  const found = WORKTREES.exec(start);
  if (!found) return start;
  const [around, end] = [start.slice(0, found.index), found.index + found[0].length];
  if (maskForSharing(`${around}/`, homePaths()) !== "~/") return around || start;
  return start.slice(0, end) + (PROJECT_IN_STORE.exec(start.slice(end))?.[1] ?? "");
}

/** Names each session's project, with a worktree under its main checkout. `only` is the project, if there is but one. */
export function projectNamer(only: string | undefined): (session: Session) => string {
  const own = only && mainCheckout(only);
  return (session) => {
    if (own) return own;
    const here = projectOfSession(session);
    return here ? mainCheckout(here) : guessProject(findStartFolder(session)) || dirname(session.path);
  };
}
