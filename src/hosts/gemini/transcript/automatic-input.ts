/** How the client begins what it says to the model in the user's name, in the transcript and in a hook's payload alike. */
const AUTOMATIC = /^(?:\[System: |System: Potential loop|Background execution update:|<(?:session|hook)_context>)/;

export const isAutomatic = (prompt: string): boolean => AUTOMATIC.test(prompt.trimStart());
