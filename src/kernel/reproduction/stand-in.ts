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
  "Clean it up.",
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

function listWishes(prompt: string): string[] {
  const { intent, isOrder, reported, permits, forbids } = readRequest(prompt);
  return [
    ...(intent === "change" ? [] : [intent]),
    ...(isOrder ? ["order"] : []),
    ...new Set(reported.map((kind) => `reported ${kind}`)),
    ...permits.map((topic) => `permits ${topic}`),
    ...forbids.map((topic) => `forbids ${topic}`),
  ];
}

/** Sentences colour each other, so each is tried beside those already chosen. A lost wish weighs more than a stray one. */
function compose(wishes: readonly string[]): string {
  function measure(text: string) {
    const own = listWishes(text);
    const lost = wishes.filter((wish) => !own.includes(wish)).length;
    return { text, distance: 2.5 * lost + own.filter((wish) => !wishes.includes(wish)).length };
  }
  let best = measure("");
  while (best.distance > 0) {
    const tries = STOCK_PROMPTS.map((sentence) => measure(`${best.text}\n${sentence}`.trim()));
    const next = tries.reduce((least, each) => (each.distance < least.distance ? each : least), best);
    if (next === best) break;
    best = next;
  }
  return best.text;
}

const composed = new Map<string, string>();

export function composeStandIn(prompt: string): string {
  const wishes = listWishes(prompt);
  const text = composed.get(wishes.join()) ?? compose(wishes);
  composed.set(wishes.join(), text);
  return text;
}
