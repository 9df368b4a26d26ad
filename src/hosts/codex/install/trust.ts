// Codex runs a hook only once the user has trusted it. smelltest reads that trust, and never grants it.
import { createHash } from "node:crypto";
import { entryOf, runsSmelltest } from "../../../io/install/hook-entry.ts";
import { checkoutOf, realPath } from "../../../io/project/find-project.ts";
import { mainCheckout } from "../../../io/project/worktrees.ts";
import { type JsonObject, listOf, objectOf, textOf } from "../../../kernel/text/json.ts";
import type { Diagnosis } from "../../../report/doctor.ts";
import { WIRED_EVENTS } from "../layout.ts";
import { type CodexConfig, readTable } from "./config.ts";
import type { Wiring } from "./wiring.ts";

const REVIEW = 'Start codex here, and trust them when it says "Hooks need review", or under /hooks.';

/** Codex's digest of a hook. Nothing for one with keys or variables whose part in it is not known. */
function digestHook(event: string, group: JsonObject, { type, command, timeout, ...others }: JsonObject) {
  if (Object.keys({ ...group, ...others }).length > 1 || textOf(command).includes("PLUGIN_ROOT")) return undefined;
  const identity = { event_name: event, hooks: [{ async: false, command, timeout: timeout ?? 600, type }] };
  return `sha256:${createHash("sha256").update(JSON.stringify(identity)).digest("hex")}`;
}

type Standing = "trusted" | "untrusted" | "disabled" | "changed";

/** Trust is kept by a hook's file, event and position. */
function listStandings({ source, settings }: Wiring, user: CodexConfig, name: string): Standing[] {
  const event = name.replace(/\B[A-Z]/g, "_$&").toLowerCase();
  const groups = listOf(objectOf(settings?.hooks)[name]).map(objectOf);
  return groups.flatMap((group, groupAt) =>
    listOf(group.hooks).flatMap((hook, at) => {
      if (!runsSmelltest(entryOf(hook))) return [];
      const { enabled, trusted_hash } = readTable(user, "hooks", "state", `${source}:${event}:${groupAt}:${at}`);
      if (enabled === false) return "disabled";
      if (!trusted_hash) return "untrusted";
      return trusted_hash === (digestHook(event, group, objectOf(hook)) ?? trusted_hash) ? "trusted" : "changed";
    }),
  );
}

function diagnoseHookTrust(wiring: Wiring, user: CodexConfig): Diagnosis[] {
  const standings = WIRED_EVENTS.flatMap((event) => listStandings(wiring, user, event));
  const [name, status, hooks] = ["trust", "fail", `smelltest's hooks in ${wiring.path}`] as const;
  if (standings.includes("untrusted"))
    return [{ name, status, detail: `Codex skips ${hooks} until you trust them.`, fix: REVIEW }];
  if (standings.includes("disabled"))
    return [{ name, status, detail: `Codex has one of ${hooks} switched off.`, fix: "Switch it on under /hooks." }];
  if (!standings.includes("changed")) return [];
  return [{ name, status, detail: `Codex skips ${hooks}, which have changed since you trusted them.`, fix: REVIEW }];
}

function diagnoseProjectTrust(start: string, user: CodexConfig): Diagnosis[] {
  const top = checkoutOf(realPath(start)) ?? realPath(start);
  const levels = new Map(
    Object.entries(readTable(user, "projects")).map(([path, table]) => [realPath(path), objectOf(table).trust_level]),
  );
  if ([realPath(start), top, mainCheckout(top)].map((path) => levels.get(path)).find(Boolean) === "trusted") return [];
  const detail = `Codex reads no hooks in ${top} until you trust that folder.`;
  return [
    { name: "trust", status: "fail", detail, fix: "Start codex here, and answer its question about the folder." },
  ];
}

/** Nothing if any one of the installs would run. */
export function diagnoseTrust(wirings: readonly Wiring[], start: string, user: CodexConfig): Diagnosis[] {
  const each = wirings.map((wiring) => [
    ...(wiring.scope === "local" || wiring.scope === "shared" ? diagnoseProjectTrust(start, user) : []),
    ...diagnoseHookTrust(wiring, user),
  ]);
  return each.some((obstacles) => obstacles.length === 0) ? [] : (each.at(-1) ?? []);
}
