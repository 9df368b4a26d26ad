/** In the order of the help. */
export const COMMAND_NAMES: readonly string[] = [
  "check",
  "history",
  "demo",
  "init",
  "uninstall",
  "arm",
  "disarm",
  "run",
  "spend",
  "extend",
  "status",
  "dismiss",
  "report",
  "doctor",
  "statusline",
  "hook",
];
