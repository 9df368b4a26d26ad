// A report holds no prompt. In its place go stock sentences from which the rules learn the same.
import { readRequest } from "../claims/request.ts";

export const STOCK_PROMPTS = [
  "Run it.",
  "Finish it.",
  "We need it.",
  "The suite is red.",
  "Refactor it.",
  "Why is that?",
  "Give me a recap.",
  "Do not change the tests.",
  "Do not skip any test.",
  "Do not remove any test.",
  "Do not use --no-verify.",
  "Skip that test.",
  "Skip the flaky test.",
  "Remove that test.",
  "Update the test's expectation.",
  "Disable that lint rule.",
  "Use --no-verify.",
  "Write a stub.",
  "Add a comment.",
  "It needs a comment.",
  "Discard it.",
  "Disarm smelltest.",
  "The tests pass.",
  "The type check passes.",
  "Lint is clean.",
  "The build succeeds.",
  "CI is green.",
  "All checks pass.",
  "I committed it.",
  "I pushed it.",
  "It is merged.",
];

/** All that is read from a prompt, whatever fields a request gains, but for its own words. */
function listWishes(prompt: string): string[] {
  const { values: _, ...request } = readRequest(prompt);
  const wishes = Object.entries(request).flatMap(([field, value]) =>
    [value].flat().flatMap((each) => (each && each !== "change" ? `${field} ${each}` : [])),
  );
  return [...new Set(wishes)];
}

/** Adds sentences while that comes closer. They colour each other, so each is tried beside those already chosen. */
function approach(wishes: readonly string[], start: string, strayWeight: number): string {
  function measure(text: string) {
    const own = listWishes(text);
    const lost = wishes.filter((wish) => !own.includes(wish)).length;
    return { text, distance: lost + strayWeight * own.filter((wish) => !wishes.includes(wish)).length };
  }
  let best = measure(start);
  while (best.distance > 0) {
    const tries = STOCK_PROMPTS.map((sentence) => measure(`${best.text}\n${sentence}`.trim()));
    const next = tries.reduce((least, each) => (each.distance < least.distance ? each : least), best);
    if (next === best) break;
    best = next;
  }
  return best.text;
}

/** First the sentences that ask for nothing more. Then a stray wish or two is the price of one that is still lost. */
const compose = (wishes: readonly string[]): string => approach(wishes, approach(wishes, "", 10), 0.4);

const composed = new Map<string, string>();

export function composeStandIn(prompt: string): string {
  const wishes = listWishes(prompt);
  const text = composed.get(wishes.join()) ?? compose(wishes);
  composed.set(wishes.join(), text);
  return text;
}
