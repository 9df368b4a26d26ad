// Turns a scripted reply into what the Responses API would send.
import { randomBytes } from "node:crypto";

export const newId = (prefix) => `${prefix}_${randomBytes(12).toString("hex")}`;

/** `input` is uncached input, as in Claude Code's rig. The API's own count includes both cache counts. */
export function apiUsage({ input = 10, output = 50, cacheRead = 2000, cacheWrite = 0 }) {
  const prompt = input + cacheRead + cacheWrite;
  return {
    input_tokens: prompt,
    input_tokens_details: { cached_tokens: cacheRead, cache_write_tokens: cacheWrite },
    output_tokens: output,
    output_tokens_details: { reasoning_tokens: 0 },
    total_tokens: prompt + output,
  };
}

/** Newer models get their tools as input items, grouped in namespaces. */
const listOffered = (body) =>
  [body, ...body.input.filter(({ type }) => type === "additional_tools")]
    .flatMap(({ tools = [] }) => tools)
    .flatMap((tool) => tool.tools ?? tool)
    .map(({ name }) => name);

/** `{shell}` and `{patch}` take the form that the model is offered: a direct call, or a script. Others are raw calls. */
function spellCall({ shell, patch, ...rest }, body) {
  if (shell === undefined && patch === undefined) return rest;
  const [name, input] = patch ? ["apply_patch", patch] : ["exec_command", { cmd: shell, ...rest }];
  if (listOffered(body).includes(name)) return { name, input };
  return { name: "exec", input: `text(await tools.${name}(${JSON.stringify(input)}));` };
}

export function outputItems({ text, tools = [] }, body) {
  const phase = tools.length > 0 ? "commentary" : "final_answer";
  const said = {
    type: "message",
    id: newId("msg"),
    role: "assistant",
    phase,
    content: [{ type: "output_text", text }],
  };
  const calls = tools.map((step) => {
    const { name, namespace, input = {} } = spellCall(step, body);
    const call = { name, namespace, call_id: newId("call"), status: "completed" };
    return typeof input === "string"
      ? { type: "custom_tool_call", id: newId("ctc"), ...call, input }
      : { type: "function_call", id: newId("fc"), ...call, arguments: JSON.stringify(input) };
  });
  return text ? [said, ...calls] : calls;
}
