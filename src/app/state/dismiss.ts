import { loadLastStop } from "../../io/cache/last-stop.ts";
import { stateHome } from "../../io/fs/state-folder.ts";
import { recordDismissal } from "../../io/ledger/dismissals.ts";
import type { Config } from "../../kernel/config/config.ts";
import { disables, unknownCode } from "../../kernel/config/disabled.ts";
import type { Finding } from "../../kernel/model/review.ts";
import { UsageError } from "../../kernel/model/usage-error.ts";
import { keyOf } from "../../kernel/policy/fuse.ts";
import { maskSecrets } from "../../kernel/secrets/mask.ts";
import { oneLine } from "../../kernel/text/strings.ts";
import { DISMISS_REFUSALS, wordDismissal, wordNoMatch } from "../../report/review/dismissal.ts";
import { recordedFor } from "../review/recorded.ts";
import { regradeState, type StateSubject } from "./regrade.ts";
import { readStoredState, type StandingWarning } from "./standing.ts";

/** A client that was killed leaves its last command without a result for good. */
const LONGEST_COMMAND_MS = 15 * 60_000;
const MAX_REASON_LENGTH = 200;

export interface DismissRequest extends StateSubject {
  readonly config: Config;
  /** Without one, every warning that stands. */
  readonly code?: string;
  readonly reason?: string;
  /** It was typed at the client's own prompt, and not in a shell, which the agent has too. */
  readonly isTyped: boolean;
}

/** Whether a word names findings, as in `disabledCodes`. */
export const isFindingCode = (word: string): boolean => !word.startsWith("spend.") && unknownCode(word) === undefined;

/** The hook reads a change from git and a regrade from the transcript, so one warning can have two causes. */
function listKeys(sessionId: string, warnings: readonly StandingWarning[]): string[] {
  const byHook = recordedFor(sessionId).turns.flatMap(({ turn, findings }) =>
    findings.filter(({ code }) => warnings.some((warning) => warning.turn === turn && warning.code === code)),
  );
  return [...new Set([...warnings, ...byHook].map(keyOf))];
}

/** Settles warnings on the user's word, and says which. Throws a UsageError when it cannot. */
export function dismiss(request: DismissRequest): string[] {
  const { sessionId, config, code, isTyped } = request;
  const { review, warnings: regraded } = regradeState(request, config);
  const stop = loadLastStop(sessionId);
  const prompt = review?.prompts ?? stop?.prompt ?? 0;
  const tries = (review ?? stop)?.dismissTries[prompt] ?? 0;
  if (Date.now() - (review?.runningSince ?? 0) < LONGEST_COMMAND_MS) throw new UsageError(DISMISS_REFUSALS.running);
  if (tries > 0 && !isTyped) throw new UsageError(DISMISS_REFUSALS.tried);

  const stored = readStoredState(sessionId, config).warnings;
  const standing = [...regraded, ...stored.filter((each) => !regraded.some((other) => other.code === each.code))];
  const isChosen = (finding: Finding) => code === undefined || disables(code, finding.code);
  const chosen = standing.filter(isChosen);
  if (code !== undefined && chosen.length === 0) throw new UsageError(wordNoMatch(code, standing));

  const reason = oneLine(maskSecrets(request.reason ?? ""), MAX_REASON_LENGTH);
  const findings = listKeys(sessionId, [...chosen, ...stored.filter(isChosen)]);
  const turn = Math.max(review?.turns ?? 0, ...chosen.map((warning) => warning.turn));
  if (chosen.length > 0 && !recordDismissal(sessionId, { findings, reason, prompt, tries }, turn))
    throw new UsageError(`Nothing was dismissed, as the ledger in ${stateHome()} cannot be written.`);
  return wordDismissal(sessionId, chosen, standing.length - chosen.length);
}
