import { plural } from "../kernel/text/strings.ts";

const UNITS = [
  [86_400_000, "day"],
  [3_600_000, "hour"],
  [60_000, "minute"],
] as const;

export function ago(at: number, now: number): string {
  const unit = UNITS.find(([length]) => now - at >= length);
  return unit ? `${plural(Math.floor((now - at) / unit[0]), unit[1])} ago` : "just now";
}
