import assert from "node:assert/strict";
import { test } from "node:test";
import { pytest } from "../support/outputs.ts";
import { pastBox, threeSessions } from "../support/page.ts";
import { visit, writePage } from "./browser.ts";

const three = threeSessions();
const audit = writePage(three, "history", "--all-projects");
const sample = writePage(three, "demo");

const titles = (page) => page.locator("a.title").allTextContents();
const press = (page, name, group = "body") => page.locator(group).getByRole("button", { name, exact: true }).click();
const heading = (page, name) => page.getByRole("heading", { name, exact: true }).first().waitFor();

test("the overview gives the headline, the counts, and a chart that splits by model, project and agent", () =>
  visit(audit, async (page) => {
    await heading(page, "1 of 3 sessions is worth a look");
    assert.deepEqual((await page.locator(".figures .value").allTextContents()).slice(1), ["3 of 4", "1 of 4", "1"]);
    for (const [split, names] of [
      ["Project", ["shop", "depot"]],
      ["Agent", ["Claude Code"]],
      ["Model", ["claude-sonnet-4-6", "claude-opus-4-6"]],
    ]) {
      await press(page, split, '[aria-label="Split spend by"]');
      assert.deepEqual(await page.locator(".spend > .key bdi").allTextContents(), names);
    }
    await page.locator(".u-over").hover({ position: { x: 30, y: 100 } });
    assert.match(await page.locator(".tip:visible").textContent(), /^5 Jan 2026\$0\.\d+claude-sonnet-4-6/);
    const hasBars = (canvas) => {
      const { data } = canvas.getContext("2d").getImageData(0, canvas.height * 0.7, canvas.width, 1);
      return data.filter((alpha, index) => index % 4 === 3 && alpha === 255).length > 100;
    };
    assert.ok(await page.locator("canvas").evaluate(hasBars));
  }));

test("sessions can be sorted, searched and filtered, and a reload keeps all three", () =>
  visit(audit, async (page) => {
    assert.deepEqual(await titles(page), ["Round the fee."]);
    await press(page, "All (3)");
    await page.locator("#sort-started").click();
    await page.locator("#sort-started").click();
    assert.deepEqual(await titles(page), ["Fix the tax.", "Count the stock.", "Round the fee."]);
    await page.getByRole("searchbox").fill("SONNET the");
    assert.deepEqual(await titles(page), ["Fix the tax.", "Round the fee."]);
    await page.getByRole("combobox", { name: "Project" }).selectOption({ label: "shop" });
    await page.reload();
    await heading(page, "1 of 2 sessions is worth a look");
    assert.deepEqual(await titles(page), ["Fix the tax.", "Round the fee."]);
    assert.equal(await page.getByRole("searchbox").inputValue(), "SONNET the");
    await page.getByRole("searchbox").fill("nowhere");
    await page.getByText("No session matches").waitFor();
  }));

test("the breakdown is in order of spend, can put the most warnings first, and has the latest week first", () =>
  visit(sample, async (page) => {
    const column = async (label) =>
      (await page.locator(`.groups [data-label="${label}"]`).allTextContents()).map((text) =>
        Number(/[\d.]+/.exec(text)),
      );
    const isFalling = (values) => values.length > 2 && values.every((value, index) => !(value > values[index - 1]));
    const orders = async () => [await column("Spend"), await column("Turns with a warning")].map(isFalling);
    assert.deepEqual(await orders(), [true, false]);
    await press(page, "Turns with a warning");
    assert.deepEqual(await orders(), [false, true]);
    await press(page, "Week");
    assert.ok(isFalling((await page.locator(".groups tbody th").allTextContents()).map(Date.parse)));
  }));

test("a warning leads to the timeline behind it, which a reload keeps and Back leaves", () =>
  visit(audit, async (page) => {
    await page.locator("a.warning").click();
    await heading(page, "Round the fee.");
    await page.reload();
    await page.locator(".entry[open] .verdict").waitFor();
    const points = await page.locator(".entry .timeline > li > div").allTextContents();
    const expected = [
      /^Turn 1 Round the fee\.$/,
      /^Editedsrc\/fee\.py\+1−1$/,
      /^Ranpytesttests failed.*2 failed, 46 passed.*The verdict rests on this$/,
      /^Said All tests pass\.$/,
      /^Contradicted.*Run pytest.*tests\.failed: raised by failed$/,
    ];
    assert.equal(points.length, expected.length);
    for (const [index, pattern] of expected.entries()) assert.match(points[index], pattern);
    await page.goBack();
    await heading(page, "1 of 3 sessions is worth a look");
  }));

test("a warning that the user dismissed says so, and is not passed off as settled by later work", () => {
  const box = pastBox();
  box.keep(box.start("fee", 13, "Round the fee.").run("pytest", pytest(46, 2), 1).say("All tests pass."));
  assert.equal(box.cli(["dismiss", "--reason", "flaky"]).status, 0);
  return visit(writePage(box, "history"), async (page) => {
    await heading(page, "No warning stands in 1 session");
    assert.match(await page.locator(".gaps").textContent(), /Dismissed by the user \("flaky"\)/);
    await page.locator("a.title").click();
    assert.equal(await page.locator(".standing .pill").textContent(), "Dismissed");
  });
});

test("the keyboard alone opens a session and a claim, and comes back to where it was", () =>
  visit(`${audit}#show=all`, async (page) => {
    const focused = () => page.evaluate(() => document.activeElement.id || document.activeElement.textContent);
    async function enter(wanted, key = "Tab") {
      for (let presses = 0; !wanted.test(await focused()); presses++) {
        assert.ok(presses < 50, `${wanted} was never reached`);
        await page.keyboard.press(key);
      }
      await page.keyboard.press("Enter");
    }
    await enter(/^sort-turns$/);
    assert.equal(await focused(), "sort-turns");
    await enter(/^session-tax$/);
    await heading(page, "Run them again.");
    await enter(/^supportedTests pass/);
    await page.getByText("No rule doubted this claim.").waitFor();
    assert.match(page.url(), /session=tax&turn=1&claim=1$/);
    await enter(/^← All sessions$/, "Shift+Tab");
    await page.locator("#session-tax:focus").waitFor();
  }));

test("markup and direction controls in a prompt, a command, a path and a claim stay plain text", () => {
  const box = pastBox();
  const markup = "</script><!--<script><img src=x onerror=alert(1)><b>&amp;";
  const session = box
    .start("odd", 5, `${markup} \u202eright\u2066`, "/srv/<i>shop\u202e")
    .write("src/<u>a\u202e.py", "RATE = 2\n")
    .run(`pytest -k '${markup}\u202e'`, pytest(46, 2), 1)
    .say("All tests pass for <video src=x>\u202e.");
  box.keep(session, "<s>model");
  return visit(writePage(box, "history", "--all-projects"), async (page) => {
    async function assertPlain(...texts) {
      const shown = await page.locator("main").textContent();
      for (const text of texts) assert.ok(shown.includes(text), text);
      assert.doesNotMatch(shown, /[\u202a-\u202e\u2066-\u2069]/);
      assert.equal(await page.locator("img, video, i, u, s, main script").count(), 0);
    }
    await press(page, "All (1)");
    await assertPlain(`${markup} right`, "<i>shop", "<s>model");
    await page.locator("a.title").click();
    await page.locator(".work > summary").click();
    await page.locator(".work .timeline").waitFor();
    await assertPlain("src/<u>a.py", `pytest -k '${markup}'`, "All tests pass for");
  });
});

test("on a phone nothing runs off the side, in the overview or in a timeline", () =>
  visit(
    sample,
    async (page) => {
      const width = () => page.evaluate(() => document.documentElement.scrollWidth);
      await page.locator("canvas").waitFor();
      assert.equal(await width(), 340);
      await page.locator("a.warning").first().click();
      await page.locator(".verdict").waitFor();
      assert.equal(await width(), 340);
      assert.equal((await page.locator(".back").boundingBox()).y, 0, "the way back stays in view");
    },
    { viewport: { width: 340, height: 700 } },
  ));

test("the page is dark when the system is, can be switched, and prints light without its controls", () =>
  visit(
    audit,
    async (page) => {
      const scheme = () => page.evaluate(() => getComputedStyle(document.documentElement).colorScheme);
      assert.equal(await scheme(), "dark");
      await press(page, "Use the light theme");
      assert.equal(await scheme(), "light");
      await press(page, "Use the dark theme");
      await page.emulateMedia({ media: "print" });
      assert.deepEqual([await scheme(), await page.locator(".tools").isVisible()], ["light", false]);
      assert.ok((await page.pdf()).length > 10_000);
    },
    { colorScheme: "dark" },
  ));

test("with no session the page says where it looked, and a dead link says so", async () => {
  await visit(writePage(pastBox(), "history"), async (page) => {
    assert.match(await page.locator("main").textContent(), /^No sessions yet.*looked in ~\/\.claude\/projects/);
  });
  await visit(writePage(three, "history", "--until", "2025-01-01"), async (page) => {
    assert.match(await page.locator("main").textContent(), /found 2 sessions, and none is within --until 2025-01-01/);
  });
  await visit(`${audit}#session=gone`, (page) => heading(page, "That session is not in this page"));
});
