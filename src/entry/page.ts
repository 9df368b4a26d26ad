// The program that writes the audit page, with its script and chart library. Only `--html` loads it.
export { renderPage } from "../app/page/render.ts";
