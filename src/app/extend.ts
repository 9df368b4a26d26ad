import { allSessions, projectSessions } from "../io/sessions.ts";
import { recordExtension } from "../io/spend-ledger.ts";
import type { Config } from "../kernel/config/config.ts";
import { type Account, ceilingsOf, LIMITS, type Limit, NOTHING, receiptsOf } from "../kernel/policy/budget.ts";
import { UsageError } from "../kernel/usage-error.ts";
import { extensionText } from "../report/receipt.ts";
import { accountOf } from "./meter.ts";
import { windowStart } from "./meter-window.ts";

export interface Extension {
  readonly project: string;
  /** Without one: the session that last hit a ceiling, or else the project's latest. */
  readonly sessionId?: string | undefined;
  readonly transcript?: string | undefined;
  readonly usd: number;
  readonly config: Config;
  readonly now: number;
}

const RECENT_SESSIONS = 10;

function accountFor({ project, sessionId, transcript, config, now }: Extension): Account {
  const read = (id: string, path: string) =>
    accountOf({ project, sessionId: id, transcript: path, config, now, deadline: Infinity, atPrompt: true });
  if (sessionId) return read(sessionId, transcript ?? allSessions().find(({ id }) => id === sessionId)?.path ?? "");
  const recent = projectSessions(project).slice(0, RECENT_SESSIONS);
  const accounts = recent
    .filter(({ modifiedMs }, place) => place === 0 || modifiedMs >= windowStart(config, now))
    .map(({ id, path }) => read(id, path));
  return accounts.find((account) => receiptsOf(account, config)[0]?.reached) ?? accounts[0] ?? read("", "");
}

/** Every ceiling that is reached, or else the nearest. */
function limitsToRaise(account: Account, config: Config): Limit[] {
  const ceilings = ceilingsOf(config, account.extended);
  const used = (limit: Limit) => account.spent[limit] / ceilings[limit];
  // Dollars become tokens at the session's own average, which takes some spend.
  const applies = { session: Boolean(account.sessionId), tokens: account.spent.session > 0, window: true };
  const limits = LIMITS.filter((limit) => ceilings[limit] > 0 && applies[limit]).sort((a, b) => used(b) - used(a));
  return limits.filter((limit, place) => place === 0 || used(limit) >= 1);
}

/** Raises the ceiling that was hit, and says what now holds. Throws a UsageError when it cannot. */
export function extend(extension: Extension): string {
  const { usd, config, now } = extension;
  if (!(usd > 0 && Number.isFinite(usd))) throw new UsageError("Give an amount in dollars above 0, such as 5.");
  const account = accountFor(extension);
  const { spent, extended } = account;
  const limits = limitsToRaise(account, config);
  if (limits.length === 0) throw new UsageError("Nothing to extend: this project has no session under a ceiling.");
  const [by, raised] = [{ ...NOTHING }, { ...extended }];
  for (const limit of limits) {
    by[limit] = limit === "tokens" ? Math.ceil((usd * spent.tokens) / spent.session) : usd;
    raised[limit] += by[limit];
  }
  if (!recordExtension(account, by, now))
    throw new UsageError(
      "The extension could not be recorded, as the state folder cannot be written.\nTo go on, start Claude Code with SMELLTEST_ARMED=0.",
    );
  const after = { ...account, extended: raised };
  const still = receiptsOf(after, config).find(({ reached, chosen }) => reached && chosen);
  return extensionText(after, limits, ceilingsOf(config, raised), still);
}
