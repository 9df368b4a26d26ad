import { createServer } from "node:http";
import { parseObject } from "../../../src/kernel/text/json.ts";
import { apiMessage, apiUsage, newId, pause, stream } from "./messages.ts";

const refusal = (message) => ({ error: { status: 400, type: "invalid_request_error", message } });

/** Serves a scenario's replies as the Messages API, on loopback. `requests` fills as calls arrive. */
export async function startMock(scenario) {
  const { replies = [], subagents = {}, maxRequests = 50 } = scenario;
  const scripts = { ...subagents, main: replies, side: [{ text: "ok", usage: scenario.sideUsage, repeat: true }] };
  const served = {};
  const requests = [];

  // A subagent is known by its key in its first message. The client's own calls, such as for a title, offer no tools.
  function threadOf(body) {
    if (!body.tools?.length) return "side";
    const first = JSON.stringify(body.messages[0]);
    return Object.keys(subagents).find((key) => first.includes(key)) ?? "main";
  }

  function nextReply(thread) {
    if (requests.length > maxRequests) return refusal("mock: maxRequests exceeded");
    const script = scripts[thread];
    served[thread] = (served[thread] ?? 0) + 1;
    return script[served[thread] - 1] ?? (script.at(-1)?.repeat ? script.at(-1) : refusal("mock: script exhausted"));
  }

  const server = createServer(async (request, response) => {
    const json = (status, value) =>
      response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(value));
    const body = parseObject(Buffer.concat(await request.toArray().catch(() => [])).toString());
    const [path] = request.url.split("?");
    if (scenario.requestIds !== false) response.setHeader("request-id", newId("req"));
    if (path === "/v1/messages/count_tokens") return json(200, { input_tokens: 100 });
    if (path !== "/v1/messages" || !body?.messages)
      return json(404, { type: "error", error: { type: "not_found_error", message: path } });

    const thread = threadOf(body);
    requests.push({ thread, model: body.model, messages: body.messages });
    const reply = nextReply(thread);
    for (const header of Object.entries({ ...scenario.headers, ...reply.headers })) response.setHeader(...header);
    if (reply.delayMs) await pause(reply.delayMs);
    if (reply.error) {
      const { status = 400, ...error } = reply.error;
      return json(status, { type: "error", error });
    }
    const message = apiMessage(reply, reply.model ?? body.model, apiUsage({ ...scenario.usage, ...reply.usage }));
    return body.stream ? stream(response, message, reply.gapMs ?? scenario.gapMs) : json(200, message);
  });
  await new Promise((done) => server.listen(0, "127.0.0.1", done));
  const close = () =>
    new Promise((done) => {
      server.close(done);
      server.closeAllConnections();
    });
  return { url: `http://127.0.0.1:${server.address().port}`, requests, close };
}
