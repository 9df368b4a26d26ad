import type { Config } from "../config/config.ts";
import type { Finding, Review } from "../model/review.ts";
import type { Receipt, Standing } from "./budget.ts";
import { type Brake, blockable, brakeOf, type FuseRecord, revisionsUsed } from "./fuse.ts";

export type Decision =
  | { readonly action: "allow" }
  | { readonly action: "warn"; readonly findings: readonly Finding[]; readonly brake?: Brake }
  | {
      readonly action: "block";
      readonly findings: readonly Finding[];
      /** Warnings that have used up their blocks. They are only shown. */
      readonly spent: readonly Finding[];
      readonly revision: number;
    }
  | { readonly action: "halt"; readonly findings: readonly Finding[]; readonly receipt: Receipt };

/** The first rule that matches wins. A block is only a proposal until the ledger has recorded it. */
export function decideStop(
  review: Pick<Review, "findings" | "toolCalls">,
  spend: Pick<Standing, "reached">,
  ledger: FuseRecord | undefined,
  { armed, bounds }: Config,
  now: number,
): Decision {
  const findings = review.findings.filter(({ severity }) => severity === "warn");
  if (armed && spend.reached?.chosen) return { action: "halt", findings, receipt: spend.reached };
  if (findings.length === 0) return { action: "allow" };
  if (!armed) return { action: "warn", findings };
  if (!ledger) return { action: "warn", findings, brake: "unrecorded" };

  const open = blockable(findings, ledger, bounds);
  const brake = brakeOf(open, review.toolCalls, ledger, bounds, now);
  if (brake) return { action: "warn", findings, brake };
  const spent = findings.filter((finding) => !open.includes(finding));
  return { action: "block", findings: open, spent, revision: revisionsUsed(ledger) + 1 };
}
