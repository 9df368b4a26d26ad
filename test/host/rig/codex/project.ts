import assert from "node:assert/strict";
import { hostProject } from "../host.ts";
import { drive } from "./drive.ts";
import { trustHooks, trustProject } from "./trust.ts";

/** A scripted reply that runs one command. */
export const shell = (command, fields = {}) => ({ tools: [{ shell: command }], ...fields });

/**
 * The shop in a folder that Codex trusts, with `init --host codex` run with the flags in `init` (false: not run) and
 * its hooks trusted, unless `trusted` is false. Its `drive(scenario)` runs the real client there.
 */
export async function codexProject({ init = [], trusted = true, ...options } = {}) {
  const box = hostProject({ ...options, init: init && ["--host", "codex", ...init] });
  trustProject(box);
  if (init && trusted) await trustHooks(box);
  return {
    ...box,
    drive: (scenario, project = box.project) => drive(scenario, { project, home: box.home }),
    json(...args) {
      const { stdout, stderr } = box.cli([...args, "--json"]);
      assert.ok(stdout, stderr);
      return JSON.parse(stdout);
    },
  };
}
