// What the model was shown of a command: its text, and its status when that was shown too.
import type { Ending } from "../../../kernel/model/event.ts";
import { isObject, listOf, objectOf, parseObject, textOf } from "../../../kernel/text/json.ts";
import { unescapeString } from "./script.ts";

export interface Printout {
  readonly output: string;
  readonly ending: Ending;
  /** The id by which a command that runs on is polled. */
  readonly process?: string;
}

const HEADER_START = /^(?:Command: |Chunk ID: |Exit code: |Wall time: )/;
const HEADER_END = "\nOutput:";
const EXITED = /^(?:Exit code:|Process exited with code) (-?\d{1,10})$/m;
const RUNNING = /^Process running with session ID (\d{1,10})$/m;
const ABORTED = /^(?:Wall time: [^\n]{1,40}\n)?aborted by user/;
const SANDBOX_DENIED = /^sandbox error: |^exec_command failed[\s\S]{0,4000}Sandbox\(Denied/;
const TIMED_OUT = 124;

export function readExitCode(code: number): Ending {
  if (code === 0) return "zero";
  return code === -1 || code === TIMED_OUT ? "cut" : "nonzero";
}

function parseHeaded(text: string): Printout | undefined {
  const end = HEADER_START.test(text) ? text.indexOf(HEADER_END) : -1;
  if (end === -1) return undefined;
  const [header, output] = [text.slice(0, end), text.slice(end + HEADER_END.length + 1)];
  const process = RUNNING.exec(header)?.[1];
  if (process) return { output, ending: "background", process };
  const code = EXITED.exec(header)?.[1];
  return { output, ending: code ? readExitCode(Number(code)) : "unknown" };
}

function parseFields(value: unknown): Printout | undefined {
  const { output, metadata, session_id, exit_code = objectOf(metadata).exit_code } = objectOf(value);
  if (typeof exit_code === "number") return { output: textOf(output), ending: readExitCode(exit_code) };
  if (typeof session_id !== "number") return undefined;
  return { output: textOf(output), ending: "background", process: String(session_id) };
}

/** The result of a tool that the model called directly. */
export function parseToolOutput(text: string): Printout {
  const printout = parseHeaded(text) ?? parseFields(text.startsWith("{") && parseObject(text));
  if (printout) return printout;
  if (ABORTED.test(text)) return { output: "", ending: "cut" };
  return { output: text, ending: SANDBOX_DENIED.test(text) ? "nonzero" : "refused" };
}

export const splitOutput = (output: unknown): string[] =>
  typeof output === "string" ? [output] : listOf(output).map((part) => textOf(objectOf(part).text));

const SCRIPT_HEADER = /^Script (completed|failed|terminated|running with cell ID (\S{1,40}))\n[^\n]{0,80}\nOutput:\n?/;

export interface ScriptOutput {
  readonly state: "completed" | "failed" | "cut" | "running";
  /** The id by which a script that runs on is waited for. */
  readonly cell?: string;
  /** One for each time that the script printed. */
  readonly texts: readonly string[];
}

export function parseScriptOutput([first = "", ...rest]: readonly string[]): ScriptOutput {
  const [header = "", word, cell] = SCRIPT_HEADER.exec(first) ?? [];
  const texts = first.length > header.length ? [first.slice(header.length), ...rest] : rest;
  if (cell) return { state: "running", cell, texts };
  if (word === "terminated" || ABORTED.test(first)) return { state: "cut", texts };
  return { state: word === "completed" ? word : "failed", texts };
}

const SCRIPT_PREFACE =
  /^(?:Script error:\n|(?:Warning: truncated output[^\n]{0,80}\n)?Total output lines: \d{1,10}\n\n)/;
const CUT_RESULT = /^\{\s{0,4}"chunk_id"[^{}]{0,300}?(?="output":)/;
const STATUS_LINE = /^\W{0,8}(exit|session)(?:[_ ]?(?:code|id))?\W{0,3}?(-?\d{1,10})\W{0,8}$/i;
const MAX_DEPTH = 4;

function parseJson(text: string): unknown {
  try {
    return /^["[{]/.test(text) ? JSON.parse(text) : undefined;
  } catch {
    return undefined;
  }
}

function findPrintouts(value: unknown, showsStatus: boolean, depth = 0): Printout[] {
  if (typeof value === "string") return [parseHeaded(value) ?? []].flat();
  const fields = isObject(value) && (showsStatus || "wall_time_seconds" in value) && parseFields(value);
  if (fields) return [fields];
  if (typeof value !== "object" || value === null || depth === MAX_DEPTH) return [];
  return Object.values(value).flatMap((each) => findPrintouts(each, showsStatus, depth + 1));
}

/** The client cuts the middle out of a long text, which can break the JSON in it. */
function parseCutJson(text: string): Printout | undefined {
  if (text.startsWith('"Exit code: ')) return parseHeaded(unescapeString(text.slice(1)));
  const [head] = CUT_RESULT.exec(text) ?? [];
  const fields = head && parseFields(parseObject(`${head}"output":""}`));
  return fields ? { ...fields, output: unescapeString(text.slice(head.length)) } : undefined;
}

function parseStatusLine(text: string): Printout | undefined {
  const [, word, number] = STATUS_LINE.exec(text) ?? [];
  if (!word) return undefined;
  if (word.toLowerCase() === "exit") return { output: "", ending: readExitCode(Number(number)) };
  return { output: "", ending: "background", process: number };
}

/** A command may itself print something like a status, so one is believed only if the script asks for it. */
export function parsePrinted(printed: string, showsStatus: boolean): Printout[] {
  const text = printed.replace(SCRIPT_PREFACE, "");
  const found = findPrintouts(parseJson(text) ?? text, showsStatus);
  if (found.length > 0) return found;
  const lastLine = text.lastIndexOf("\n") + 1;
  const status = showsStatus ? parseStatusLine(text.slice(lastLine)) : undefined;
  if (status) return [{ ...status, output: text.slice(0, lastLine) }];
  return [parseCutJson(text) ?? { output: text, ending: "unknown" }];
}
