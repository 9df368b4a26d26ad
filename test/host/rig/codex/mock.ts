import { createServer } from "node:http";
import { parseObject } from "../../../../src/kernel/text/json.ts";
import { apiUsage, newId, outputItems } from "./responses.ts";

/** The client's own calls, such as for a title, do not use up the script. */
function threadOf(headers) {
  const { request_kind = "turn", thread_source } = parseObject(headers["x-codex-turn-metadata"] ?? "") ?? {};
  if (request_kind !== "turn" || thread_source === "thread_title") return "side";
  return headers["x-openai-subagent"] ? "subagent" : "main";
}

function refuse(response, status, message) {
  response.writeHead(status, { "content-type": "application/json" });
  response.end(JSON.stringify({ error: { type: "invalid_request_error", message } }));
}

/**
 * A scripted Responses API on 127.0.0.1. `replies`, and `subagent` for any subagent, are served in order, each as
 * `{text, tools, usage, headers, error}`; `repeat` on the last serves it until `maxRequests`. `requests` fills
 * as calls arrive.
 */
export async function startMock({ replies = [], subagent = [], usage = {}, maxRequests = 50 }) {
  const scripts = { main: replies, subagent, side: [{ text: "ok", repeat: true }] };
  const requests = [];

  async function answer(request, response) {
    const body = parseObject(Buffer.concat(await request.toArray()).toString());
    if (!request.url.startsWith("/v1/responses") || !body?.input) return refuse(response, 404, request.url);
    const thread = threadOf(request.headers);
    const script = scripts[thread];
    const served = requests.filter((earlier) => earlier.thread === thread).length;
    const reply = script[served] ?? (script.at(-1)?.repeat && script.at(-1));
    if (requests.push({ thread, model: body.model, messages: body.input }) > maxRequests || !reply)
      return refuse(response, 400, "mock: the script is over");
    if (reply.error) return refuse(response, reply.error.status, reply.error.message);

    const head = { id: newId("resp"), model: body.model };
    const send = (type, data) => response.write(`event: ${type}\ndata: ${JSON.stringify({ type, ...data })}\n\n`);
    response.writeHead(200, { "content-type": "text/event-stream", ...reply.headers });
    send("response.created", { response: head });
    for (const [output_index, item] of outputItems(reply, body).entries())
      send("response.output_item.done", { output_index, item });
    send("response.completed", { response: { ...head, usage: apiUsage({ ...usage, ...reply.usage }) } });
    response.end();
  }

  const server = createServer((request, response) => answer(request, response).catch(() => response.destroy()));
  await new Promise((done) => server.listen(0, "127.0.0.1", done));
  const close = () => new Promise((done) => server.close(done).closeAllConnections());
  return { url: `http://127.0.0.1:${server.address().port}`, requests, close };
}
