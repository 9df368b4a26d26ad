import type { Ending } from "../model/event.ts";

// 124 is timeout(1)'s own; the others are SIGINT, SIGKILL and SIGTERM.
const KILLED = new Set([124, 130, 137, 143]);

export function classifyExit(code: number): Ending {
  if (code === 0) return "zero";
  return KILLED.has(code) ? "cut" : "nonzero";
}
