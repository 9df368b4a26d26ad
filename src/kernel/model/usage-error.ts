/** Wrong usage or unreadable input. The CLI prints the message alone and exits 2. */
export class UsageError extends Error {}
