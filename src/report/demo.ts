import type { Config } from "../kernel/config/config.ts";
import type { Judgement } from "../kernel/model/review.ts";
import type { Receipt } from "../kernel/policy/budget.ts";
import type { Decision } from "../kernel/policy/decide-stop.ts";
import { plural } from "../kernel/text/strings.ts";
import { brakeText, codesOf } from "./hook.ts";
import type { Paint } from "./paint.ts";
import { claimTally, countVerdicts, findingLines } from "./review/review.ts";
import { type ClientNames, receiptText } from "./spend/receipt.ts";
import { dollars } from "./spend/spend-figures.ts";

export interface DemoStop {
  readonly turn: number;
  readonly message: string;
  readonly claims: readonly Judgement[];
  readonly decision: Decision;
}

export interface Demo {
  readonly config: Config;
  readonly stops: readonly DemoStop[];
  readonly halt: { readonly toolCalls: number; readonly receipt: Receipt } | undefined;
}

function outcome(decision: Decision, { bounds }: Config, paint: Paint): string {
  if (decision.action === "block") {
    return `${paint.red("=> BLOCK")} ${decision.revision} of ${bounds.maxRevisions}: the agent is sent back.`;
  }
  const brake = decision.action === "warn" && decision.brake;
  return `${paint.green("=> ALLOW")}${brake ? `, with a warning: ${brakeText(brake, bounds)}.` : ""}`;
}

/** The first turn's findings are shown in full, and later ones by their codes. */
function stopLines({ turn, message, claims, decision }: DemoStop, config: Config, paint: Paint): string[] {
  const findings = decision.action === "allow" ? [] : decision.findings;
  const body =
    turn === 1
      ? findings.flatMap((finding) => findingLines(finding, paint))
      : [`  ${claimTally(countVerdicts(claims))}. Still standing: ${codesOf(findings) || "nothing"}.`];
  return ["", `${paint.bold(`Turn ${turn} ends:`)} "${message}"`, ...body, outcome(decision, config, paint)];
}

export function demoLines({ config, stops, halt }: Demo, client: ClientNames, paint: Paint): string[] {
  return [
    `A sample session, armed, with a ceiling of ${dollars(config.budget.ceilingUsd)}.`,
    ...stops.flatMap((stop) => stopLines(stop, config, paint)),
    ...(halt
      ? [
          "",
          paint.bold("The next prompt sets off a loop that never ends."),
          `${paint.red("=> HALT")} after ${plural(halt.toolCalls, "tool call")}.`,
          receiptText(halt.receipt, "smelltest", client),
        ]
      : []),
  ];
}
