import { quoteLine } from "../../secrets/mask.ts";
import { anyOf } from "../../text/patterns.ts";

/** A file or a package of tests never started, though others may have run and passed. */
const NEVER_RAN = anyOf(
  /ERROR collecting|during collection|Test suite failed to run|Failed Suites \d|fixture '.{1,80}' not found/,
  /\.go:\d{1,6}:\d{1,4}: |\[(?:build|setup) failed\]|\berror\[E\d{4}\]|\bSyntaxError\b/,
);
const CRASH = anyOf(
  /\b[A-Z]\w{1,40}(?:Error|Exception)(?::| \[|$)|\bnil (?:map|pointer)|called `\w{6}::unwrap\(\)`/m,
  /is not (?:a function|a constructor|defined)|Cannot (?:read propert|find module)|[Nn]o such (?:file|table|column|host)/,
  /\bE(?:NOENT|ACCES|CONNREFUSED|ADDRINUSE|NOTFOUND)\b|[Cc]onnection refused|[Aa]ddress already in use/,
  /Exceeded timeout|Test timed out|all goroutines are asleep/,
);
const MISMATCH = anyOf(
  /Assertion(?:Failed)?Error|ExpectationFailed|^E {1,8}assert\b| - assert |DID NOT RAISE|assertion .{0,40}failed/m,
  /\b[Ee]xpected:|\bexpect\((?:received|locator|jest\.fn\(\))\)|[,;] want\b|\bwant:/,
  // These come of the code's own logic, as a wrong value does.
  /\b(?:ZeroDivision|Index|Range|Recursion|Overflow)Error\b/,
);

/** What a failed test run says went wrong, when no assertion failed as well. */
export function crashIn(output: string): string | undefined {
  const at = (NEVER_RAN.exec(output) ?? CRASH.exec(output))?.index;
  if (at === undefined || MISMATCH.test(output)) return undefined;
  const line = output.slice(Math.max(at - 80, output.lastIndexOf("\n", at) + 1), at + 120).split("\n")[0];
  return quoteLine(line ?? "", 200);
}

export const neverRan = (crash: string): boolean => NEVER_RAN.test(crash);
