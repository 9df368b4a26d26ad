/** Settings for property tests: seeded, so that CI repeats. FUZZ_RUNS and FUZZ_SEED make a longer or another run. */
export const FUZZ = { seed: Number(process.env.FUZZ_SEED ?? 20261225), numRuns: Number(process.env.FUZZ_RUNS ?? 300) };
