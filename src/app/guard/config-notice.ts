import { once, sessionStream } from "../../io/ledger/streams.ts";
import { digest } from "../../kernel/text/strings.ts";
import { problemsText } from "../../report/hook.ts";

/** A broken config is reported once a session, and again only if what is wrong with it changes. */
export function configNotice(sessionId: string, problems: readonly string[]): string | undefined {
  const isNews = problems.length > 0 && once(sessionStream(sessionId), `config ${digest(problems.join("\n"))}`);
  return isNews ? problemsText(problems) : undefined;
}
