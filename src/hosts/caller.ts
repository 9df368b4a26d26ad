import type { HostVariables } from "./hook.ts";
import type { Host } from "./host.ts";
import { DEFAULT_HOST, HOSTS } from "./index.ts";

export interface Caller extends HostVariables {
  readonly host: Host;
}

/** The host that a command is run from, as far as the environment tells. In a plain terminal, the default one. */
export function findCaller(): Caller {
  const callers = HOSTS.map((host): Caller => ({ host, ...host.hook?.readVariables(process.env) }));
  const inSession = callers.find(({ sessionId, inAgentShell }) => sessionId || inAgentShell);
  return inSession ?? callers.find(({ projectFolder }) => projectFolder) ?? { host: DEFAULT_HOST };
}
