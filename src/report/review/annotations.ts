import type { Finding } from "../../kernel/model/review.ts";
import { printable } from "../../kernel/text/strings.ts";

const escaped = (text: string, special: RegExp): string => printable(text).replace(special, encodeURIComponent);

/** GitHub Actions workflow commands, one a finding. `folder` is the project's place in the repository, as "api/". */
export const annotationLines = (findings: readonly Finding[], folder = ""): string[] =>
  findings.map(({ code, severity, message, evidence, remedy, path, line }) => {
    const properties = Object.entries({ file: path && folder + path, line: path && line, title: `smelltest ${code}` })
      .filter(([, value]) => value)
      .map(([name, value]) => `${name}=${escaped(String(value), /[%\n:,]/g)}`);
    const text = [message, evidence, remedy].filter(Boolean).join("\n");
    return `::${severity === "warn" ? "warning" : "notice"} ${properties.join(",")}::${escaped(text, /[%\n]/g)}`;
  });

/** The runner obeys a line of the log that starts with `::` or holds `##[`, and a pull request's text is anyone's. */
export const defuseCommands = (line: string): string =>
  line.replace(/^(\s{0,200}:):/, "$1 :").replaceAll("##[", "## [");
