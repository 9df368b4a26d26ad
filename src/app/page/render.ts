import { createHash } from "node:crypto";
import { escaped } from "../../kernel/text/strings.ts";
import type { About } from "../../report/audit/audit.ts";
import type { History } from "../history/history.ts";
import { composeAudit } from "./compose.ts";

/** From the bundler: src/report/page, built for a browser. */
declare const BUNDLED_PAGE: { readonly script: string; readonly style: string };

export interface PageProgram {
  readonly renderPage: typeof renderPage;
}

const allow = (source: string): string => `'sha256-${createHash("sha256").update(source).digest("base64")}'`;

/** With no `<`, nothing in it can end its element or open a comment. */
const embed = (data: unknown): string => JSON.stringify(data).replace(/[<>&\u2028\u2029]/g, escaped);

/** One file that may run its own script and style, and load nothing. Transcript text is only ever in its data. */
export function renderPage(history: History, about: About, homes: readonly string[]): string {
  const { script, style } = BUNDLED_PAGE;
  const { audit, packs } = composeAudit(history, about, homes);
  const policy = [
    "default-src 'none'",
    `script-src ${allow(script)}`,
    `style-src ${allow(style)}`,
    // The empty icon keeps a browser from asking a server for one.
    "img-src data:",
    "base-uri 'none'",
    "form-action 'none'",
    "require-trusted-types-for 'script'",
  ];
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy.join("; ")}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="referrer" content="no-referrer">
<title>Agent audit · smelltest</title>
<link rel="icon" href="data:,">
<style>${style}</style>
</head>
<body>
<noscript>This page draws itself with the script inside it, and loads nothing. Open it in a browser that runs scripts.</noscript>
<script type="application/json" id="audit">${embed(audit)}</script>
${packs.map((pack, index) => `<script type="text/plain" id="pack-${index}">${pack}</script>\n`).join("")}<script>${script}</script>
</body>
</html>
`;
}
