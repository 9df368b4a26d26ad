/** The commands that the hook answers, for a host's own command files. */
export const SLASH_COMMANDS = [
  { name: "smell", description: "Grade this session's claims now (smelltest)" },
  { name: "smell-loop", description: "Turn blocking on or off for this project (smelltest)", hint: "on|off" },
  { name: "smell-extend", description: "Raise the spend ceiling that was hit (smelltest)", hint: "USD" },
];

export const SLASH_USAGE = SLASH_COMMANDS.map(({ name, hint }) => (hint ? `/${name} ${hint}` : `/${name}`)).join(", ");
