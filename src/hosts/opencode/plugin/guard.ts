// Turns the client's hooks into requests to smelltest, and carries out the answers. It decides nothing itself.

import type { PluginHooks, PluginInput } from "./client.ts";
import { aboutSession, type ClientMessage, type ClientSession, type MessageInfo } from "./client.ts";
import { type PluginAnswer, readTypedText } from "./protocol.ts";
import { createSessionReader } from "./read-sessions.ts";
import type { connectProgram } from "./run-program.ts";

const TOAST_MS = 30_000;
const FAILED = "smelltest could not run, so nothing is checked and no spend ceiling holds. Run: smelltest doctor";
const HALTED = "smelltest has halted this turn.";
/** The client takes an error with one of these anywhere in it for a server's, and tries again for a minute. */
const RETRIED = /429|50[0234]|524/;

const endsTurn = ({ info, parts }: ClientMessage): boolean =>
  !["tool-calls", "unknown", undefined].includes(info.finish) &&
  !info.error &&
  info.summary !== true &&
  !parts.some(({ type }) => type === "tool");

export function createGuard(
  { client, directory: cwd }: PluginInput,
  program: ReturnType<typeof connectProgram>,
  isUnattended: boolean,
): PluginHooks {
  const reader = createSessionReader(client);
  /** By message id, why a prompt must get no request. */
  const refusals = new Map<string, string>();
  /** By session: the block that is being sent, the response last graded, and the record at its latest text. */
  const blocks = new Map<string, string>();
  const graded = new Map<string, string>();
  const drafts = new Map<string, ClientSession[]>();
  const unawaited = new Set<Promise<unknown>>();
  let hasFailed = false;

  function show(message: string | undefined): void {
    if (!message) return;
    if (isUnattended) process.stderr.write(`${message}\n`);
    else client.tui.showToast({ body: { message, variant: "warning", duration: TOAST_MS } }).catch(() => {});
  }

  /** Whatever goes wrong, the turn goes on. */
  async function attempt<T>(work: () => Promise<T>): Promise<T | undefined> {
    try {
      return await work();
    } catch {
      if (!hasFailed) show(FAILED);
      hasFailed = true;
      return undefined;
    }
  }

  /** Shows the message, and returns the reason if the answer is this action. */
  function takeAnswer({ action, reason, systemMessage }: PluginAnswer, wanted: PluginAnswer["action"]) {
    show([action !== wanted && reason, systemMessage].filter(Boolean).join("\n\n"));
    return action === wanted ? reason : undefined;
  }

  async function findRefusal(sessionID: string, prompt: string): Promise<string | undefined> {
    if (blocks.get(sessionID) === prompt && blocks.delete(sessionID)) return undefined;
    const main = await reader.findMain(sessionID);
    if (main.id !== sessionID) return undefined;
    const sessions = await reader.readUsage(main);
    return takeAnswer(await program.ask({ event: "chat.message", cwd, sessions, prompt }), "refuse");
  }

  async function findHalt(sessionID: string): Promise<string | undefined> {
    const main = await reader.findMain(sessionID);
    const [sessions, agent] = [await reader.readUsage(main), main.id === sessionID ? "" : sessionID];
    return takeAnswer(await program.ask({ event: "chat.params", cwd, sessions, agent }), "halt");
  }

  /** True once for each response that ends a turn. */
  function claimStop({ info, messages }: ClientSession): boolean {
    // Other plugins leave notices for the user as messages that the model never sees.
    const last = messages.findLast(({ parts }) => parts.length === 0 || parts.some(({ ignored }) => !ignored));
    if (!last || !endsTurn(last) || graded.get(info.id) === last.info.id) return false;
    graded.set(info.id, last.info.id);
    return true;
  }

  /** Without the last prompt's settings, a block would switch a planning agent to the default one, which may edit. */
  function prepareBlock({ info, messages }: ClientSession, text: string, noReply: boolean) {
    const { agent, model, system, format }: Partial<MessageInfo> =
      messages.findLast((message) => message.info.role === "user")?.info ?? {};
    blocks.set(info.id, text);
    const body = { agent, model, variant: model?.variant, system, format, noReply, parts: [{ type: "text", text }] };
    return { ...aboutSession(info.id), body };
  }

  async function stopWhenIdle(sessionID: string): Promise<void> {
    const info = await reader.findMain(sessionID);
    const sessions = info.id === sessionID ? await reader.readWhole(info) : [];
    const [main] = sessions;
    if (!main || !claimStop(main)) return;
    const block = takeAnswer(await program.ask({ event: "session.idle", cwd, sessions }), "block");
    if (isUnattended) show(block);
    else if (block) await client.session.promptAsync(prepareBlock(main, block, false));
  }

  async function keepDraft(sessionID: string, partID: string, text: string): Promise<void> {
    const info = await reader.findMain(sessionID);
    const [main, ...others] = info.id === sessionID ? await reader.readWhole(info) : [];
    if (!main) return;
    const messages = main.messages.map((message) => ({
      ...message,
      parts: message.parts.map((part) => (part.id === partID ? { ...part, text } : part)),
    }));
    drafts.set(sessionID, [{ info, messages }, ...others]);
  }

  /**
   * `opencode run` exits as soon as the session is idle, so a block has to be stored before its loop next looks for a
   * prompt. No hook is awaited in between, so this one must not yield until the block is on its way.
   */
  async function stopBeforeIdle(response: MessageInfo): Promise<void> {
    const [draft, ...others] = (response.finish && drafts.get(response.sessionID)) || [];
    const last = draft?.messages.at(-1);
    if (!draft || last?.info.id !== response.id) return;
    drafts.delete(response.sessionID);
    const info = { ...response, time: { ...response.time, completed: Date.now() } };
    const main = { ...draft, messages: [...draft.messages.slice(0, -1), { ...last, info }] };
    if (!claimStop(main)) return;
    const block = takeAnswer(program.askAtOnce({ event: "session.idle", cwd, sessions: [main, ...others] }), "block");
    show(block);
    if (block) await client.session.prompt(prepareBlock(main, block, true));
  }

  return {
    async "chat.message"({ sessionID }, { message, parts }) {
      reader.noteStart(sessionID);
      const refusal = await attempt(() => findRefusal(sessionID, readTypedText(parts)));
      if (!refusal) return;
      // An error thrown here would reach the user without its message.
      refusals.set(message.id, refusal);
      for (const part of parts) if (part.type === "text") part.ignored = true;
    },
    async "chat.params"({ sessionID, agent, message }) {
      const isTitle = agent === "title";
      const reason = refusals.get(message?.id) ?? (isTitle ? undefined : await attempt(() => findHalt(sessionID)));
      if (!reason) return;
      if (!RETRIED.test(reason)) throw new Error(reason);
      if (!isTitle) show(reason);
      throw new Error(HALTED);
    },
    async "experimental.text.complete"({ sessionID, partID }, { text }) {
      if (isUnattended) await attempt(() => keepDraft(sessionID, partID, text));
    },
    async event({ event: { type, properties } }) {
      if (type !== "session.idle" && type !== "message.updated") return;
      // An old session is said to be idle too, as when it is aborted, and its last turn is long over.
      if (type === "session.idle" && !reader.noteIdle(properties.sessionID)) return;
      const work = attempt(() =>
        type === "session.idle" ? stopWhenIdle(properties.sessionID) : stopBeforeIdle(properties.info),
      );
      unawaited.add(work);
      await work;
      unawaited.delete(work);
    },
    async dispose() {
      await Promise.all(unawaited);
    },
  };
}
