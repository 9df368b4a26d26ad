import { CHANGE_CODES, CLAIM_KINDS, VERDICTS } from "../model/codes.ts";
import type { Finding, Gap } from "../model/review.ts";
import { oneLine } from "../text/strings.ts";
import { closest } from "../text/suggest.ts";

/** `*` stands for either half of a code, and a kind alone for all of its codes. `guard` codes must be named. */
export function disables(pattern: string, code: string): boolean {
  const [kind, reason = "*"] = pattern.split(".");
  const [codeKind, codeReason] = code.split(".");
  return (kind === codeKind || (kind === "*" && codeKind !== "guard")) && (reason === codeReason || reason === "*");
}

export function applyDisabled(
  all: readonly Finding[],
  disabledCodes: readonly string[],
): { findings: Finding[]; silenced: Finding[]; notChecked: Gap[] } {
  const isOff = ({ code }: Finding) => disabledCodes.some((pattern) => disables(pattern, code));
  const silenced = all.filter(isOff);
  return {
    findings: all.filter((finding) => !isOff(finding)),
    silenced,
    notChecked: silenced.map(({ code, message }) => ({ code, reason: `Switched off by disabledCodes. ${message}` })),
  };
}

/** A complaint about a pattern that would switch nothing off. */
export function unknownCode(pattern: string): string | undefined {
  const codes = [
    ...CHANGE_CODES,
    ...CLAIM_KINDS.flatMap((kind) => Object.keys(VERDICTS).map((reason) => `${kind}.${reason}`)),
  ];
  if (pattern.startsWith("spend.") || codes.some((code) => disables(pattern, code))) return undefined;
  const meant = closest(pattern, [...codes, ...CLAIM_KINDS.map((kind) => `${kind}.*`)]);
  return `disabledCodes has ${oneLine(pattern, 40)}, which matches no code.${meant ? ` Did you mean ${meant}?` : ""}`;
}
