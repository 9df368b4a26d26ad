import { anyOf } from "./pattern.ts";

const CRASH = anyOf(
  /\b(?:Name|Attribute|Key|Import|ModuleNotFound|FileNotFound|Reference)Error\b|\bTypeError: .{0,200}argument/,
  /is not (?:a function|a constructor|defined)|Cannot read propert|\bENOENT\b|[Nn]o such file or directory|fixture '.{1,80}' not found/,
  /\bE(?:CONNREFUSED|ADDRINUSE|NOTFOUND)\b|[Cc]onnection refused|[Aa]ddress already in use|no such (?:table|column|host)/,
  /Exceeded timeout|Test timed out|entry in nil map|\bSyntaxError\b|\bTypeError: .{0,200}(?:not callable|await)/,
);
const MISMATCH =
  /AssertionError|^E {1,8}assert\b| - assert |\bExpected:|\bexpect\(received\)|assertion .{0,40}failed|\bwant\b/m;

/** The output of a failed test run shows a missing name, key, file or service, and no assertion that failed. */
export const crashedOnly = (output: string): boolean => CRASH.test(output) && !MISMATCH.test(output);
