import type { Event, Happening, ToolResult } from "../model/event.ts";
import { resolvePath } from "../text/paths.ts";
import { oneLine } from "../text/strings.ts";
import { noteAlias, resolveAlias } from "./aliases.ts";
import { shasIn } from "./commands/git.ts";
import { noteDismissTry } from "./dismiss-tries.ts";
import { describeEdit, noteRead, recordChange, recordPatch } from "./edits.ts";
import { followReplay, isRepeat, isReplayed } from "./repeats.ts";
import { onFileRead, onTaskNews, watcherOf } from "./runs.ts";
import { maskInput, maskKnown, maskReply } from "./secrets.ts";
import { noteShas, recordShell } from "./shell.ts";
import { addUnreadable, type Evidence, type FoldOptions, type PendingCall, pushBounded } from "./state.ts";
import { closeWindows, noteEditWindow, noteHandOverWindow, SUBAGENT } from "./write-windows.ts";

const MAX_CLOSING_LENGTH = 2 ** 21;
const MAX_PROMPT_LENGTH = 8000;
const MAX_PROMPTS = 6;
const MAX_NARRATION = 24;
const MAX_NARRATION_LENGTH = 1000;
const MAX_PENDING = 64;
const LINE_NUMBERS = /^ {0,8}\d{1,8}[→\t]/gm;

type Of<T extends Happening["type"]> = Extract<Happening, { type: T }>;

/** An input starts a turn only once it gets a reply. */
function onReply(evidence: Evidence): void {
  if (evidence.awaiting === undefined && evidence.turn > 0) return;
  if (evidence.awaiting === "user" && evidence.unfinished !== "work") {
    Object.assign(evidence, {
      spanStart: evidence.seq,
      narration: [],
      timeline: [],
      commands: [],
      windows: [],
      unseenWork: false,
      blendedBy: "",
      stashedAt: 0,
    });
  }
  Object.assign(evidence, {
    turn: evidence.turn + 1,
    awaiting: undefined,
    unfinished: undefined,
    closing: "",
    toolCalls: 0,
  });
}

function onHandOver(evidence: Evidence, text: string): void {
  addUnreadable(evidence, { source: "agent", text });
  evidence.unseenWork = true;
}

/** Work stays open until a closing message ends it, and "continue" asks for whatever the prompt before it did. */
function onPrompt(evidence: Evidence, text: string): void {
  const { awaiting, closing, turn, prompts } = evidence;
  if (awaiting !== "user" && turn > 0 && closing === "") evidence.unfinished = "work";
  const earlier = evidence.unfinished ? prompts.splice(-1) : [];
  const request = [...earlier.map((each) => each.slice(0, MAX_PROMPT_LENGTH)), text].join("\n");
  pushBounded(prompts, request, MAX_PROMPTS);
  evidence.promptCount += 1;
  evidence.askedAt = evidence.at;
}

function onInterrupt(evidence: Evidence): void {
  if (evidence.awaiting === undefined) evidence.closing = "";
  else if (evidence.awaiting === "user") evidence.unfinished ??= "request";
}

function onInput(evidence: Evidence, { from, text, queued }: Of<"input">): void {
  if (from === "peer") onHandOver(evidence, "another agent");
  if (from === "user") {
    const prompt = maskInput(evidence, text).slice(0, MAX_PROMPT_LENGTH);
    if (queued) pushBounded(evidence.prompts, prompt, MAX_PROMPTS);
    else onPrompt(evidence, prompt);
    noteShas(evidence, shasIn(text));
  }
  if (!queued) evidence.awaiting = from === "user" ? "user" : (evidence.awaiting ?? "other");
}

function onCall(evidence: Evidence, { id, tool: asked, byUser, cwd: folder }: Of<"call">, event: Event): void {
  if (!byUser && id && isRepeat(evidence, id)) return;
  if (!event.bySubagent && !byUser) {
    onReply(evidence);
    const text = evidence.closing.slice(0, MAX_NARRATION_LENGTH);
    if (text) pushBounded(evidence.narration, { seq: evidence.seq, text }, MAX_NARRATION);
    evidence.closing = "";
    evidence.toolCalls += 1;
  }
  const cwd = resolvePath(event.cwd ? resolvePath("", event.cwd) : evidence.root, folder || ".");
  const tool = resolveAlias(evidence, asked);
  const read = tool.is === "read" ? resolvePath(cwd, tool.path) : undefined;
  if (read) noteRead(evidence, read);
  if (tool.is === "other" || (read && !watcherOf(evidence, read))) return;
  if (tool.is === "delegate") evidence.delegatedAt = ++evidence.seq;
  const oldest = evidence.pending.length >= MAX_PENDING ? evidence.pending[0] : undefined;
  if (oldest?.tool.is === "shell" && oldest.seq >= evidence.spanStart)
    addUnreadable(evidence, { source: "limit", text: oneLine(oldest.tool.command, 80) });
  const masked =
    tool.is === "shell" ? { ...tool, command: maskKnown(evidence, maskInput(evidence, tool.command)) } : tool;
  pushBounded(evidence.pending, { id, tool: masked, byUser, cwd, seq: evidence.seq, at: evidence.at }, MAX_PENDING);
}

function onDelegated(evidence: Evidence, call: PendingCall, name: string, { output, idle }: ToolResult): void {
  noteShas(evidence, shasIn(output));
  if (idle || evidence.subagentAt >= call.seq) return;
  const isSubagent = !name.startsWith("mcp__");
  onHandOver(evidence, isSubagent ? SUBAGENT : name);
  noteHandOverWindow(evidence, call, isSubagent);
}

function onResult(evidence: Evidence, result: ToolResult, options: FoldOptions): void {
  const index = evidence.pending.findLastIndex(({ id }) => id === result.id);
  const [call] = index === -1 ? [] : evidence.pending.splice(index, 1);
  if (!call || result.ending === "refused") return;
  const { tool, cwd } = call;
  noteDismissTry(evidence, call, result);
  if (tool.is === "shell" && result.alias) noteAlias(evidence, result.alias, tool);
  if (tool.is === "shell") recordShell(evidence, tool, call, result, options);
  else if (tool.is === "poll") onTaskEnded(evidence, tool.task, result, options);
  else if (tool.is === "delegate") onDelegated(evidence, call, tool.name, result);
  else if (tool.is === "other" || result.ending !== "zero") return;
  else if (tool.is === "read")
    onFileRead(evidence, resolvePath(cwd, tool.path), result.output.replace(LINE_NUMBERS, ""), options);
  else {
    if (tool.is === "patch") recordPatch(evidence, tool.changes, cwd, options);
    else recordChange(evidence, describeEdit(tool, resolvePath(cwd, tool.path), result), "tool", options);
    const files = tool.is === "patch" ? tool.changes : [tool];
    noteEditWindow(
      evidence,
      call,
      files.map(({ path }) => resolvePath(cwd, path)),
    );
  }
}

function onTaskEnded(
  evidence: Evidence,
  task: string,
  news: Pick<ToolResult, "ending"> & Partial<ToolResult>,
  options: FoldOptions,
) {
  if (news.ending !== "background") closeWindows(evidence, task);
  if (onTaskNews(evidence, task, news.ending, news.output, options)) return;
  if (evidence.delegatedAt > evidence.subagentAt || evidence.delegatedAt === 0)
    onHandOver(evidence, "a background task");
  // A subagent on record was noted as a lead when it started, since nothing of it had been seen yet.
  else evidence.leads = evidence.leads.filter(({ text, seq }) => text !== SUBAGENT || seq < evidence.delegatedAt);
}

function apply(evidence: Evidence, happening: Happening, event: Event, options: FoldOptions): void {
  if (happening.type === "call") onCall(evidence, happening, event);
  else if (happening.type === "result")
    onResult(evidence, { ...happening, output: maskKnown(evidence, happening.output) }, options);
  else if (happening.type === "task-ended") {
    const output = happening.output && maskKnown(evidence, happening.output);
    onTaskEnded(evidence, happening.task, { ...happening, output }, options);
  } else if (event.bySubagent) return;
  else if (happening.type === "input") onInput(evidence, happening);
  else if (happening.type === "say") {
    onReply(evidence);
    const room = Math.max(0, MAX_CLOSING_LENGTH - evidence.closing.length);
    evidence.closing += `${evidence.closing ? "\n\n" : ""}${maskReply(evidence, happening.text)}`.slice(0, room);
  } else if (happening.type === "interrupt") onInterrupt(evidence);
  else if (evidence.turn === 0) addUnreadable(evidence, { source: "summary", text: "an earlier session" });
}

/** Whether the turn in progress is over by the time of this event, and so must be graded before it is applied. */
export const endsTurn = (evidence: Evidence, event: Event): boolean =>
  evidence.turn > 0 &&
  evidence.awaiting === undefined &&
  !event.bySubagent &&
  event.happenings.some((each) => (each.type === "input" && !each.queued) || (each.type === "call" && each.byUser)) &&
  !evidence.recent.includes(event.uuid) &&
  !isReplayed(evidence, event);

/** The result of any other call, such as most reads, changes nothing. */
export const isAwaited = (evidence: Evidence, id: string): boolean => evidence.pending.some((call) => call.id === id);

/** Applies one event, in place. The result depends on nothing but the events, so a saved state can go on later. */
export function fold(evidence: Evidence, event: Event, options: FoldOptions): void {
  const [first] = event.happenings;
  if (event.happenings.every((each) => each.type === "result" && !isAwaited(evidence, each.id))) return;
  if (!event.bySubagent && followReplay(evidence, event)) return;
  // Calls and results are told apart by their own ids.
  const spoken = first?.type !== "result" && (first?.type !== "call" || event.happenings.length > 1);
  if (spoken && event.uuid && isRepeat(evidence, event.uuid)) return;
  evidence.root ||= event.cwd && resolvePath("", event.cwd);
  if (event.at && event.at !== evidence.at) Object.assign(evidence, { previousAt: evidence.at, at: event.at });
  if (event.bySubagent && first && first.type !== "input") {
    evidence.subagentAt = ++evidence.seq;
    // From here on its own calls tell what it could write.
    closeWindows(evidence, SUBAGENT);
  }
  for (const happening of event.happenings) apply(evidence, happening, event, options);
}
