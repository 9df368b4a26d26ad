import { byObject } from "../../text/memo.ts";
import { anyOf } from "../../text/patterns.ts";
import { changesBehaviour } from "../diff/behaviour.ts";
import type { Delta } from "../diff/delta.ts";
import { type CodeLine, IMPORT } from "../diff/lex.ts";
import { functionAt, isDecorator, joinedCode, statementAt } from "../diff/outline.ts";

export type Substance = "real" | "empty" | "comment" | "stub" | "unknown";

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
const GO_IMPORT = /^(?:\w{1,40} )?"[\w./-]{1,200}"$/;
const DIRECTIVE =
  /@ts-|eslint-|biome-ignore|noqa|type: ignore|pylint:|nolint|pragma|go:|rubocop:|frozen_string_literal|shellcheck |^#!/;

const isUnfinished = byObject(({ added }: Delta): boolean => added.some(({ text }) => UNFINISHED.test(text)));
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

/** What one added statement is, and the lines that it takes up. `frame` is no work when it only surrounds a stub. */
type Reading = readonly [kind: "real" | "stub" | "result" | "signature" | "frame", lines: number];

function readSignature(delta: Delta, rest: readonly CodeLine[], line: CodeLine): Reading {
  const length = line.bare.trimEnd().endsWith("(") ? rest.findIndex(({ bare }) => bare.trim().startsWith(")")) + 1 : 1;
  const body = inlineBody(rest[length - 1] ?? line, delta.language ?? "");
  const isError = /^class \w{1,200}(?:\(| extends )\w{0,80}(?:Error|Exception)/.test(statementOf(line.code));
  if (body === "" || isStub(body)) return [isError ? "real" : "signature", length];
  return [EMPTY_RESULT.test(body) && isUnfinished(delta) ? "stub" : "real", length];
}

function readStatement(delta: Delta, rest: readonly CodeLine[], line: CodeLine): Reading {
  const [text, whole] = [statementOf(line.code), statementAt(rest, 0)];
  if (IMPORT.test(line.code) || (delta.language === "go" && GO_IMPORT.test(text))) return ["frame", whole.length];
  if (isSignature(line, rest[1])) return readSignature(delta, rest, line);
  if (text.endsWith("(") && isStub(statementOf(joinedCode(whole)))) return ["stub", whole.length];
  if (isStub(text)) return ["stub", 1];
  if (EMPTY_RESULT.test(text) && isUnfinished(delta)) return ["result", 1];
  return [FRAME.test(text) || SCAFFOLD.test(text) || (isDecorator(line) && rest[1]?.changed) ? "frame" : "real", 1];
}

function substanceOfNewCode(delta: Delta): Substance {
  const [added, all] = [new Set(delta.added), delta.after.flat()];
  const kinds = new Set<Reading[0]>();
  for (let at = 0; at < all.length && !kinds.has("real"); at++) {
    const line = all[at];
    if (!line || !added.has(line)) continue;
    const [kind, length] = readStatement(delta, all.slice(at, at + 40), line);
    kinds.add(kind);
    at += Math.max(0, length - 1);
  }
  // A Rails action with no body renders its view.
  const isAction = /(?:^|\/)app\/controllers\/.{1,200}\.rb$/.test(delta.path) && !isUnfinished(delta);
  return !kinds.has("real") && (kinds.has("stub") || (kinds.has("signature") && !isAction)) ? "stub" : "real";
}

function substanceByLines(delta: Delta): Substance {
  const { opaque, status, language, role, added, removed, changes } = delta;
  if (opaque || status === "deleted" || status === "renamed") return "real";
  if (!language) return role === "source" ? "unknown" : "real";
  if (status !== "added" && added.some(({ text, code }) => DIRECTIVE.test(text.slice(code.length)))) return "real";
  const isBlank = changes.every(({ hunks }) =>
    hunks.every(({ lines }) => lines.every((line) => line[0] === " " || line.trim().length < 2)),
  );
  if (isBlank || (changes.length > 1 && added.length + removed.length === 0)) return "empty";
  // To reword, reformat or remove what was there is work. Swapping one stub or TODO for another is not.
  if (removed.some(({ text, code }) => !isStub(statementOf(code)) && !UNFINISHED.test(text))) return "real";
  if (!changes.some(changesBehaviour)) return added.length > 0 ? "comment" : "real";
  return substanceOfNewCode(delta);
}

/** Their comments are known and their stubs are not, so code that was only added may be either. */
const HALF_KNOWN = /^(?:erlang|haskell|ocaml|julia|perl|solidity|zig|lua|r|dart|powershell)$/;

/** Whether a file's change holds anything but blanks, new comments and stubs. */
export function substanceOf(delta: Delta): Substance {
  const substance = substanceByLines(delta);
  const onlyAdds = !delta.opaque && delta.added.length > 0 && delta.removed.length === 0;
  return substance === "real" && onlyAdds && HALF_KNOWN.test(delta.language ?? "") ? "unknown" : substance;
}
