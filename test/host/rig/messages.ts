import { randomBytes } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";

export const newId = (prefix) => `${prefix}_01${randomBytes(11).toString("hex")}`;

/** Never keeps a finished run alive. */
export const pause = (ms) => sleep(ms, undefined, { ref: false });

/** Short names become the API's usage object; any other key (speed, inference_geo) passes through. */
export function apiUsage({ input = 10, output = 50, cacheRead = 2000, cache5m = 300, cache1h = 0, ...rest }) {
  return {
    input_tokens: input,
    cache_creation_input_tokens: cache5m + cache1h,
    cache_read_input_tokens: cacheRead,
    cache_creation: { ephemeral_5m_input_tokens: cache5m, ephemeral_1h_input_tokens: cache1h },
    output_tokens: output,
    service_tier: "standard",
    ...rest,
  };
}

export function apiMessage(reply, model, usage) {
  const content = [
    ...(reply.thinking ? [{ type: "thinking", thinking: reply.thinking, signature: "bW9jaw==" }] : []),
    ...[reply.text ?? []].flat().map((text) => ({ type: "text", text })),
    ...(reply.tools ?? []).map(({ name, input }) => ({ type: "tool_use", id: newId("toolu"), name, input })),
  ];
  const stop_reason = reply.stopReason ?? (reply.tools?.length ? "tool_use" : "end_turn");
  return {
    id: reply.id ?? newId("msg"),
    type: "message",
    role: "assistant",
    model,
    content,
    stop_reason,
    stop_sequence: null,
    usage,
  };
}

/** A block as it starts, then the deltas that fill it. */
const PARTS = {
  text: ({ text }) => [{ text: "" }, { type: "text_delta", text }],
  thinking: ({ thinking, signature }) => [
    { thinking: "", signature: "" },
    { type: "thinking_delta", thinking },
    { type: "signature_delta", signature },
  ],
  tool_use: ({ input }) => [{ input: {} }, { type: "input_json_delta", partial_json: JSON.stringify(input) }],
};

/** As on the real API, message_start holds a placeholder output count and message_delta the final one. */
export async function stream(response, message, gapMs) {
  const send = (type, data) => response.write(`event: ${type}\ndata: ${JSON.stringify({ type, ...data })}\n\n`);
  const { content, stop_reason, usage } = message;
  response.writeHead(200, { "content-type": "text/event-stream" });
  send("message_start", {
    message: { ...message, content: [], stop_reason: null, usage: { ...usage, output_tokens: 1 } },
  });
  for (const [index, block] of content.entries()) {
    const [blank, ...deltas] = PARTS[block.type](block);
    send("content_block_start", { index, content_block: { ...block, ...blank } });
    for (const delta of deltas) send("content_block_delta", { index, delta });
    send("content_block_stop", { index });
    if (gapMs) await pause(gapMs);
  }
  send("message_delta", { delta: { stop_reason, stop_sequence: null }, usage });
  send("message_stop", {});
  response.end();
}
