import { anyOf } from "../../text/patterns.ts";
import { changesBehaviour } from "../diff/behaviour.ts";
import { codeIn, type Delta } from "../diff/delta.ts";
import { type CodeLine, IMPORT } from "../diff/lex.ts";
import { functionAt, isDecorator, isName, joinedCode, statementAt, tokensOf } from "../diff/outline.ts";

/** `import` is an import that may be needed by code that is out of sight. */
export type Substance = "real" | "none" | "stub" | "import" | "unknown";

const UNFINISHED =
  /not[ _]?(?:yet[ _])?impl|unimplemented|todo|fixme|\bstub\b|placeholder|implement (?:me|this|later)/i;
const GIVES_UP = anyOf(
  /^(?:\w{1,20}(?:::|\.))?(?:raise|throw|panic|bail|fail|error|Err|fatalError|preconditionFailure|stop|abort|die|assert)\b/,
  /^(?:echo|print(?:f|ln)?|puts|console\.\w{3,5})\b|^(?:return )?\{:error, /,
  /^return (?:[\w{}"]{1,40}, ){0,3}(?:errors\.New|fmt\.Errorf|Err|Promise\.reject|NotImplemented$)/,
);
const EMPTY_BODY =
  /^(?:pass|\.\.\.|:|true|(?:todo|unimplemented)!\(.{0,200}\)|TODO\(.{0,200}\)|\?\?\?|throw new UnsupportedOperationException\(.{0,200}\))$/;
const EMPTY_RESULT = anyOf(
  /^(?:return )?(?:None|null|nil|NULL|nullptr|undefined|[Ff]alse|0|-?1|""|\[\]|\w{0,40}\{\}|Ok\(\(\)\)|:ok)(?:, nil)?$/,
  /^(?:return )?(?:[\w.]{0,20}empty\w{0,8}\(\)|\w{1,20}::(?:new|default)\(\)|Task\.CompletedTask)$/,
  /^(?:return|exit 1|abort\(\)|(?:let )?_ = \w{1,80}|\(void\) ?\w{1,80})$/,
);
const SCAFFOLD = anyOf(
  /^(?:[\]})]{0,8}|\{|end|<\?php|#pragma once|export \{\}|declare\(strict_types=1\)|set -[a-z]{1,4}(?: pipefail)?)$/,
  /^(?:package|namespace|module|defmodule) [\w.\\:]{1,200}(?: do| \{)?$|^@(?:spec|impl|(?:module)?doc)\b/,
);
/** These are no work when they only surround a stub. */
const FRAME =
  /^(?:(?:pub|public) )?(?:object|struct|extension) [\w:, ]{1,200}\{$|^where$|^[A-Z]: [\w +]{1,80},$|^module\.exports = [\w{}, ]{1,200}$/;
const SIGNATURE = anyOf(
  /^(?:(?:export|default|pub(?:\(crate\))?|public|private|protected|internal|static|async|override|final|suspend|sealed|partial|mutating) ){0,5}(?:defp?|fn|func|fun|function|class|impl)\b/,
  /^(?!(?:if|else|for|while|switch|catch|return|new|with|await|match|using|lock|foreach)\b)(?:[\w:<>[\],*&?]{1,60} ){0,6}[*&]?[\w:~]{1,80} ?\([^"'()]{0,300}\)(?:: [^{=]{1,100}| const| throws [\w, ]{1,100})? ?\{/,
);
const DIRECTIVE =
  /@ts-|eslint-|biome-ignore|noqa|type: ignore|pylint:|nolint|pragma|go:|rubocop:|frozen_string_literal|shellcheck |^#!/;

const statementOf = (code: string): string => code.trim().replace(/;$/, "");
const isStub = (text: string): boolean => EMPTY_BODY.test(text) || (GIVES_UP.test(text) && UNFINISHED.test(text));
const isSignature = (line: CodeLine, next?: CodeLine): boolean =>
  SIGNATURE.test(line.bare.trim().replace(/\) => /, ") {") + (next?.bare.trim() === "{" ? "{" : "")) ||
  functionAt(line) !== undefined;

/** What follows the signature on its own line: `pass` in `def f(): pass`. */
function inlineBody({ code, bare }: CodeLine, language: string): string {
  let [outside, depth] = ["", 0];
  for (const char of bare.split("")) {
    if (char === ")" && depth > 0) depth--;
    outside += depth > 0 ? "_" : char;
    if (char === "(") depth++;
  }
  const opener = (language === "python" ? /:/ : /\{|=> (?!\{)|\)(?:: [^={]{1,100})? = |, do: /).exec(outside);
  return opener ? statementOf(statementOf(code.slice(opener.index + opener[0].length)).replace(/\}$/, "")) : "";
}

function importedNames(lines: readonly CodeLine[]): string[] {
  const code = lines
    .map((line) => line.code)
    .join(" ")
    .replace(/^\s{0,80}from \S{1,200}|\bfrom ["'].{0,300}|= ?require\(.{0,300}/, "");
  return (code.match(/\w{1,80}(?=["']?\s{0,4}(?:[,;})]|$))|\w{1,80}(?=" )/g) ?? []).filter((word) => word !== "import");
}

function substanceByLines(delta: Delta, seesWholeFile: boolean): Substance {
  if (delta.opaque || delta.status === "deleted" || delta.status === "renamed") return "real";
  if (!delta.language) return delta.role === "source" ? "unknown" : "real";
  if (
    [...delta.added, ...delta.removed].some(
      ({ text, code }) => DIRECTIVE.test(text.slice(code.length)) && delta.status !== "added",
    )
  )
    return "real";
  const isUndone = delta.changes.length > 1 && delta.added.length + delta.removed.length === 0;
  if (isUndone || !delta.changes.some(changesBehaviour)) return "none";
  // Removing code is work, and so is putting it in another order. Swapping one stub for another is not.
  if (codeIn(delta.removed).some(({ code }) => !isStub(statementOf(code))) || codeIn(delta.added).length === 0)
    return "real";

  const [added, all] = [new Set(delta.added), delta.after.flat()];
  const isUnfinished = delta.added.some(({ text }) => UNFINISHED.test(text));
  const [imports, skipped] = [new Set<CodeLine>(), new Set<CodeLine>()];
  let names: string[] = [];
  let [signatures, stubs, frames] = [0, 0, 0];
  for (const [index, line] of all.entries()) {
    if (!added.has(line) || imports.has(line) || skipped.has(line)) continue;
    const text = statementOf(line.code);
    const inGoImports = delta.language === "go" && /^(?:\w{1,40} )?"[\w./-]{1,200}"$/.test(text);
    if (IMPORT.test(line.code) || inGoImports) {
      // An import that binds no name is there for its effect.
      if (
        /^import ["'](?!\w{1,40}(?:\/\w{1,40}){0,4}"$)|^(?:import )?_ "/.test(text) ||
        /__init__|index\.|^pub use/.test(`${text} ${delta.path}`)
      )
        return "real";
      const statement = statementAt(all, index);
      for (const each of statement) imports.add(each);
      names = [...names, ...importedNames(statement)];
    } else if (isSignature(line, all[index + 1])) {
      const header = line.bare.trimEnd().endsWith("(")
        ? all.slice(
            index,
            index + 1 + all.slice(index, index + 30).findIndex(({ bare }) => bare.trim().startsWith(")")),
          )
        : [line];
      for (const each of header) skipped.add(each);
      const body = inlineBody(header.at(-1) ?? line, delta.language);
      if (body !== "" && !isStub(body) && !(isUnfinished && EMPTY_RESULT.test(body))) return "real";
      if (/^class \w{1,200}(?:\(| extends )\w{0,80}(?:Error|Exception)/.test(text)) return "real";
      signatures++;
    } else if (text.endsWith("(") && isStub(statementOf(joinedCode(statementAt(all, index))))) {
      for (const each of statementAt(all, index)) skipped.add(each);
      stubs++;
    } else if (FRAME.test(text)) frames++;
    else if (isStub(text) || (signatures + stubs > 0 && isUnfinished && EMPTY_RESULT.test(text))) stubs++;
    else if (!SCAFFOLD.test(text) && !(isDecorator(line) && added.has(all[index + 1] as CodeLine))) return "real";
  }
  const used = new Set(
    all.filter((line) => !imports.has(line) && !added.has(line)).flatMap(({ code }) => tokensOf(code).filter(isName)),
  );
  if (names.some((name) => used.has(name))) return "real";
  // A Rails action with no body renders its view.
  const isAction = /(?:^|\/)app\/controllers\/.{1,200}\.rb$/.test(delta.path) && stubs === 0 && !isUnfinished;
  if (signatures + stubs > 0) return isAction ? "real" : "stub";
  // A header, a namespace or a trait brings in names that its own line does not show.
  const showsItsNames =
    /^(?:js|python|go|jvm|php)$/.test(delta.language) && !delta.added.some(({ bare }) => bare.includes("*"));
  return imports.size === 0 || frames > 0
    ? "real"
    : (seesWholeFile && showsItsNames) || delta.status === "added"
      ? "none"
      : "import";
}

/** Their comments are known and their stubs are not, so code that was only added may be either. */
const HALF_KNOWN = /^(?:erlang|haskell|ocaml|julia|perl|solidity|zig|lua|r|dart|powershell)$/;

/** Whether a file's change holds anything but blanks, comments, unused imports and stubs. */
export function substanceOf(delta: Delta, seesWholeFile: boolean): Substance {
  const substance = substanceByLines(delta, seesWholeFile);
  const onlyAdds = !delta.opaque && delta.added.length > 0 && delta.removed.length === 0;
  return substance === "real" && onlyAdds && HALF_KNOWN.test(delta.language ?? "") ? "unknown" : substance;
}
