import { dirname } from "node:path";
import { mainCheckout } from "../../io/project/worktrees.ts";
import { masked } from "../../report/mask.ts";
import { projectOfSession, readStartFolder } from "../sessions/project.ts";
import type { Session } from "../sessions/session.ts";

/** Where clients and people keep a project's worktrees, inside it or beside it. */
const WORKTREES = /(?:[\\/]\.[\w-]{1,20}[\\/]|[\\/]?\.)worktrees[\\/]/;

/** Git cannot be asked about a folder that is gone, or is on another machine. */
function guessProject(start: string): string {
  const [around = ""] = start.split(WORKTREES, 1);
  return around && masked(around) !== "~" ? around : start;
}

/** Names each session's project, with a worktree under its main checkout. `only` is the project, if there is but one. */
export function projectNamer(only: string | undefined): (session: Session) => string {
  const own = only && mainCheckout(only);
  return (session) => {
    if (own) return own;
    const here = projectOfSession(session);
    return here ? mainCheckout(here) : guessProject(readStartFolder(session)) || dirname(session.path);
  };
}
