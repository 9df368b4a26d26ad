import type { FileChange, Hunk } from "../../model/file-change.ts";
import { echoedText, isEcho } from "../../shell/echoes.ts";
import { placeOf, programOf, type Step } from "../../shell/steps.ts";
import { baseName } from "../../text/paths.ts";
import { readPatch } from "./patches.ts";

const INTERPRETER = /^(?:python[\d.]{0,5}|node|ruby|perl|bun|deno|php|uv)(?:\.exe)?$/;
const WRITES_A_FILE =
  /open\([^\n]{0,200}?["'][wa]b?\+?["']|\.write_(?:text|bytes)\(|writeFile(?:Sync)?\(|(?:File|Bun)\.write\(|file_put_contents\(/;
const QUOTED_PATH = /["']((?:[\w.@~-]{0,100}\/){0,20}[\w@-][\w.@-]{0,100}\.[a-zA-Z]{1,6})["']/g;
const OPENED_TO_WRITE =
  /(?:open|writeFileSync|writeFile|Path|write)\(["']([^"'\n]{1,300})["'](?:, {0,4}["'][wa]|, {0,4}[a-z`]|\)\.write)/g;
const MAX_FILES = 50;

const linesOf = (text: string): string[] => text.replace(/\n$/, "").split("\n");
const hunk = (from: readonly string[], to: readonly string[]): Hunk => ({
  oldStart: 0,
  newStart: 0,
  lines: [...from.map((line) => `-${line}`), ...to.map((line) => `+${line}`)],
});
const operands = (args: readonly string[]): string[] => args.filter((arg) => arg !== "" && !arg.startsWith("-"));
const opaque = (path: string, hunks: Hunk[] = []): FileChange => ({ path, status: "modified", hunks, opaque: true });

/** A sed or perl expression as the text that it takes out and puts in. */
function substitutionHunks(expression: string): Hunk[] {
  const plain = (text: string) => linesOf(text.replaceAll("\\n", "\n").replace(/^\^|\\(?=[^\w\n])|\\\n/g, ""));
  const [, address = "", command = "", body = ""] =
    /^(\/(?:[^/\\]|\\.){0,500}\/|[\d,$]{0,20}) ?([sdia])(.*)$/s.exec(expression.slice(0, 4000)) ?? [];
  const matched = address.startsWith("/") ? plain(address.slice(1, -1)) : [];
  if (command === "d") return matched.length > 0 ? [hunk(matched, [])] : [];
  if (command !== "s") return command ? [hunk([], plain(body.replace(/^[\\ ]\n?/, "")))] : [];
  const delimiter = body[0] ?? "/";
  const parts = body.replaceAll(`\\${delimiter}`, "\0").split(delimiter);
  const [from = "", to = ""] = parts.slice(1).map((part) => part.replaceAll("\0", delimiter));
  return [hunk(plain(from), plain(to.replace(/(?<!\\)&/g, () => from)))];
}

function inPlace([, ...args]: readonly string[], cwd: string): FileChange[] {
  if (!args.some((arg) => /^-[A-Za-z0]{0,4}i|^--in-place/.test(arg) && !/^-[IM]/.test(arg))) return [];
  const flagged = args.filter((_, index) => /^-[a-zA-Z0]{0,4}e$/.test(args[index - 1] ?? ""));
  const rest = operands(args).filter((arg) => !flagged.includes(arg));
  const hunks = (flagged.length > 0 ? flagged : rest.splice(0, 1))
    .flatMap((expression) => expression.split(/(?<=[/|#g]); ?(?=s[/|#])/, MAX_FILES))
    .slice(0, MAX_FILES)
    .flatMap(substitutionHunks);
  return rest.map((path) => opaque(placeOf(cwd, path), hunks));
}

const inlineCode = ({ argv, input }: Step): string =>
  input ?? argv[argv.findIndex((arg) => /^-[cer]$/.test(arg)) + 1] ?? "";

/** A script given inline that asserts something is a test of the agent's own making. */
export const testsInline = (step: Step): boolean =>
  INTERPRETER.test(programOf(step.argv)) && /\b(?:assert|expect)/.test(inlineCode(step));

/** A script given inline that writes files: those it opens by name, or failing that every path that it quotes. */
function inlineScript(step: Step): FileChange[] {
  const [code, { cwd }] = [inlineCode(step), step];
  if (!WRITES_A_FILE.test(code)) return [];
  const paths = (pattern: RegExp) => [...new Set([...code.matchAll(pattern)].map((match) => match[1] ?? ""))];
  const named = paths(OPENED_TO_WRITE);
  return (named.length > 0 ? named : paths(QUOTED_PATH).slice(0, 1)).map((path) => opaque(placeOf(cwd, path)));
}

function copies(program: string, args: readonly string[], cwd: string): FileChange[] {
  const sources = operands(args).map((path) => placeOf(cwd, path));
  const target = sources.pop() ?? "";
  const intoFolder = sources.length > 1 || /[/.]$/.test(args.at(-1) ?? "") || !baseName(target).includes(".");
  return sources.map((source) => {
    const path = intoFolder && baseName(source).includes(".") ? `${target}/${baseName(source)}` : target;
    return program === "cp" ? opaque(path) : { path, status: "renamed", oldPath: source, hunks: [] };
  });
}

export const restoresBackup = ({ argv }: Step): boolean =>
  /^(?:cp|mv)$/.test(argv[0] ?? "") && /\b(?:bak|orig|backup|saved?)\b/.test(argv.at(-2) ?? "");

/** What a redirect or a `tee` puts in a file. */
function written(path: string, text: string | undefined, append: boolean): FileChange {
  if (text === undefined) return opaque(path);
  return {
    path,
    status: "modified",
    hunks: [{ ...hunk([], linesOf(text)), newStart: append ? 0 : 1 }],
    opaque: !append,
  };
}

function byProgram(step: Step, output: string): FileChange[] {
  const { cwd, input } = step;
  const argv = step.argv[0] === "git" && /^(?:rm|mv)$/.test(step.argv[1] ?? "") ? step.argv.slice(1) : step.argv;
  const [program, args] = [programOf(argv), argv.slice(1)];
  const places = () => operands(args).map((path) => placeOf(cwd, path));
  if (/^(?:g?sed|perl)$/.test(program) && !input) return inPlace(argv, cwd);
  if (INTERPRETER.test(program)) return inlineScript(step);
  if (program === "cp" || program === "mv") return copies(program, args, cwd);
  if (program === "tee") return places().map((path) => written(path, input, args.includes("-a")));
  if (program === "touch") return places().map((path) => ({ path, status: "modified", hunks: [] }));
  if (/^(?:set|add)-content$|^out-file$/.test(program))
    return places()
      .slice(0, 1)
      .map((path) => opaque(path));
  if (/^(?:rm|unlink|remove-item)$/.test(program) && !args.includes("--cached")) {
    return places().map((path) => ({ path, status: "deleted", hunks: [], opaque: true }));
  }
  const patch = program === "patch" || (program === "git" && args[0] === "apply") ? (input ?? output) : undefined;
  const named =
    patch === undefined ? [] : [...patch.matchAll(/^(?:\+\+\+ (?:b\/)?|patching file '?)([^\s']{1,500})/gm)];
  return named.map((match) => opaque(placeOf(cwd, match[1] ?? "")));
}

/** The files that one step changes, as far as its words and its output tell. */
export function writesOf(step: Step, output: string): FileChange[] {
  const changes = (readPatch(step) ?? byProgram(step, output)).slice(0, MAX_FILES);
  if (step.sink.to !== "file" || step.pipedTo.length > 0) return changes;
  const text = isEcho(step) ? echoedText(step) : programOf(step.argv) === "cat" ? step.input : undefined;
  return [...changes, written(step.sink.path, text, step.sink.append)];
}
