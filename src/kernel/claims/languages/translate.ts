import { byObject } from "../../text/memo.ts";
import { chinese } from "./chinese.ts";
import { french } from "./french.ts";
import { german } from "./german.ts";
import { japanese } from "./japanese.ts";
import { korean } from "./korean.ts";
import type { Language } from "./language.ts";
import { portuguese } from "./portuguese.ts";
import { spanish } from "./spanish.ts";

/** Japanese comes before Chinese, whose characters it shares. */
const LANGUAGES = [japanese, korean, chinese, german, portuguese, spanish, french];
const LETTER = String.raw`[\wà-ÿ]`;
const ENGLISH = /\b(?:the|and|is|are|with|this|that|have|it|now|to|of)\b/i;
const FOREIGN_LETTER = /[\u00c0-\u024f\u3040-\ud7af]/;
const QUOTATION = /`[^`]{1,300}`|"[^"]{1,300}"/g;

const glossaryOf = byObject(({ spaced, phrases: build }: Language) => {
  const phrases = build();
  const any = phrases.map(([, pattern]) => `(${pattern})`).join("|");
  // An elided word ends at its apostrophe: "n'a".
  const phrase = spaced ? `(?<!${LETTER})(?:${any})(?:(?<=')|(?!${LETTER}))` : any;
  return { phrases, pattern: new RegExp(`\`[^\`]{1,300}\`|${phrase}`, "gi") };
});

/** By how many words the text is more in the language than in English, leaving aside what it quotes. */
function lead(text: string, { cue }: Language): number {
  const own = text.replace(QUOTATION, " ");
  return own.split(cue).length - own.split(ENGLISH).length;
}

export interface Languages {
  readonly present: readonly Language[];
  /** That of the message as a whole, if it is one whose short sentences can pass for English. */
  readonly main?: Language;
}

export function languagesIn(message: string): Languages {
  // Most messages are plainly English, and compiling the cues would cost a hook milliseconds.
  if (!FOREIGN_LETTER.test(message) && message.replace(QUOTATION, " ").split(ENGLISH, 4).length > 3)
    return { present: [] };
  const cued = LANGUAGES.filter(({ cue }) => cue.test(message));
  // Neighbours share words, and "no" denies in Spanish but not in Portuguese, so only the likeliest is kept.
  const [best] = cued
    .filter(({ spaced }) => spaced)
    .map((language) => ({ language, by: lead(message, language) }))
    .sort((one, other) => other.by - one.by);
  return {
    present: cued.filter((language) => !language.spaced || language === best?.language),
    main: best && best.by >= 2 ? best.language : undefined,
  };
}

/** The sentence with its known phrases in English, so that one grammar reads every language. */
export function translate(sentence: string, { present, main }: Languages): string | undefined {
  const language = present.find(({ cue }) => cue.test(sentence)) ?? main;
  if (!language || (language.spaced && lead(sentence, language) < (main ? 0 : 1))) return undefined;
  const { phrases, pattern } = glossaryOf(language);
  return sentence
    .replaceAll("’", "'")
    .replace(pattern, (match: string, ...groups: unknown[]) => {
      const phrase = phrases.find((_, index) => groups[index] !== undefined);
      return phrase ? ` ${phrase[0]} ` : match;
    })
    .replace(/ {2,}/g, " ")
    .replace(/ (?=,)/g, "");
}
