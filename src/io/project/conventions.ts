// What finding a project and its state folder must know of the hosts. hosts/index.ts says it once, as it loads.
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import type { Layout } from "../../kernel/model/layout.ts";

/** A client's own folder: the one that a variable names, or else one in the user's home. */
export interface ClientHome {
  readonly variable: string;
  readonly folder: string;
}

export interface Conventions extends Pick<Layout, "projectMarkers" | "settingsFolders" | "personalSettings"> {
  /** The folder that holds the state folder by default. */
  readonly stateParent: ClientHome;
}

export const resolveClientHome = ({ variable, folder }: ClientHome): string =>
  resolve(process.env[variable] || join(homedir(), folder));

let given: Partial<Conventions> = {};

export function useConventions(conventions: Partial<Conventions>): void {
  given = conventions;
}

/** Throws rather than take a folder for another project, or keep a second ledger. */
export function readConvention<Name extends keyof Conventions>(name: Name): Conventions[Name] {
  const value = given[name];
  if (!value) throw new Error(`The hosts have not given ${name}. Import hosts/index.ts first.`);
  return value as Conventions[Name];
}
