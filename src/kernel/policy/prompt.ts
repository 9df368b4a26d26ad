import { eventOf } from "../../hosts/claude-code/transcript/events.ts";
import { maskSecrets } from "../secrets/mask.ts";
import { digest } from "../text/strings.ts";

const NAMES = ["smell", "smell-loop", "smell-extend"] as const;
const COMMAND = /^\/(?:smelltest:)?(\S{1,40})/;

export interface Slash {
  readonly name: (typeof NAMES)[number];
  readonly argument: string;
}

/** One of smelltest's own slash commands, as typed with or without the plugin's prefix. */
export function slashOf(prompt: string): Slash | undefined {
  const typed = prompt.trim();
  const [whole = "", word] = COMMAND.exec(typed) ?? [];
  const name = NAMES.find((each) => each === word);
  return name && { name, argument: typed.slice(whole.length).trim() };
}

/** The client shortens a long scheduled prompt when it lists it, and the evidence holds it masked. */
export const scheduleKey = (prompt: string): string => digest(maskSecrets(prompt).trim().slice(0, 200));

/** Whether no person sent this prompt: a finished task, another agent, or a timer with one of these keys. */
export function isWakeUp(prompt: string, scheduled: readonly string[]): boolean {
  const happenings = eventOf({ type: "user", message: { content: prompt } })?.happenings ?? [];
  return scheduled.includes(scheduleKey(prompt)) || happenings.some((it) => it.type === "input" && it.from !== "user");
}
