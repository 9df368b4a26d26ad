import type { Layout } from "../kernel/model/layout.ts";
import type { Headless } from "./headless.ts";
import type { Hook } from "./hook.ts";
import type { Installer } from "./install.ts";
import type { QuotaSource } from "./quota.ts";
import type { Sessions } from "./sessions.ts";

/** A coding agent's client. Each part's types are in a file beside this one. */
export interface Host {
  /** As `--host` spells it, and the name of the client's program. */
  readonly id: string;
  /** As a message spells it. */
  readonly name: string;
  readonly sessions: Sessions;
  readonly layout?: Partial<Layout>;
  readonly hook?: Hook;
  /** Left out by a host that shows no readings of a plan. */
  readonly quota?: QuotaSource;
  readonly headless?: Headless;
  /** Loads `install/index.ts` of the host's folder, which the small programs are built without. */
  readonly install?: () => Promise<Installer>;
}
