/** Settings for a property test: seeded, so that CI repeats. FUZZ_RUNS and FUZZ_SEED make a longer or another run. */
export const fuzz = (runs = 300) => ({
  seed: Number(process.env.FUZZ_SEED ?? 7),
  numRuns: Number(process.env.FUZZ_RUNS ?? runs),
});
