// One PowerShell pipeline, as the POSIX pipeline that prints, writes and fails alike.
import { inlineShell } from "../inline.ts";
import { spend, take } from "../source.ts";
import { commandsIn, type Pipeline, type Redirect, runsProgram, type Simple, type Stage } from "../syntax.ts";
import { translateCmdlet } from "./cmdlets.ts";
import { COMPUTED, type Reader, readRedirects, readWord, skipBlanks, type Word } from "./words.ts";

const CALL = /&(?!&)|\.(?=[ \t])/y;
const PIPE = /(?:\n[ \t]{0,80})?\|(?!\|)/y;
const NEWLINE = /\n/y;
const OPEN_ENDED = /^(?:\+|-[a-z]{2,12})$|,$/;
const STARTS_EXPRESSION = /^(?:[[!,+-]|\d+(?:$|[.,+*/x-]))/;
const WRITES_A_FILE = /::(?:(?:Write|Append)All\w{1,5}|Delete|Move|Copy)\((?:(['"])([^'"\n]{1,300})\1|(\$\w{1,64}))?/i;
const EACH = /^(?:foreach-object|foreach|%)$/i;
const ONLY_PRINTS = /^\{\s{0,8}(?:Write-(?:Host|Output) )?"?\$_(?:\.ToString\(\))?"?\s{0,8}\}$/i;
/** What Windows adds to a program's name. Node's own launchers also come as scripts. */
const EXTENSION = /\.(?:exe|cmd|bat)$|(?<=\b(?:npm|npx|pnpm|yarn))\.ps1$/i;

interface Element {
  readonly stage: Stage;
  /** It does no more than hand what is piped into it to this redirect. */
  readonly sink?: Redirect;
}

export const builtin = (words: readonly string[], rest: Partial<Simple> = {}): Simple => ({
  type: "simple",
  words,
  redirects: [],
  substitutions: [],
  builtin: true,
  ...rest,
});

export function skipLines(reader: Reader): void {
  do skipBlanks(reader);
  while (take(reader, NEWLINE));
}

/** The scripts in these words that do more than work out a value. */
export const scriptsIn = (words: readonly Word[]) =>
  words
    .flatMap(({ scripts }) => scripts)
    .filter((body) =>
      commandsIn({ type: "braces", body, redirects: [] }).some(
        ({ builtin, words: [program], redirects }) =>
          !builtin || redirects.length > 0 || !/^(?:echo|ls)$/.test(program ?? ""),
      ),
    );

function readWords(reader: Reader): { words: Word[]; redirects: Redirect[] } {
  const [words, redirects]: [Word[], Redirect[]] = [[], []];
  for (;;) {
    spend(reader, "words");
    const last = words.at(-1);
    if (last && words[0]?.form !== "bare" && OPEN_ENDED.test(last.raw.slice(-16)) && isExpression(words))
      skipLines(reader);
    else skipBlanks(reader);
    const redirect = readRedirects(reader);
    const word = redirect ? undefined : readWord(reader);
    if (redirect) redirects.push(...redirect);
    else if (!word) return { words, redirects };
    // A list may have spaces after its commas.
    else if (last?.raw.endsWith(",")) words[words.length - 1] = joinWords(last, word);
    else if (word.raw !== "--%") words.push(word);
  }
}

const joinWords = (first: Word, next: Word): Word => ({
  ...first,
  text: first.text + next.text,
  raw: next.raw,
  scripts: [...first.scripts, ...next.scripts],
});

const isExpression = ([first, next]: readonly Word[]): boolean =>
  first !== undefined &&
  (first.form === "bare" ? STARTS_EXPRESSION.test(first.raw) : next?.form !== "bare" || /^\W/.test(next.raw));

function expressionOf(words: readonly Word[], redirects: Redirect[]): Stage {
  const [first] = words;
  const isAlone = words.length === 1 && first !== undefined;
  const [body] = scriptsIn(words);
  if (isAlone && body && first.form === "group" && first.text === COMPUTED) return { type: "braces", body, redirects };
  const rest = { redirects, substitutions: scriptsIn(words) };
  const written = WRITES_A_FILE.exec(words.map(({ raw }) => raw).join(" "));
  if (written) return builtin(["tee", written[2] ?? written[3]?.toLowerCase() ?? "$path"], rest);
  const isKnown = isAlone && (first.form === "string" || (first.form === "variable" && redirects.length === 0));
  return builtin(isKnown ? ["echo", first.text] : ["ls"], rest);
}

function commandOf(words: readonly Word[], redirects: Redirect[], reader: Reader): Element {
  const [name = "", ...args] = words.map(({ text }) => text);
  const block = words.find(({ form }) => form === "block");
  const body = block?.scripts[0] ?? [];
  if (block && EACH.test(name))
    return { stage: ONLY_PRINTS.test(block.raw) ? builtin(["cat"]) : { type: "loop", body, redirects } };
  // A block that is called succeeds whatever its programs do.
  if (block && (block === words[0] || /^(?:pwsh|powershell|measure-command|invoke-command)\b/i.test(name)))
    return { stage: { type: "loop", body, redirects } };
  const substitutions = scriptsIn(words);
  const cmdlet = translateCmdlet(words.map(({ form, text, raw }) => (form === "block" ? raw : text)));
  if (cmdlet) {
    const { sink } = cmdlet;
    const stage = builtin(cmdlet.words, { redirects: sink ? [sink, ...redirects] : redirects, substitutions });
    return { stage, sink: cmdlet.words.length === 1 && substitutions.length === 0 ? sink : undefined };
  }
  if (/^(?:exit|throw|return)$/i.test(name))
    return { stage: builtin(["exit", /^throw$/i.test(name) ? "1" : (args[0] ?? "0")], { substitutions }) };
  const program = (/^[\w.]{1,40}$/.test(name) && name !== "Rscript" ? name.toLowerCase() : name).replace(EXTENSION, "");
  const command: Simple = { type: "simple", words: [program, ...args], redirects, substitutions };
  return { stage: inlineShell(command, reader) ?? command };
}

function readElement(reader: Reader): Element | undefined {
  skipBlanks(reader);
  const call = take(reader, CALL);
  const { words, redirects } = readWords(reader);
  const [first] = words;
  if (!first) return undefined;
  spend(reader, "commands");
  if (call === "." && /activate\.ps1$/i.test(first.text)) return { stage: builtin([".", first.text]) };
  if (!call && (first.form !== "bare" || isExpression(words))) return { stage: expressionOf(words, redirects) };
  return commandOf(words, redirects, reader);
}

/** In PowerShell `2>&1` follows the output wherever that goes, in whichever order they are written. */
const withRedirect = (stage: Stage, redirect: Redirect): Stage => ({
  ...stage,
  redirects: [redirect, ...stage.redirects],
});

function addElement(stages: Stage[], { stage, sink }: Element): void {
  const [first, last] = [stages[0], stages.at(-1)];
  const isText = first === last && first?.type === "simple" && first.builtin && first.words[0] === "echo";
  const text = isText ? first.words[1] : undefined;
  // What a variable holds is not on record, and its name is no text of the file's.
  if (sink && text?.startsWith("$")) stages[0] = builtin(["cat"], { redirects: [sink] });
  else if (last && sink) stages[stages.length - 1] = withRedirect(last, sink);
  // A string that is piped into a program is its heredoc.
  else if (text !== undefined && !text.startsWith("$") && runsProgram(stage))
    stages[0] = withRedirect(stage, { stream: "text", target: text, append: false });
  else if (last && stage.type === "simple" && stage.words.join("") === "echo") stages.push(builtin(["cat"]));
  else stages.push(stage);
}

/** A program's failure survives any cmdlet, but for `Select-Object -First`, which may stop it before it has a status. */
function findDecider(stages: readonly Stage[]): Pipeline["statusFrom"] {
  const index = stages.findLastIndex(runsProgram);
  const isCut = stages.slice(index + 1).some((stage) => stage.type === "simple" && stage.words[0] === "head");
  // Of two programs, clients differ on whether the first one's failure counts.
  const isShared = stages.findIndex(runsProgram) !== index;
  return index !== -1 && (isCut || isShared) ? "none" : stages[index];
}

export function readPipeline(reader: Reader, after: Pipeline["after"]): Pipeline | undefined {
  const stages: Stage[] = [];
  for (let element = readElement(reader); element; element = readElement(reader)) {
    addElement(stages, element);
    if (!take(reader, PIPE)) break;
    skipLines(reader);
  }
  return stages.length > 0 ? { after, negated: false, stages, statusFrom: findDecider(stages) } : undefined;
}
