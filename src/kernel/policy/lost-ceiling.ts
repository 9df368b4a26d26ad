import type { LoadedConfig, Sources } from "../config/resolve.ts";

const ARMS = /"armed"\s*:\s*true/;

/** The mistakes in the config that may have cost a ceiling which was meant to halt. */
export function findCeilingDoubts({ config, fatal, armedBy }: LoadedConfig, { user, project }: Sources) {
  // A file with a syntax error is left out whole, and its `armed` with it.
  const meantToArm = armedBy === "default" && [user, project].some((file) => ARMS.test(file?.text ?? ""));
  return config.armed || meantToArm ? fatal : [];
}
