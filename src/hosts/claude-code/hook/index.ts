import type { Hook } from "../../hook.ts";
import { isAutomatic } from "../transcript/automatic-input.ts";
import { EVENT_KINDS, parseEvent, parseStatus, readVariables } from "./parse.ts";
import { renderReply } from "./render.ts";

export const hook: Hook = {
  events: { keys: ["hook_event_name"], kinds: EVENT_KINDS },
  parse: parseEvent,
  render: renderReply,
  can: { haltMidTurn: true, showMessage: true },
  echoesBlocks: false,
  isAutomatic,
  commandPrefixes: ["/", "/smelltest:"],
  noTranscriptOption: "--no-session-persistence",
  readVariables,
  parseStatus,
};
