import { aboutSession, type ClientSession, type OpenCodeClient, type SessionInfo } from "./client.ts";

const dropParts = ({ info, messages }: ClientSession): ClientSession => ({
  info,
  messages: messages.map((message) => ({ info: message.info, parts: [] })),
});

/** Fetches a session and its subagents' from the client. */
export function createSessionReader(client: OpenCodeClient) {
  const running = new Set<string>();
  /** Of the subagents that have finished, which would otherwise all be fetched before every request. */
  const finalUsage = new Map<string, ClientSession[]>();

  const readInfo = async (id: string) => (await client.session.get(aboutSession(id))).data;

  async function readTree(info: SessionInfo, readChild = readWhole): Promise<ClientSession[]> {
    const [messages, children] = await Promise.all([
      client.session.messages(aboutSession(info.id)),
      client.session.children(aboutSession(info.id)),
    ]);
    const below = await Promise.all(children.data.map((child) => readChild(child)));
    return [{ info, messages: messages.data }, ...below.flat()];
  }

  function readWhole(info: SessionInfo): Promise<ClientSession[]> {
    return readTree(info);
  }

  async function readUsage(info: SessionInfo): Promise<ClientSession[]> {
    const known = finalUsage.get(info.id);
    if (known) return known;
    const wasRunning = running.has(info.id);
    const usage = (await readTree(info, readUsage)).map(dropParts);
    const isFinal = info.parentID && !wasRunning && !usage.some((each) => running.has(each.info.id));
    if (isFinal) finalUsage.set(info.id, usage);
    return usage;
  }

  async function findMain(id: string): Promise<SessionInfo> {
    const info = await readInfo(id);
    return info.parentID ? findMain(info.parentID) : info;
  }

  return {
    findMain,
    readWhole,
    readUsage,
    noteStart(id: string): void {
      running.add(id);
      finalUsage.delete(id);
    },
    /** Whether it had been running. */
    noteIdle: (id: string): boolean => running.delete(id),
  };
}
