import { escaped, printable } from "../kernel/text/strings.ts";
import { COLOUR, type Paint, PLAIN, printableInColour } from "../report/paint.ts";

type Lines = string | readonly string[];

const coloured = !process.env.NO_COLOR && process.env.TERM !== "dumb" && process.stdout.isTTY === true;

export const paint: Paint = coloured ? COLOUR : PLAIN;

// JSON.stringify leaves these raw, and a terminal would act on them.
const RAW_CONTROLS = /[\x7f-\x9f\u202a-\u202e\u2066-\u2069]/g;

const textOf = (lines: Lines): string => `${typeof lines === "string" ? lines : lines.join("\n")}\n`;

function write(stream: NodeJS.WriteStream, text: string): void {
  if (stream.listenerCount("error") === 0) stream.on("error", onWriteError);
  if (!stream.destroyed) stream.write(text);
}

// A reader that has seen enough, such as `head`, is no fault. A full disk is, or a cut report would pass for whole.
function onWriteError(this: NodeJS.WriteStream, error: NodeJS.ErrnoException): void {
  if (error.code === "EPIPE") return;
  process.once("exit", () => {
    process.exitCode = 2;
  });
  if (this === process.stdout) warn(`smelltest: could not write the output: ${error.message}`);
}

/** Removes every escape code and control character but the colours of `paint`. */
export function print(lines: Lines): void {
  if (typeof lines !== "string" && lines.length === 0) return;
  write(process.stdout, (coloured ? printableInColour : printable)(textOf(lines)));
}

export function printJson(value: unknown): void {
  write(process.stdout, `${JSON.stringify(value, null, 2).replace(RAW_CONTROLS, escaped)}\n`);
}

export function printJsonLines(lines: readonly string[]): void {
  write(process.stdout, textOf(lines).replace(RAW_CONTROLS, escaped));
}

export const warn = (lines: Lines): void => write(process.stderr, printable(textOf(lines)));
