import type { Host } from "../../hosts/host.ts";
import type { Installer } from "../../hosts/install.ts";
import { UsageError } from "../../kernel/model/usage-error.ts";

export function loadInstaller({ name, install }: Host): Promise<Installer> {
  if (!install) throw new UsageError(`smelltest reads the sessions of ${name}, but has no hooks for it.`);
  return install();
}
