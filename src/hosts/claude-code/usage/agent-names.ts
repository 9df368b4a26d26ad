import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { parseObject, textOf } from "../../../kernel/text/json.ts";
import { subagentFiles } from "../sessions/files.ts";

/** The client keeps a subagent's type and task in a file beside its transcript. */
function describe(path: string): string {
  try {
    const meta = parseObject(readFileSync(path.replace(/\.jsonl$/, ".meta.json"), "utf8"));
    return textOf(meta?.description) || textOf(meta?.agentType);
  } catch {
    return "";
  }
}

function filesByName(transcript: string): Map<string, string> {
  try {
    return new Map(subagentFiles(transcript).map((path) => [basename(path), path]));
  } catch {
    return new Map();
  }
}

export function nameAgents(transcript: string, agents: readonly string[]): string[] {
  const files = filesByName(transcript);
  return agents.map((agent) => describe(files.get(`agent-${agent}.jsonl`) ?? ""));
}
