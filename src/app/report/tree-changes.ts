import type { FileChange } from "../../kernel/model/file-change.ts";
import type { WantedFinding } from "../../kernel/reproduction/reproduce.ts";
import { turnDiff, workingDiff } from "../review/turn-diff.ts";

const GIT_TIME_MS = 20_000;
const MAX_FILES = 20;

/** The changes of the last turn, and others not yet committed. Only to the files that the findings name, if all do. */
export function readTreeChanges(project: string, sessionId: string, findings: readonly WantedFinding[]): FileChange[] {
  const key = { project, sessionId, deadline: Date.now() + GIT_TIME_MS };
  const changes = [workingDiff(key), turnDiff(key)].flatMap((diff) => diff?.changes ?? []);
  const named = changes.filter((change) => findings.some(({ path }) => !path || path === change.path));
  return [...new Map(named.map((change) => [change.path, change])).values()].slice(0, MAX_FILES);
}
