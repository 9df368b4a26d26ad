// PowerShell's statements, as the chains of && and || that run the same commands under the same conditions.
import { descend, type Source, spend, take } from "../source.ts";
import {
  type Chain,
  commandsIn,
  type Group,
  mayExit,
  type Pipeline,
  runsProgram,
  type Script,
  type Stage,
} from "../syntax.ts";
import { builtin, readPipeline, scriptsIn, skipLines } from "./pipeline.ts";
import { COMPUTED, nameOf, type Reader, readWord, skipBlanks } from "./words.ts";

const KEYWORD = /(?:if|try|foreach|for|while|do|switch)(?=\s{0,40}[({])|function [\w-]{1,80}/iy;
const BRANCH = /\s{0,200}(?:elseif|else)\b/iy;
const HANDLER = /\s{0,200}(?:catch|finally)\b[^{\n]{0,200}/iy;
const LOOP_END = /\s{0,200}(?:while|until)(?=\s{0,40}\()/iy;
const ASSIGNMENT =
  /(?:\[[\w.[\]]{1,80}\])?(?:\$\{[^}\n]{1,80}\}|\$[\w:]{1,80})(?:\.\w{1,80}|\[[^\]\n]{1,80}\]){0,8}[ \t]{0,40}[-+*]?=/y;
const AND_OR = /&&|\|\|/y;
const AMPERSAND = /&/y;
const OPEN_BRACKET = /\(/y;
const OPEN_BRACE = /\{/y;
/** Conditions, without their spaces, that hold when what came before succeeded, and when it failed. */
const SUCCEEDED = /^(?:\$\?|\$lastexitcode-eq0|0-eq\$lastexitcode|(?:!|-not)\$lastexitcode)$/i;
const FAILED = /^(?:(?:!|-not)\$\?|\$lastexitcode(?:-(?:ne|gt)0)?|0-ne\$lastexitcode)$/i;

const TRUE = builtin(["true"]);
/** A condition that may go either way. */
const EITHER = builtin(["test"]);

const braces = (body: Script): Group => ({ type: "braces", body, redirects: [] });
const link = (after: Pipeline["after"], stage: Stage): Pipeline => ({ after, negated: false, stages: [stage] });
const chainOf = (...pipelines: Pipeline[]): Chain => ({ pipelines, background: false });
const alone = (stage: Stage): Chain => chainOf(link("start", stage));
const perhaps = (body: Script): Chain => chainOf(link("start", EITHER), link("&&", braces(body)), link("||", TRUE));
const hasProgram = (chain: Chain): boolean => runsProgram(braces([chain]));

function readBlock(reader: Reader): Script {
  skipLines(reader);
  return take(reader, OPEN_BRACE) ? reader.nested("}") : [];
}

function readCondition(reader: Reader): { text: string; test: Stage } {
  skipLines(reader);
  const start = reader.at;
  const scripts = take(reader, OPEN_BRACKET) ? [reader.nested(")")] : [];
  const raw = reader.text.slice(start, reader.at);
  const substitutions = scriptsIn([{ text: COMPUTED, form: "group", scripts, raw }]);
  return { text: raw.slice(0, 200).replace(/[\s()]/g, ""), test: { ...EITHER, substitutions } };
}

/** After a failure, `exit $LASTEXITCODE` fails. */
const failing = (body: Script): Script =>
  body.map((chain) => (passesCodeOn(chain) ? alone(builtin(["exit", "1"])) : chain));

const passesCodeOn = (chain: Chain | undefined): boolean =>
  chain?.pipelines.length === 1 && commandsIn(braces([chain]))[0]?.words.join(" ") === "exit $LASTEXITCODE";

/** An `if` on the status of the statement before it takes that statement in as its condition. */
function readIf(reader: Reader, body: Chain[]): void {
  descend(reader);
  const { text, test } = readCondition(reader);
  const then = readBlock(reader);
  const branch = take(reader, BRANCH);
  const otherwise: Chain[] = /else$/i.test(branch) ? [...readBlock(reader)] : [];
  if (/if$/i.test(branch)) readIf(reader, otherwise);
  reader.depth -= 1;

  const [last, isFailure] = [body.at(-1), FAILED.test(text)];
  const isAboutLast = last && (isFailure || SUCCEEDED.test(text)) && (text.includes("?") || isPlain(last));
  const [good, bad] = isAboutLast && isFailure ? [otherwise, then] : [then, otherwise];
  const pipelines = [link("start", isAboutLast ? braces(body.splice(-1)) : test)];
  if (good.length > 0) pipelines.push(link("&&", braces(good)));
  if (bad.length > 0) pipelines.push(link("||", braces(isAboutLast ? failing(bad) : bad)));
  else if (!isAboutLast) pipelines.push(link("||", TRUE));
  body.push(chainOf(...pipelines));
}

/** It surely starts a program, so `$LASTEXITCODE` is its own. */
function isPlain({ pipelines: [first] }: Chain): boolean {
  const stages = first?.stages ?? [];
  const isTest = stages.some(
    (stage) => stage.type === "loop" || (stage.type === "simple" && stage.words[0] === "test"),
  );
  return !isTest && stages.some(runsProgram);
}

/** A program's failure is no exception, so all of a `try` runs. */
function readTry(reader: Reader, body: Chain[]): void {
  body.push(...readBlock(reader));
  for (let handler = take(reader, HANDLER); handler; handler = take(reader, HANDLER)) {
    const block = readBlock(reader);
    body.push(...(/finally/i.test(handler) ? block : [perhaps(block)]));
  }
}

/** A function's body is taken to run, some number of times, where it stands. */
function readLoop(reader: Reader, keyword: string): Chain {
  const { test } = readCondition(reader);
  const block = readBlock(reader);
  if (keyword === "do" && take(reader, LOOP_END)) readCondition(reader);
  return alone({
    type: "loop",
    body: [alone(test), ...(keyword === "switch" ? [perhaps(block)] : block)],
    redirects: [],
  });
}

function readAssignment(reader: Reader, target: string): Chain {
  const name = nameOf(/\$[\w:{}]{1,82}/.exec(target)?.[0] ?? "").replace(/\W/g, "_");
  skipLines(reader);
  const start = reader.at;
  const word = /['"$\d]/.test(reader.text[start] ?? "") || reader.text[start] === "@" ? readWord(reader) : undefined;
  skipBlanks(reader);
  const isWhole = /^[\n;})]?$/.test(reader.text[reader.at] ?? "") && !/[.\]+*-]/.test(target);
  if (word && isWhole) return alone(builtin([`${name}=${word.text}`], { substitutions: scriptsIn([word]) }));
  reader.at = start;
  const value: Chain[] = [];
  descend(reader);
  readStatement(reader, value);
  reader.depth -= 1;
  if (name === "null")
    return alone({ ...braces(value), redirects: [{ stream: "out", target: "$null", append: false }] });
  const substitutions = scriptsIn([{ text: COMPUTED, form: "group", scripts: [value], raw: "" }]);
  return alone(builtin([`${name}=${COMPUTED}`], { substitutions }));
}

function readChain(reader: Reader, body: Chain[]): void {
  const pipelines: Pipeline[] = [];
  for (let after = "start"; after; after = take(reader, AND_OR)) {
    skipLines(reader);
    const pipeline = readPipeline(reader, after as Pipeline["after"]);
    if (pipeline) pipelines.push(pipeline);
  }
  if (pipelines.length > 0) body.push({ pipelines, background: take(reader, AMPERSAND) !== "" });
}

function readStatement(reader: Reader, body: Chain[]): void {
  spend(reader, "words");
  const target = take(reader, ASSIGNMENT);
  const keyword = target ? "" : take(reader, KEYWORD).toLowerCase();
  if (target) body.push(readAssignment(reader, target));
  else if (keyword === "if") readIf(reader, body);
  else if (keyword === "try") readTry(reader, body);
  else if (keyword) body.push(readLoop(reader, keyword));
  else readChain(reader, body);
}

/** Stray closers are passed over, as is any other junk. */
function readStatements(reader: Reader, closer: string): Chain[] {
  descend(reader);
  const body: Chain[] = [];
  for (skipLines(reader); reader.at < reader.text.length && reader.text[reader.at] !== closer; skipLines(reader)) {
    const start = reader.at;
    if (reader.text[start] !== ";") readStatement(reader, body);
    if (reader.at === start) reader.at += 1;
  }
  reader.at = Math.min(reader.at + 1, reader.text.length);
  reader.depth -= 1;
  return body;
}

/** In each of its blocks that has a program, nothing follows the last one. */
const endsWithProgram = ({ pipelines }: Chain): boolean =>
  pipelines
    .flatMap(({ stages }) => stages)
    .every((stage) => {
      const last = stage.type === "braces" && runsProgram(stage) ? stage.body.at(-1) : undefined;
      return !last || (isPlain(last) && endsWithProgram(last));
    });

/** The chain again, marked as the one whose status the script ends with. Nothing if that cannot be told. */
function markLastProgram(chain: Chain): Chain | undefined {
  const [first, ...rest] = chain.pipelines;
  const [stage] = first?.stages ?? [];
  if (!first || !isPlain(chain)) return undefined;
  if (stage?.type !== "braces" || first.stages.length > 1 || hasProgram(chainOf(...rest)))
    return endsWithProgram(chain) ? { ...chain, setsExit: true } : undefined;
  const body = withLastProgramMarked(stage.body);
  return body && chainOf(link("start", { ...stage, body }), ...rest);
}

function withLastProgramMarked(body: Script): Script | undefined {
  const index = body.findLastIndex(hasProgram);
  const marked = body[index] && markLastProgram(body[index]);
  return marked && body.map((chain, at) => (at === index ? marked : chain));
}

/** `byLastProgram`: the script ends with `$LASTEXITCODE`, and not with the status of its last statement. */
export function parsePowerShell(source: Source, byLastProgram: boolean): Script {
  const reader: Reader = { ...source, nested: (closer) => readStatements(reader, closer) };
  const body = readStatements(reader, "");
  const isExplicit = passesCodeOn(body.at(-1));
  if (isExplicit) body.pop();
  const index = body.findLastIndex(hasProgram);
  if (!(byLastProgram || isExplicit) || index === -1 || body.slice(index).some(mayExit)) return body;
  // The last statement takes the status in the ordinary way, and so one is added that proves nothing.
  return [...(withLastProgramMarked(body) ?? body), alone(builtin([]))];
}
