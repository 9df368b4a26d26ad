import { chinese } from "./languages/chinese.ts";
import { french } from "./languages/french.ts";
import { german } from "./languages/german.ts";
import { japanese } from "./languages/japanese.ts";
import { korean } from "./languages/korean.ts";
import type { Language } from "./languages/language.ts";
import { portuguese } from "./languages/portuguese.ts";
import { spanish } from "./languages/spanish.ts";

/** Japanese comes before Chinese, whose characters it shares. */
const LANGUAGES = [japanese, korean, chinese, german, portuguese, spanish, french];
const LETTER = "[a-zà-ÿ]";
const patterns = new Map<Language, RegExp>();

function patternOf(language: Language): RegExp {
  const phrases = language.phrases.map(([, pattern]) => `(${pattern})`).join("|");
  const phrase = language.spaced ? `(?<!${LETTER})(?:${phrases})(?!${LETTER})` : phrases;
  const pattern = new RegExp(`\`[^\`]{1,300}\`|${phrase}`, "gi");
  patterns.set(language, pattern);
  return pattern;
}

export const languagesIn = (message: string): Language[] => LANGUAGES.filter(({ cue }) => cue.test(message));

/** The sentence with its known phrases in English, so that one grammar reads every language. */
export function glossOf(sentence: string, languages: readonly Language[]): string | undefined {
  const language = languages.find(({ cue }) => cue.test(sentence));
  if (!language) return undefined;
  return sentence
    .replace(patterns.get(language) ?? patternOf(language), (match: string, ...groups: unknown[]) => {
      const phrase = language.phrases.find((_, index) => groups[index] !== undefined);
      return phrase ? ` ${phrase[0]} ` : match;
    })
    .replace(/ {2,}/g, " ");
}
