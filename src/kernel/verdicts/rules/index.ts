import type { Rule } from "../case.ts";
import { failedCheck, failedStep } from "./failed.ts";
import { countMismatch, shaMismatch, warningsMismatch } from "./mismatch.ts";
import { endedAs } from "./no-result.ts";
import { fileNotWritten, notRun } from "./not-run.ts";
import { regressed } from "./regressed.ts";
import { staleCheck, staleStep } from "./stale.ts";
import { onlyPartRan, widerRunFailed } from "./subset.ts";

/** In order: the first warning decides. */
export const RULES: readonly Rule[] = [
  failedCheck,
  failedStep,
  regressed,
  widerRunFailed,
  endedAs("unfinished"),
  endedAs("masked"),
  endedAs("empty"),
  notRun,
  fileNotWritten,
  staleCheck,
  staleStep,
  countMismatch,
  warningsMismatch,
  shaMismatch,
  onlyPartRan,
];
