import assert from "node:assert/strict";
import { join } from "node:path";
import { after } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { onPath } from "../../src/io/process/own-program.ts";
import { tempDir } from "../support/sandbox.ts";

const executablePath = process.env.CHROMIUM ?? ["chromium", "google-chrome"].map(onPath).find(Boolean);
if (!executablePath) throw new Error("These tests need chromium on the PATH, or its path in CHROMIUM.");

const env = { PATH: process.env.PATH, HOME: tempDir() };
const browser = await chromium.launch({ executablePath, env, args: ["--disable-gpu", "--disable-quic"] });
after(() => browser.close());

/** Has the built CLI write a page, and returns its address. */
export function writePage(box, ...args) {
  const path = join(tempDir(), "audit.html");
  const { status, stderr } = box.cli([...args, "--html", path]);
  assert.equal(status, 0, stderr);
  return pathToFileURL(path).href;
}

/** Uses a page. It fails if the page wrote to the console, threw, or asked for anything but itself. */
export async function visit(url, use, options = {}) {
  const page = await browser.newPage({ timezoneId: "UTC", offline: true, ...options });
  const noise = [];
  page.on("console", (message) => noise.push(message.text()));
  page.on("pageerror", (error) => noise.push(String(error)));
  page.on("request", (request) => request.url() === url.split("#")[0] || noise.push(request.url()));
  try {
    await page.goto(url);
    await page.locator("h1").waitFor();
    await use(page);
    assert.deepEqual(noise, []);
  } finally {
    await page.close();
  }
}
