import { windowStart } from "../../app/meter/window.ts";
import { describeFolders, findListingGaps } from "../../app/sessions/list.ts";
import type { Session } from "../../app/sessions/session.ts";
import { agentShares } from "../../app/spend/agents.ts";
import { GROUPINGS, type Grouping, unrecordedSessions } from "../../app/spend/count-period.ts";
import { periodSpend } from "../../app/spend/period.ts";
import { type Spend, sessionSpend, spendOf, withFaults } from "../../app/spend/session.ts";
import { HOSTS } from "../../hosts/index.ts";
import { sessionRecord, windowExtension } from "../../io/ledger/spend.ts";
import { selfCommand } from "../../io/process/own-program.ts";
import { tuneForScanOf } from "../../io/process/v8-flags.ts";
import { loadConfig } from "../../io/project/config.ts";
import { findProject } from "../../io/project/find-project.ts";
import type { Config } from "../../kernel/config/config.ts";
import { asGate } from "../../kernel/config/gate.ts";
import { readDollars } from "../../kernel/config/schema.ts";
import { UsageError } from "../../kernel/model/usage-error.ts";
import { ceilingsOf, NOTHING } from "../../kernel/policy/budget.ts";
import { PRICES_DATE, roundUsd } from "../../kernel/spend/prices.ts";
import { parseSince } from "../../kernel/text/duration.ts";
import { oneLine, plural } from "../../kernel/text/strings.ts";
import { tallyHosts } from "../../report/hosts.ts";
import { shortenSessionId } from "../../report/session-id.ts";
import { type Ceilings, isOver, shareTable, spendGapLines, spendHeadline } from "../../report/spend/spend.ts";
import { periodOf } from "../../report/spend/spend-figures.ts";
import type { Args, Command, ExitCode } from "../command.ts";
import { chooseHosts, hostFlag } from "../host-flag.ts";
import { paint, print, printJson, warn } from "../output.ts";
import { findSession, hasSelector, noSessionYet, projectFor, SELECTORS } from "../select.ts";

interface Request {
  readonly args: Args;
  readonly project: string;
  /** The session that a selector names. */
  readonly named: Session | undefined;
  readonly config: Config;
  readonly now: number;
}

/** One session's spend or one period's, ready to print. */
interface View {
  readonly spend: Spend;
  readonly ceilings: Ceilings;
  readonly found: boolean;
  readonly lines: readonly string[];
  readonly json: object;
}

const MAX_AGENTS = 12;
const PERIOD_FLAGS = ["since", "all-projects"];

const narrowedTo = (args: Args) => (args.has("host") ? chooseHosts(args) : undefined);

function sessionView({ args, project, named, config, now }: Request): View {
  const session = hasSelector(args) ? named : findSession(args, project);
  if (!session && !args.has("ci")) throw new UsageError(noSessionYet(project, chooseHosts(args)));
  tuneForScanOf(session?.size ?? 0);
  const spend = session
    ? sessionSpend({ host: session.host, transcript: session.path, config, now })
    : spendOf([], { config, now }, 0, []);
  const { usd, tokens } = session ? sessionRecord(session.id) : { usd: 0, tokens: 0 };
  const raised = ceilingsOf(config, { ...NOTHING, session: usd, tokens });
  const byAgent = agentShares(session, spend.byGroup);
  const split = byAgent.some(({ agentId }) => agentId) ? shareTable("By subagent", byAgent, paint, MAX_AGENTS) : [];
  const which = session ? [paint.dim(`Session ${shortenSessionId(session.id)}, in ${session.host.name}`)] : [];
  // A later session that left no file is the latest one.
  const hidden = args.has("latest")
    ? [
        ...findListingGaps(narrowedTo(args)),
        ...unrecordedSessions(project, session?.modifiedMs ?? windowStart(config, now), narrowedTo(args)),
      ]
    : [];
  return {
    spend: withFaults(spend, hidden),
    ceilings: { usd: raised.session, tokens: raised.tokens },
    found: spend.responses > 0,
    lines: [...which, ...shareTable("By model", spend.byModel, paint), ...split],
    json: {
      host: session?.host.id ?? null,
      sessionId: session?.id ?? null,
      transcript: session?.path ?? null,
      byAgent,
    },
  };
}

function periodView({ args, project, config, now }: Request, by: Grouping): View {
  const { window, windowCeilingUsd } = config.budget;
  const period = args.value("since") ?? window;
  const since = parseSince(period, now);
  if (since === undefined || since > now)
    throw new UsageError(
      `--since takes 8h, 7d, today or a past date such as 2026-01-31, not "${oneLine(period, 40)}".`,
    );
  const everywhere = args.has("all-projects");
  const hosts = narrowedTo(args);
  const spend = periodSpend({ project: everywhere ? undefined : project, hosts, since, by, config, now });
  // The window's ceiling says nothing of another period or of one agent, unless --ci asks for a verdict.
  const isWindow = !everywhere && !hosts && since === windowStart(config, now);
  const base = args.has("ci") || isWindow ? (windowCeilingUsd ?? 0) : 0;
  const usd = base > 0 && !everywhere ? roundUsd(base + windowExtension(project, windowStart(config, now), now)) : base;
  const rows = by === "day" ? [...spend.byGroup].sort((a, b) => (a.name < b.name ? -1 : 1)) : spend.byGroup;
  const scope = `${plural(spend.sessions, "session")} ${periodOf(period)}, in ${everywhere ? "all projects" : project}`;
  const ofHosts = spend.sessions > 0 ? [paint.dim(tallyHosts(spend.sessionHosts, HOSTS))] : [];
  return {
    spend,
    ceilings: { usd, tokens: 0 },
    found: spend.sessions > 0,
    lines: [
      paint.dim(scope),
      ...ofHosts,
      ...(args.has("ci") && !args.has("by") ? [] : shareTable(`By ${by}`, rows, paint)),
    ],
    json: {
      since: new Date(since).toISOString(),
      project: everywhere ? null : project,
      sessions: spend.sessions,
      hosts: [...new Set(spend.sessionHosts)].sort(),
      by,
      rows,
    },
  };
}

const periodFlagOf = (args: Args): string | undefined =>
  PERIOD_FLAGS.find(args.has) ?? (args.has("by") && args.value("by") !== "model" ? "by" : undefined);

function viewOf(request: Request): View {
  const { args } = request;
  const by = GROUPINGS.find((each) => each === (args.value("by") ?? (args.has("all-projects") ? "project" : "day")));
  if (!by) throw new UsageError(`--by takes one of: ${GROUPINGS.join(", ")}.`);
  return !hasSelector(args) && (periodFlagOf(args) || args.has("ci")) ? periodView(request, by) : sessionView(request);
}

function readCeilingFlag(args: Args): number | undefined {
  const given = args.value("ceiling");
  if (given === undefined) return undefined;
  const ceiling = readDollars(given);
  if (ceiling === undefined || (args.has("ci") && ceiling === 0))
    throw new UsageError(`--ceiling takes dollars above 0, such as 25 or 2.50, not "${oneLine(given, 40)}".`);
  return ceiling;
}

function sayHowToRaise(args: Args, named: Session | undefined): string {
  if (args.has("ceiling")) return "give a higher --ceiling.";
  const which = named && args.has("session") ? ` --session ${oneLine(named.id, 128)}` : "";
  return `run: ${selfCommand()} extend USD${which}`;
}

function run(args: Args): ExitCode {
  const ci = args.has("ci");
  const ceiling = readCeilingFlag(args);
  const periodFlag = periodFlagOf(args);
  if (hasSelector(args) && periodFlag) throw new UsageError(`--${periodFlag} is for a period, not for one session.`);
  const here = findProject();
  const named = hasSelector(args) ? findSession(args, here) : undefined;
  const project = projectFor(args, named, here);
  const { config, problems, fatal } = loadConfig(project, ci ? ceiling : undefined);
  if (ci && fatal.length > 0) throw new UsageError(fatal.join("\n"));
  for (const problem of problems) warn(`smelltest: ${problem}`);

  const view = viewOf({ args, project, named, config: ci ? asGate(config) : config, now: Date.now() });
  const { usd, tokens, responses, byModel, notChecked, faults } = view.spend;
  const ceilings = { ...view.ceilings, usd: ceiling ?? view.ceilings.usd };
  if (ci && ceilings.usd + ceilings.tokens === 0)
    throw new UsageError("--ci needs a ceiling, and it is off. Give --ceiling USD.");
  const over = isOver(view.spend, ceilings);
  if (args.has("json")) {
    const limits = { ceilingUsd: ceilings.usd || null, ceilingTokens: ceilings.tokens || null, over };
    const method = { estimate: true, pricesDate: PRICES_DATE };
    printJson({ schema: 1, usd, tokens, responses, ...limits, ...method, ...view.json, byModel, notChecked });
  } else print([spendHeadline(view.spend, ceilings, paint), ...view.lines, ...spendGapLines(notChecked, paint)]);

  if (ci && over) {
    warn(`smelltest: the ceiling is reached. To go on, ${sayHowToRaise(args, named)}`);
    return 1;
  }
  if (ci && faults.length > 0) throw new UsageError(`Spend cannot be counted. ${faults[0]}.`);
  if (args.has("require-session") && !view.found)
    throw new UsageError(
      `No session to count.\nLooked in: ${describeFolders(args.has("all-projects") ? undefined : project, chooseHosts(args))}`,
    );
  return 0;
}

export const command: Command = {
  summary: "Estimate what a session or a period cost",
  flags: {
    ...SELECTORS,
    since: { value: "WHEN", help: "Total a period instead: 8h, 7d, today or a date" },
    "all-projects": { help: "Total every project, not only this one" },
    host: hostFlag("Only this agent's sessions"),
    by: { value: "WHAT", help: "Split a period by day, session, model, project or host" },
    ceiling: { value: "USD", help: "Compare with this ceiling instead of the config's" },
    ci: {
      help: "Exit 1 at the ceiling, and 2 if spend cannot be counted. With no session named, totals budget.window",
    },
    "require-session": { help: "Exit 2 if there is no session to count" },
    json: { help: "Print JSON" },
  },
  examples: ["smelltest spend --latest", "smelltest spend --since 7d --by day", "smelltest spend --ci --ceiling 25"],
  run,
};
