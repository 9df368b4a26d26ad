import { readdirSync } from "node:fs";
import { dirname } from "node:path";
import type { Headless } from "../headless.ts";

const LOCK = /^inuse\.(\d{1,10})\.lock$/;

export const headless: Headless = {
  findHolders({ path }) {
    try {
      return readdirSync(dirname(path)).flatMap((name) => Number(LOCK.exec(name)?.[1]) || []);
    } catch {
      return [];
    }
  },
};
