// A reproduction's rows: a session in no host's format, one call with its result a row, short enough to read.
import type { Ending, Event, Happening, Tool } from "../model/event.ts";
import type { FileChange, Hunk } from "../model/file-change.ts";
import type { Dialect } from "../shell/syntax.ts";
import { type JsonObject, textOf } from "../text/json.ts";

/** Where every reproduction takes place. */
export const PROJECT_FOLDER = "/project";

const CHOICES = {
  is: ["input", "say", "run", "edit", "read", "poll", "task-ended", "delegate", "other", "interrupt", "summary"],
  from: ["user", "wake-up", "hook", "peer"],
  ending: ["zero", "nonzero", "unknown", "cut", "background", "refused"] satisfies Ending[],
  status: ["added", "modified", "deleted", "renamed"] satisfies FileChange["status"][],
  dialect: ["posix", "powershell", "powershell-last-program"] satisfies Dialect[],
} as const;
const SWITCHES = ["bySubagent", "byUser", "queued", "truncated", "opaque", "idle"] as const;
export const TEXTS = ["text", "command", "cwd", "path", "oldPath", "diff", "output", "task", "savedTo"] as const;

export type TextField = (typeof TEXTS)[number];

type Choices = { readonly [Key in keyof typeof CHOICES]: (typeof CHOICES)[Key][number] };

/** A field that is left out has its commonest value. In `diff`, a line such as "@@ 10 12" starts a hunk. */
export type ReplayStep = Pick<Choices, "is"> &
  Partial<Choices & Record<(typeof SWITCHES)[number], boolean> & Record<TextField, string>>;

/** Nothing for a row that is no step. Fields of the wrong type, and empty ones, are dropped. */
export function readStep(row: JsonObject): ReplayStep | undefined {
  const chosen = Object.entries(CHOICES).filter(([key, values]) => values.some((value) => value === row[key]));
  const keys = [
    ...chosen.map(([key]) => key),
    ...TEXTS.filter((key) => textOf(row[key])),
    ...SWITCHES.filter((key) => row[key] === true),
  ];
  return keys[0] === "is" ? (Object.fromEntries(keys.map((key) => [key, row[key]])) as ReplayStep) : undefined;
}

export const mapTexts = (step: ReplayStep, change: (text: string, field: TextField) => string): ReplayStep => ({
  ...step,
  ...Object.fromEntries(TEXTS.flatMap((field) => (step[field] ? [[field, change(step[field], field)]] : []))),
});

const writeHunks = (hunks: readonly Hunk[]): string =>
  hunks.flatMap(({ oldStart, newStart, lines }) => [`@@ ${oldStart} ${newStart}`, ...lines]).join("\n");

export const writeChange = ({ path, oldPath, status, opaque, hunks }: FileChange): ReplayStep => ({
  is: "edit",
  path,
  oldPath,
  status: status === "modified" ? undefined : status,
  opaque,
  diff: writeHunks(hunks),
});

function readHunks(diff: string): Hunk[] {
  const hunks = [{ oldStart: 0, newStart: 0, lines: [] as string[] }];
  for (const line of diff.split("\n")) {
    const [, oldStart, newStart] = /^@@ (\d{1,9}) (\d{1,9})$/.exec(line) ?? [];
    if (oldStart) hunks.push({ oldStart: Number(oldStart), newStart: Number(newStart), lines: [] });
    else if (/^[ +-]/.test(line)) hunks.at(-1)?.lines.push(line);
  }
  return hunks.filter(({ lines }) => lines.length > 0);
}

function findTool(step: ReplayStep): Tool {
  const { is, command = "", dialect = "posix", path = "", oldPath, status = "modified", opaque } = step;
  if (is === "run") return { is: "shell", command, dialect };
  if (is === "edit")
    return { is: "patch", changes: [{ path, oldPath, status, opaque, hunks: readHunks(step.diff ?? "") }] };
  if (is === "read") return { is, path };
  if (is === "poll") return { is, task: step.task ?? "" };
  return is === "delegate" ? { is, name: step.text ?? "" } : { is: "other" };
}

function listHappenings(step: ReplayStep, id: string): Happening[] {
  const { is, text = "", ending = "zero", output, task, savedTo, truncated = false, idle } = step;
  if (is === "input") return [{ type: is, from: step.from ?? "user", text, queued: step.queued }];
  if (is === "say") return [{ type: is, text }];
  if (is === "task-ended") return [{ type: is, task: task ?? "", ending, output }];
  if (is === "interrupt" || is === "summary") return [{ type: is }];
  return [
    { type: "call", id, tool: findTool(step), byUser: step.byUser, cwd: step.cwd },
    { type: "result", id, ending, output: output ?? "", truncated, task, savedTo, idle },
  ];
}

/** Steps are a second apart, since the real times would tell when someone works. */
export const toEvent = (step: ReplayStep, index: number): Event => ({
  uuid: "",
  at: (index + 1) * 1000,
  cwd: PROJECT_FOLDER,
  bySubagent: step.bySubagent === true,
  happenings: listHappenings(step, `step ${index}`),
});
