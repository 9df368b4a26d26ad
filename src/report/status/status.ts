import type { LoadedConfig } from "../../kernel/config/resolve.ts";
import type { Finding, Gap, Verdict } from "../../kernel/model/review.ts";
import type { WorkState } from "../../kernel/model/work-state.ts";
import type { RecordedTurn } from "../../kernel/policy/recorded.ts";
import { oneLine, plural } from "../../kernel/text/strings.ts";
import { ago } from "../ago.ts";
import { brakeText } from "../hook.ts";
import type { Paint } from "../paint.ts";
import { wordDismissHint } from "../review/dismissal.ts";
import { claimTally, findingLines, gapLines } from "../review/review.ts";
import { shortenSessionId } from "../session-id.ts";
import { readingsText } from "../spend/quota.ts";
import { type ClientNames, receiptText } from "../spend/receipt.ts";
import { labelled, wrap } from "../wrap.ts";
import { claimsPolicy, spendPolicy } from "./status-arming.ts";
import { type Meters, metersText } from "./status-line.ts";
import { wordWork } from "./work-state.ts";

const COLUMN = 10;
const MAX_WARNINGS = 5;

export interface Status extends Omit<LoadedConfig, "fatal"> {
  readonly project: string;
  readonly stateFolder: string;
  readonly armed: boolean;
  readonly hook: {
    readonly lastFired?: number;
    readonly lastError?: { readonly at: number; readonly event: string; readonly message: string };
  };
  /** Absent when the ledger cannot be read. */
  readonly blocksInLastHour: number | undefined;
  /** The id of that session's host. */
  readonly host: string | undefined;
  readonly sessionId: string | undefined;
  readonly spend: Meters | undefined;
  readonly lastTurn: RecordedTurn | undefined;
  readonly work: WorkState | undefined;
  /** Those that stand in that session, oldest first. */
  readonly warnings: readonly (Finding & { readonly turn: number })[];
  /** Those that the user dismissed. */
  readonly notChecked: readonly Gap[];
}

const ARMED_BY = { default: "", config: " by the config", command: "", environment: " by SMELLTEST_ARMED" };
const ACTIONS: Readonly<Record<string, string>> = {
  allow: "allowed",
  warn: "warned",
  block: "blocked",
  halt: "halted",
};

function turnLines(
  { lastTurn, sessionId = "", config }: Status,
  client: ClientNames,
  now: number,
  paint: Paint,
): string[] {
  if (!lastTurn) return ["The hook has graded no turn here yet."];
  const { at, action, brake, verdicts, findings, silenced } = lastTurn;
  const warnings = findings.filter(({ severity }) => severity === "warn");
  const counts: Partial<Record<Verdict, number>> = {};
  for (const verdict of verdicts) counts[verdict] = (counts[verdict] ?? 0) + 1;
  const outcome =
    action === "warn" && warnings.length + silenced.length === 0 ? "allowed" : (ACTIONS[action] ?? oneLine(action, 20));
  const why = brake && warnings.length > 0 && brakeText(brake, config.bounds);
  return [
    `${paint.bold(`Last turn: ${outcome}`)} ${paint.dim(`(${ago(at, now)}, session ${shortenSessionId(sessionId)}, in ${client.name})`)}`,
    ...wrap(`${claimTally(counts)}.${why ? ` Not blocked: ${why}.` : ""}`),
  ];
}

function warningLines({ warnings, lastTurn, notChecked }: Status, self: string, paint: Paint): string[] {
  const shown = warnings.slice(-MAX_WARNINGS).reverse();
  const more = warnings.length - shown.length;
  const gaps = gapLines([...(lastTurn?.notChecked ?? []), ...notChecked], paint, Infinity).slice(0, -1);
  const blocks = [
    ...shown.map((warning) => [
      ...(warning.turn === lastTurn?.turn ? [] : [paint.bold(`Still standing from turn ${warning.turn}`)]),
      ...findingLines(warning, paint),
    ]),
    more > 0 ? [`And ${more} more, which the check command lists.`] : [],
    shown.length > 0 ? [paint.dim(wordDismissHint(`${self} dismiss`))] : [],
    gaps,
  ];
  return blocks.flatMap((lines) => (lines.length > 0 ? ["", ...lines] : []));
}

export function statusLines(status: Status, self: string, client: ClientNames, now: number, paint: Paint): string[] {
  const { project, armed, armedBy, config, files, problems, hook, blocksInLastHour, spend } = status;
  const row = (label: string, ...texts: string[]) =>
    texts.flatMap((text, index) => labelled(index ? "" : `  ${label}`, text, COLUMN));
  const { lastFired, lastError } = hook;
  const work = wordWork(status.work);
  return [
    `${paint.bold(`smelltest is ${armed ? "armed" : "not armed"}`)}${ARMED_BY[armedBy]} in ${project}`,
    ...row("Claims", claimsPolicy(config)),
    ...row("", ...(config.disabledCodes.length > 0 ? [`Switched off: ${config.disabledCodes.join(", ")}`] : [])),
    ...row(
      "Spend",
      spendPolicy(config),
      ...(spend ? [`Last session: ${metersText(spend)} (est.), in ${client.name}`] : []),
    ),
    ...(spend?.quota.length ? row("Quota", `Used: ${readingsText(spend.quota, spend.haltingQuota)}`) : []),
    ...(blocksInLastHour === undefined ? row("Fuse", paint.red("The ledger cannot be read, so nothing blocks.")) : []),
    ...(blocksInLastHour ? row("Fuse", `${plural(blocksInLastHour, "block")} in the last hour.`) : []),
    ...row("Config", ...(files.length > 0 ? files : ["No config file."]), ...problems.map(paint.yellow)),
    ...row("State", status.stateFolder),
    ...row("Hook", lastFired ? `Last ran ${ago(lastFired, now)}.` : "Has not run here yet. To check that it will:"),
    ...(lastFired ? [] : [`${" ".repeat(COLUMN)}${self} doctor`]),
    ...(lastError
      ? row("Error", paint.red(`${lastError.event}, ${ago(lastError.at, now)}: ${lastError.message}`))
      : []),
    ...(spend?.halt ? ["", receiptText(spend.halt, self, client)] : []),
    "",
    ...(work.length > 0 ? wrap(`Work: ${work.join(" | ")}`) : []),
    ...turnLines(status, client, now, paint),
    ...warningLines(status, self, paint),
  ];
}
