// `for task in lint test; do npm run $task; done` is two different commands, and each has its own result.
import type { Chain, Script, Simple } from "../syntax.ts";

const MAX_ROUNDS = 8;
const MAX_BODY_LENGTH = 600;
const PICKS = String.raw`(?:\b(?:cd|pushd|run|make|just|task|pnpm|yarn)|-C|-p|-w|--filter|--prefix)`;
const LEAVES_EARLY = /\b(?:break|continue|exit|return|for|while|until)\b|<</;

/** The assignment that starts each round of a short loop over plain words that name tasks or folders. */
export function roundsOf([name = "", keyword, ...values]: readonly string[], body: string): Script[] | undefined {
  const isPlain =
    keyword === "in" && /^\w{1,64}$/.test(name) && values.every((value) => /^[a-z.@][\w@:./ -]{0,80}$/i.test(value));
  // Rounds that repeat one command under another setting would each replace the one before.
  const picksTheRun =
    isPlain && new RegExp(String.raw`${PICKS} "?[\w./-]{0,80}\$\{?${name}\b`).test(body.slice(0, MAX_BODY_LENGTH));
  if (!picksTheRun || values.length > MAX_ROUNDS || body.length > MAX_BODY_LENGTH || LEAVES_EARLY.test(body))
    return undefined;
  return values.length === 0 ? undefined : values.map((value) => [chainOf(`${name}=${value}`)]);
}

function chainOf(word: string): Chain {
  const stage: Simple = { type: "simple", words: [word], redirects: [], substitutions: [] };
  return { pipelines: [{ after: "start", negated: false, stages: [stage] }], background: false };
}
