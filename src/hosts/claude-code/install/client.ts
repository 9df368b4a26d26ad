import { askVersion } from "../../../io/process/program-version.ts";
import { UsageError } from "../../../kernel/model/usage-error.ts";
import { isOlder } from "../../../kernel/text/versions.ts";
import type { Diagnosis } from "../../../report/doctor.ts";

/** The first client that runs a hook with `args` and knows PostToolBatch. */
const OLDEST_CLIENT = "2.1.139";

let asked: { readonly version: string | undefined } | undefined;

export function findClient(): string | undefined {
  asked ??= { version: askVersion("claude") };
  return asked.version;
}

export function refuseClient(): void {
  const version = findClient();
  if (!version || !isOlder(version, OLDEST_CLIENT)) return;
  throw new UsageError(
    `Claude Code ${version} is too old: smelltest needs ${OLDEST_CLIENT} or later.\n` +
      "Older clients cannot start these hooks, and the PostToolBatch event that they do\n" +
      "not know can stop your other hooks too. Nothing was changed.\nRun: claude update",
  );
}

export function diagnoseClient(): Diagnosis {
  const [name, version] = ["client", findClient()];
  if (!version)
    return { name, status: "ok", detail: `claude is not on the PATH. Yours must be ${OLDEST_CLIENT} or later.` };
  if (!isOlder(version, OLDEST_CLIENT)) return { name, status: "ok", detail: `Claude Code ${version}` };
  const detail = `Claude Code ${version} cannot run the hooks; ${OLDEST_CLIENT} can.`;
  return { name, status: "fail", detail, fix: "Run claude update." };
}
