// All that the audit page is given. Every string in it has been masked.
import type { Gap, Verdict } from "../../kernel/model/review.ts";
import type { HostNames } from "../hosts.ts";
import type { Cited, TurnHead } from "./record.ts";
import type { Slice, VerdictCounts } from "./slices.ts";

/** How the sessions were chosen. */
export interface Selection {
  readonly lookedIn: string;
  /** The flags that set a period, or "". */
  readonly period: string;
  /** How many sessions there were, before the period and the limit. */
  readonly found: number;
  /** How many the limit cut. */
  readonly older: number;
  readonly isSample?: boolean;
}

export interface About extends Selection {
  readonly madeAt: number;
  readonly version: string;
  readonly pricesOf: string;
  readonly hosts: readonly HostNames[];
}

/** What became of a finding. */
export type WarningStanding = "stands" | "settled" | "dismissed" | "note";

/** A claim, with its finding if it raised one; or a finding about the change itself. */
export interface AuditEntry extends Cited {
  /** "tests pass", or "a check was switched off". */
  readonly title: string;
  readonly verdict?: Verdict;
  readonly quote?: string;
  readonly reason: string;
  readonly evidence?: string;
  /** A line for each doubt. */
  readonly trace: readonly string[];
  readonly code?: string;
  readonly standing?: WarningStanding;
  readonly remedy?: string;
}

export interface AuditTurn extends TurnHead {
  readonly entries: readonly AuditEntry[];
}

/** A warning that stands, with the place of its entry. */
export interface Warning extends Pick<AuditEntry, "title" | "verdict" | "quote" | "reason"> {
  readonly code: string;
  readonly turn: number;
  readonly entry: number;
}

export interface AuditSession {
  /** Names it in a link. It is the id, unless two files share that. */
  readonly key: string;
  readonly id: string;
  readonly host: string;
  readonly project: string;
  readonly model: string;
  readonly startedAt: number;
  readonly prompt: string;
  readonly turns: number;
  readonly usd: number;
  readonly claims: VerdictCounts;
  readonly warnings: readonly Warning[];
  /** Which of the page's packs holds its turns, under its key. */
  readonly pack: number;
}

export interface Audit extends About {
  /** Newest first. */
  readonly sessions: readonly AuditSession[];
  readonly slices: readonly Slice[];
  readonly wouldBlock: number;
  readonly notChecked: readonly Gap[];
}

/** The turns of a few sessions. The page unpacks one only when a session is opened. */
export type Pack = readonly (readonly [key: string, turns: readonly AuditTurn[]])[];
