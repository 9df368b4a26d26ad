import { mergeLayouts } from "../kernel/model/layout.ts";
import { HOSTS } from "./index.ts";

/** What the kernel is told of all the hosts. */
export const LAYOUT = mergeLayouts(HOSTS.map((host) => host.layout ?? {}));
