import { execFile, execFileSync } from "node:child_process";
import type { HookEntry } from "../../../io/install/hook-entry.ts";
import { type PluginAnswer, type PluginRequest, UNATTENDED_VARIABLE } from "./protocol.ts";

const TIMEOUT_MS = 30_000;

/** Pictures, whole files and the like, which can be most of a session and are of no use to the hook. */
const BULK = new Set(["attachments", "url", "diffs", "filediff", "diagnostics", "before", "after"]);

const serialise = (request: PluginRequest): string =>
  JSON.stringify(request, (key, value: unknown) => (BULK.has(key) ? undefined : value));

const parseAnswer = (stdout: string): PluginAnswer => ({ ...JSON.parse(stdout.trim() || "{}") });

/** Both ways of asking throw unless the program exits with 0 and prints JSON or nothing. */
export function connectProgram({ command, args }: HookEntry, isUnattended: boolean) {
  const [file, words] = args ? [command, args] : ["/bin/sh", ["-c", command]];
  const options = {
    env: { ...process.env, [UNATTENDED_VARIABLE]: isUnattended ? "1" : "" },
    encoding: "utf8",
    timeout: TIMEOUT_MS,
    killSignal: "SIGKILL",
    windowsHide: true,
  } as const;
  const run = (input: string) =>
    new Promise<string>((resolve, reject) => {
      const child = execFile(file, words, options, (error, stdout) => (error ? reject(error) : resolve(stdout)));
      child.stdin?.on("error", () => {}).end(input);
    });
  return {
    ask: async (request: PluginRequest): Promise<PluginAnswer> => parseAnswer(await run(serialise(request))),
    /** Nothing else in the client runs until it has answered. */
    askAtOnce: (request: PluginRequest): PluginAnswer =>
      parseAnswer(execFileSync(file, words, { ...options, input: serialise(request), stdio: "pipe" })),
  };
}
