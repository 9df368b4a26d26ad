import { existsSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { digest } from "../../kernel/text/strings.ts";
import { stateAround, stateOfProject } from "../project/choose-state-folder.ts";
import { readConvention, resolveClientHome } from "../project/conventions.ts";
import { findProject, projectOf } from "../project/find-project.ts";
import { writeAtomically } from "./atomic-write.ts";

const PROBE_BYTES = 2 ** 13;

export const defaultStateHome = (): string =>
  resolve(process.env.SMELLTEST_HOME || join(resolveClientHome(readConvention("stateParent")), "smelltest"));

/** The state folder of this copy of the program: the one that it was installed in, or else the default. */
export const programStateHome = (): string =>
  (!process.env.SMELLTEST_HOME && stateAround(resolve(process.argv[1] ?? ""))) || defaultStateHome();

function workingFolder(): string | undefined {
  try {
    return process.cwd();
  } catch {
    return undefined;
  }
}

let chosen: { readonly state: string | undefined } | undefined;

/** For a command that is told its project, which otherwise is the one being worked on. */
export function useStateOf(project: string): void {
  chosen = { state: stateOfProject(project) };
}

/** One folder for all of a project's hooks and commands, under whichever account each of them runs. */
export function stateHome(): string {
  if (process.env.SMELLTEST_HOME) return defaultStateHome();
  if (!chosen) {
    const project = findProject(workingFolder() ?? homedir());
    // When its folder is renamed, a session's working directory goes along and the host's name for it does not.
    useStateOf(existsSync(project) ? project : projectOf(workingFolder() ?? project));
  }
  return chosen?.state ?? programStateHome();
}

/** A file name for any text, such as a path or a session id. It cannot leave its folder. */
export const fileNameFor = (text: string): string =>
  `${text.slice(-40).replace(/[^A-Za-z0-9]+/g, "-")}-${digest(text)}`.replace(/^-/, "");

/** Everything under here may be deleted at any time. */
export const cachePath = (...parts: readonly string[]): string => join(stateHome(), "cache", ...parts);

export function makePrivateDir(path: string): void {
  mkdirSync(path, { recursive: true, mode: 0o700 });
}

/** Throws if a state folder that exists takes no more bytes. Its permissions do not show a full disk or a quota. */
export function probeRoom(): void {
  const path = join(stateHome(), `probe.${process.pid}.tmp`);
  try {
    if (existsSync(stateHome())) writeFileSync(path, Buffer.alloc(PROBE_BYTES, " "), { mode: 0o600 });
  } finally {
    rmSync(path, { force: true });
  }
}

/** Replaces a file of the state folder in one step, so that a reader or a crash never meets half of it. */
export function writeState(path: string, ...parts: readonly (string | Uint8Array)[]): void {
  makePrivateDir(dirname(path));
  writeAtomically(path, parts, { mode: 0o600 });
}
