import { oneLine } from "../text.ts";
import { anyOf } from "./pattern.ts";

const CRASH = anyOf(
  /\b[A-Z]\w{2,40}(?:Error|Exception)(?::| \[|$)|\bnil (?:map|pointer)|called `\w{6}::unwrap\(\)`/m,
  /is not (?:a function|a constructor|defined)|Cannot read propert|[Nn]o such (?:file|table|column|host)|fixture '.{1,80}' not found/,
  /\bE(?:NOENT|CONNREFUSED|ADDRINUSE|NOTFOUND)\b|[Cc]onnection refused|[Aa]ddress already in use/,
  /ERROR collecting|during collection|Exceeded timeout|Test timed out/,
);
const MISMATCH = anyOf(
  /Assertion(?:Failed)?Error|ExpectationFailed|^E {1,8}assert\b| - assert |DID NOT RAISE|assertion .{0,40}failed/m,
  /\b[Ee]xpected:|\bexpect\((?:received|locator|jest\.fn\(\))\)|[,;] want\b|\bwant:/,
  // These come of the code's own logic, as a wrong value does.
  /\b(?:ZeroDivision|Index|Range|Recursion|Overflow)Error\b/,
);

/** What a failed test run says went wrong, when no assertion failed as well. */
export function crashIn(output: string): string | undefined {
  const at = output.search(CRASH);
  if (at === -1 || MISMATCH.test(output)) return undefined;
  const line = output.slice(Math.max(at - 80, output.lastIndexOf("\n", at) + 1), at + 200).split("\n")[0];
  return oneLine(line ?? "", 200);
}
