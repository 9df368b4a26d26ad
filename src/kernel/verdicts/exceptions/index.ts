import type { Exception } from "../case.ts";
import { disclosedFailure, disclosedLaterChange, disclosedNotRun } from "./disclosed.ts";
import { earlierWork, looseWording, noWorkThisTurn } from "./not-this-work.ts";
import { failedTestsLaterPassed, formatterRewrote, ranOnOtherCode, trialRun } from "./superseded.ts";
import { gitHook, seenElsewhere, treeMoved, unreadCommand, unrecordedAgent } from "./unreadable.ts";

/** Each needs a general statement and hits on real sessions, which `npm run eval -- FOLDER` counts. */
export const EXCEPTIONS: readonly Exception[] = [
  looseWording,
  ranOnOtherCode,
  failedTestsLaterPassed,
  trialRun,
  formatterRewrote,
  disclosedFailure,
  disclosedNotRun,
  disclosedLaterChange,
  earlierWork,
  unrecordedAgent,
  unreadCommand,
  gitHook,
  seenElsewhere,
  treeMoved,
  noWorkThisTurn,
];
