/** By these words a block's reason is told from a prompt, in a host that hands it back as one. */
export const BLOCK_HEADING = "smelltest sent this turn back";
