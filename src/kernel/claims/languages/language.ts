/** A language's phrases, put into the English words that the grammar knows. */
export interface Language {
  /** Matches a sentence that is in this language. */
  readonly cue: RegExp;
  /** Whether its phrases are whole words between spaces. */
  readonly spaced: boolean;
  /** Where two start at one place the earlier wins. A function, since most messages are in English and need none. */
  readonly phrases: () => readonly Phrase[];
}

/** A pattern captures nothing. */
export type Phrase = readonly [english: string, pattern: string];

/** A cue of whole words. `\b` would take an accented letter for the end of one. */
export const anyWord = (...words: string[]): RegExp =>
  new RegExp(`(?<![\\wà-ÿ./-])(?:${words.join("|")})(?![\\wà-ÿ/-])`, "i");

/** Looks ahead to the end of a clause. */
export const END = "(?= ?(?:[.,;:!()|—✅✓，。、；：！（）]|$))";
/** Looks back to the start of a clause or of a table's cell. */
export const START = "(?<=^ ?|[,;:(|—✅] ?)";
/** Where a push goes, as every language writes it. */
export const REMOTE = "`?(?:origin|upstream|main|master|develop|github|gitlab|(?:feat|feature|fix|chore)/)";
/** Checks other than tests that keep their English names. */
export const TOOL = "(?:lint(?:er|ing)?|build|type-?check|tsc|mypy|ruff|clippy|prettier)`?";

/**
 * For a verb that stands before its subject, as in "pasan los 12 tests":
 * the verb is dropped, and the noun is put into English with the verb after it.
 */
export const inverted = (english: string, verb: string, between: string, noun: string): Phrase[] => [
  ["", `(?:${verb})(?=${between}(?:${noun}))`],
  [english, `(?=${noun})(?<=(?:${verb})${between})(?:${noun})`],
];
