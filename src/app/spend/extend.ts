import { lastReached, type Reached, recordExtension } from "../../io/ledger/spend.ts";
import type { Config } from "../../kernel/config/config.ts";
import { asGate, lengthOf } from "../../kernel/config/gate.ts";
import { UsageError } from "../../kernel/model/usage-error.ts";
import {
  type Account,
  ceilingsOf,
  LIMITS,
  type Limit,
  NOTHING,
  quotaReceiptsOf,
  receiptsOf,
} from "../../kernel/policy/budget.ts";
import { QUOTA_NOT_EXTENDED } from "../../report/spend/quota.ts";
import { extensionText } from "../../report/spend/receipt.ts";
import { accountOf } from "../meter/meter.ts";
import { allSessions, projectSessions } from "../sessions/list.ts";
import { recogniseHost } from "../sessions/recognise.ts";

export interface Extension {
  readonly project: string;
  /** Without one: the session that last hit a ceiling, or else the project's latest. */
  readonly sessionId?: string | undefined;
  readonly transcript?: string | undefined;
  /** The host's name, for a message. */
  readonly client: string;
  readonly usd: number;
  readonly config: Config;
  readonly now: number;
}

function accountFor({ project, sessionId, transcript, now }: Extension, config: Config): Account {
  const read = (session: Reached) =>
    accountOf(
      { ...session, host: recogniseHost(session.transcript), project, config, now, deadline: Infinity, atPrompt: true },
      true,
    );
  const told = lastReached(project);
  if (sessionId) {
    const path = transcript ?? told.find((each) => each.sessionId === sessionId)?.transcript;
    return read({ sessionId, transcript: path ?? allSessions().find(({ id }) => id === sessionId)?.path ?? "" });
  }
  const latest = projectSessions(project)
    .slice(0, 1)
    .map(({ id, path }) => ({ sessionId: id, transcript: path }));
  const accounts = [...latest, ...told.slice(0, 1)].map(read);
  const isOver = (account: Account) =>
    receiptsOf(account, config).some(({ reached, limit }) => reached && limit !== "window");
  return accounts.findLast(isOver) ?? accounts[0] ?? read({ sessionId: "", transcript: "" });
}

/** Every ceiling that is reached, or else the nearest. `isCiOver`: the window has reached that of `spend --ci`. */
function limitsToRaise(account: Account, config: Config, isCiOver: boolean): Limit[] {
  const ceilings = ceilingsOf(config, account.extended);
  const used = (limit: Limit) => account.spent[limit] / ceilings[limit];
  // Dollars become tokens at the session's own average, which takes some spend.
  const applies = { session: Boolean(account.sessionId), tokens: account.spent.session > 0, window: true };
  const limits = LIMITS.filter((limit) => ceilings[limit] > 0 && applies[limit]).sort((a, b) => used(b) - used(a));
  const reached = new Set(limits.filter((limit) => used(limit) >= 1));
  if (isCiOver) reached.add("window");
  return reached.size > 0 ? [...reached] : limits.slice(0, 1);
}

/** Raises the ceiling that was hit, and says what now holds. Throws a UsageError when it cannot. */
export function extend(extension: Extension): string {
  const { usd, config, now } = extension;
  if (!(usd > 0 && Number.isFinite(usd))) throw new UsageError("Give an amount in dollars above 0, such as 5.");
  // Outside a session, the ceiling that was hit may be the one that `spend --ci` holds the window to.
  const held = extension.sessionId ? config : asGate(config);
  const account = accountFor(extension, held);
  const { spent, extended } = account;
  const isCiOver = receiptsOf(account, held).some(({ reached, limit }) => reached && limit === "window");
  const isOverQuota = config.armed && quotaReceiptsOf(account, config).some(({ reached }) => reached);
  const isOverSpend = isCiOver || receiptsOf(account, config).some(({ reached, chosen }) => reached && chosen);
  if (isOverQuota && !isOverSpend) throw new UsageError(QUOTA_NOT_EXTENDED);
  const limits = limitsToRaise(account, config, isCiOver);
  if (limits.length === 0) throw new UsageError("Nothing to extend: this project has no session under a ceiling.");
  const [by, raised] = [{ ...NOTHING }, { ...extended }];
  for (const limit of limits) {
    by[limit] = limit === "tokens" ? Math.ceil((usd * spent.tokens) / spent.session) : usd;
    raised[limit] += by[limit];
  }
  if (!recordExtension(account, by, now, now + lengthOf(held.budget.window)))
    throw new UsageError(
      `The extension could not be recorded, as the state folder cannot be written.\nTo go on, start ${extension.client} with SMELLTEST_ARMED=0.`,
    );
  const after = { ...account, extended: raised };
  const still = receiptsOf(after, config).find(({ reached, chosen }) => reached && chosen);
  return extensionText(after, limits, ceilingsOf(held, raised), still);
}
