import { roleOf } from "../changes/diff/roles.ts";
import type { ToolResult } from "../model/event.ts";
import type { DiffEntry, Run } from "../model/facts.ts";
import { isCheckKind } from "../model/review.ts";
import { isUnder, relativeTo, resolvePath } from "../text/paths.ts";
import type { Effect, ShellCall } from "./commands/effect.ts";
import { readCall } from "./commands/read-call.ts";
import { addFileEdit, findWrittenText, noteRead, recordChange } from "./edits.ts";
import { notePublishedText } from "./published-text.ts";
import { onFileRead, recordRun, watch } from "./runs.ts";
import { addUnreadable, type Evidence, type FoldOptions, type PendingCall, pushBounded, withWord } from "./state.ts";
import { noteShellWindow } from "./write-windows.ts";

const MAX_COMMANDS = 100;
const MAX_STASHES = 20;
const MAX_REWRITES = 30;
const MAY_REWRITE =
  /fmt\b|[fF]ormat|prettier|black|isort|pre-commit|rubocop|spotlessApply|stylua|cs-fixer|(?:--|:)(?:fix|write)|lint|\b(?:stash|checkout|switch|rebase|commit|touch)\b/;
const STARTS_BRANCH = /^git (?:switch -[cC]|checkout -[bB]) /;
const MAX_SHAS_LENGTH = 8000;

export function noteShas(evidence: Evidence, shas: readonly string[]): void {
  for (const sha of shas) evidence.shas = withWord(evidence.shas, sha, MAX_SHAS_LENGTH);
}

function blend(evidence: Evidence, command: string): void {
  Object.assign(evidence, { blendedBy: command, unseenWork: true });
}

/** Checks run between a stash and its pop were of the code without the work. */
function unstash(evidence: Evidence, command: string): void {
  const since = evidence.stashedAt;
  evidence.stashedAt = 0;
  if (since === 0) blend(evidence, command);
  if (since === 0 || evidence.touches.some(({ seq }) => seq > since)) return;
  pushBounded(evidence.stashes, { from: since, to: ++evidence.seq }, MAX_STASHES);
}

function moveTree(evidence: Evidence, { move, command, paths }: Extract<Effect, { type: "tree" }>): void {
  const seq = ++evidence.seq;
  const files = paths.map((path) => relativeTo(evidence.root, path));
  if (move === "stash") evidence.stashedAt = seq;
  else if (move === "unstash") unstash(evidence, command);
  else if (move === "merge") {
    evidence.unseenWork = true;
    // After a change of branch, a pull most often brings in the very work that was checked.
    const lastCheck = evidence.runs.findLast(({ kind }) => isCheckKind(kind))?.seq ?? 0;
    if (evidence.switchedAt > lastCheck) return;
    // So does a merge of what was edited, and then checked, in a worktree.
    const wasChecked = (path: string) =>
      evidence.touches.some((touch) => !touch.by && touch.seq < lastCheck && touch.path.endsWith(`/${path}`));
    for (const path of files.length > 0 ? files.filter((file) => !wasChecked(file)) : [""]) {
      addFileEdit(evidence, { seq, path, behaviour: true, isCode: true, created: false, size: 1, by: command });
    }
  } else {
    if (move === "switch") evidence.switchedAt = seq;
    // What the files hold now is not on record, so neither an old failure nor an old edit is sure to stand.
    addUnreadable(evidence, { source: "tree", text: command, kinds: [] });
    const undone = (fact: Run | DiffEntry) =>
      fact.type === "edit" && files.some((file) => isUnder(file, fact.change.path));
    evidence.unseenWork ||= move === "restore";
    evidence.timeline = evidence.timeline.filter((fact) => !undone(fact));
  }
}

const COPY = /^(?:cp|mv) (?:-\w{1,8} ){0,3}(\S{1,300}) (\S{1,300})$/;

/** It copies a file of code back to where an earlier command took it from, as after breaking it on purpose. */
function copiesBack({ commands, root }: Evidence, command: string): boolean {
  const there = COPY.exec(command);
  const isReverse = (back: RegExpExecArray | null) => back?.[1] === there?.[2] && back?.[2] === there?.[1];
  const isCode = there !== null && /^(?:source|test)$/.test(roleOf(relativeTo(root, there[2] ?? "")));
  return isCode && commands.some((earlier) => earlier.startsWith("cp ") && isReverse(COPY.exec(earlier)));
}

function applyEffect(evidence: Evidence, effect: Effect, options: FoldOptions): Run | undefined {
  switch (effect.type) {
    case "run":
      return recordRun(evidence, effect.run, options);
    case "write":
      recordChange(evidence, effect.change, "shell", options);
      break;
    case "read":
      noteRead(evidence, effect.path);
      onFileRead(evidence, effect.path, effect.text, options);
      break;
    case "lead":
      addUnreadable(evidence, {
        source: effect.source,
        text: effect.command,
        kinds: effect.kinds,
        outcome: effect.outcome,
      });
      evidence.unseenWork ||= effect.source === "limit";
      break;
    case "command":
      if (copiesBack(evidence, effect.command))
        moveTree(evidence, { type: "tree", move: "restore", command: effect.command, paths: [] });
      if (STARTS_BRANCH.test(effect.command)) evidence.branchedAt = ++evidence.seq;
      pushBounded(evidence.commands, effect.command, MAX_COMMANDS);
      evidence.unseenWork ||= effect.writes;
      break;
    case "tree":
      moveTree(evidence, effect);
      break;
    case "blend":
      blend(evidence, effect.command);
      break;
    case "shas":
      noteShas(evidence, effect.shas);
  }
  return undefined;
}

export function recordShell(
  evidence: Evidence,
  { command, dialect }: Pick<ShellCall, "command" | "dialect">,
  pending: PendingCall,
  result: ToolResult,
  options: FoldOptions,
): void {
  const { cwd, at, byUser } = pending;
  const { ending, output, truncated, task, savedTo, touched = [] } = result;
  const call: ShellCall = { command, dialect, cwd, ending, output, seen: task ? "none" : truncated ? "start" : "all" };
  const noteRewrite = (fixes: boolean) =>
    pushBounded(evidence.rewrites, { seq: ++evidence.seq, from: at, to: evidence.at, fixes }, MAX_REWRITES);
  if (MAY_REWRITE.test(command)) noteRewrite(false);
  const recorded = new Map(touched.map(({ path, hunks }) => [resolvePath(call.cwd, path), hunks]));
  const effects = readCall(call, options.taught, (path) => findWrittenText(evidence, path));
  const work = byUser && { timeline: [...evidence.timeline], commands: [...evidence.commands] };
  const runs = effects.flatMap((effect) => {
    if (effect.type === "fix") noteRewrite(true);
    if (byUser && effect.type === "run") return recordRun(evidence, { ...effect.run, byUser }, options);
    const hunks = effect.type === "write" ? recorded.get(effect.change.path) : undefined;
    const exact =
      effect.type === "write" && hunks?.length
        ? { ...effect, change: { ...effect.change, hunks, opaque: false } }
        : effect;
    return applyEffect(evidence, exact, options) ?? [];
  });
  // What the user typed is no part of the agent's work, even while that is open.
  if (work) Object.assign(evidence, work);
  else noteShellWindow(evidence, pending, call, effects, task);
  if (!byUser) notePublishedText(evidence, call, runs);
  const outputFile = savedTo && resolvePath(call.cwd, savedTo);
  if (task || (runs.length > 0 && (outputFile || runs.some(({ log }) => log)))) {
    watch(evidence, { call, task: task ?? (outputFile && result.id), outputFile, runs });
  }
}
