/** A language's phrases, put into the English words that the grammar knows. */
export interface Language {
  /** Matches a sentence that is in this language. */
  readonly cue: RegExp;
  /** Whether its phrases are whole words between spaces. */
  readonly spaced: boolean;
  /** `[English, pattern]`. Where two start at one place the earlier wins. A pattern captures nothing. */
  readonly phrases: readonly (readonly [string, string])[];
}
