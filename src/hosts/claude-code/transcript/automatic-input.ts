// How the client begins a prompt that no person typed, in the transcript and in a hook's payload alike.

export const HOOK_FEEDBACK = "Stop hook feedback:";
export const TASK_NOTIFICATION = "<task-notification>";
export const PEER = /^(?:[^\n]{0,80}\s{0,4})?<(?:teammate|cross-session|agent|channel)[- ](?:message|source)/;

export function isAutomatic(prompt: string): boolean {
  const text = prompt.trimStart();
  return text.startsWith(HOOK_FEEDBACK) || text.startsWith(TASK_NOTIFICATION) || PEER.test(text);
}
