// The page in a real Chromium, against the debug build of kapu.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { after, before, describe, test } from "node:test";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

const executablePath = process.env.KAPU_CHROMIUM;
const ROBOTS = "User-agent: *\r\nDisallow: cart/\r\n";

describe("kapu serve", { skip: !executablePath && "KAPU_CHROMIUM is not set" }, () => {
  let kapu, site, browser, address;

  before(async () => {
    site = createServer((_, response) => response.end(ROBOTS)).listen(0, "127.0.0.1");
    const binary =
      process.env.KAPU_BINARY ?? fileURLToPath(new URL("../../target/debug/kapu", import.meta.url));
    kapu = spawn(binary, ["serve", "--port", "0"]);
    address = `${await once(kapu.stdout, "data")}`.match(/http:\S+/)[0];
    browser = await chromium.launch({ executablePath, args: ["--disable-quic"] });
  });

  after(async () => {
    kapu.kill();
    site.close();
    await browser?.close();
  });

  async function open() {
    const page = await browser.newPage();
    await page.goto(address);
    await page.getByText("Same: no URL").waitFor();
    return page;
  }

  async function type(page, text) {
    await page.getByRole("textbox", { name: "robots.txt" }).click();
    await page.keyboard.press("ControlOrMeta+A");
    await page.keyboard.insertText(text);
  }

  test("load a site, fix it, test a URL, block AI training, compare, reload and download", async () => {
    const page = await open();
    const errors = [];
    page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    await page.getByLabel("Site address").fill(`http://127.0.0.1:${site.address().port}`);
    await page.keyboard.press("Enter");
    await page.locator("#findings").getByText("Disallow: /cart/").waitFor();
    await page.getByRole("button", { name: "Fix", exact: true }).click();
    await page.getByText("No findings").waitFor();

    await page.getByLabel("URLs").fill("/cart/7");
    await page.getByRole("button", { name: "/cart/7 is blocked for Googlebot" }).press("Enter");
    await page.getByText("line 2 is the only rule that matches").waitFor();
    assert.equal(await page.locator(".cm-activeLine").textContent(), "Disallow: /cart/");

    await page.getByRole("switch", { name: "Block AI training" }).press("Space");
    await page.getByText(/whole site is now closed to GPTBot/).waitFor();
    await page.reload();
    await page.getByRole("switch", { name: "Block AI training", checked: true }).waitFor();

    const [download] = await Promise.all([
      page.waitForEvent("download"),
      page.getByRole("button", { name: "Download" }).click(),
    ]);
    const saved = await readFile(await download.path(), "utf8");
    assert.match(
      saved,
      /User-agent: GPTBot\r\n.*Disallow: \/\r\n\r\nUser-agent: \*\r\nDisallow: \/cart\/\r\n$/s,
    );
    assert.deepEqual(errors, []);
  });

  test("the form generates a file, and undo takes it back", async () => {
    const page = await open();
    await page.getByRole("button", { name: "New…" }).click();
    await page.getByLabel("What runs the site").selectOption("wordpress");
    await page.getByRole("button", { name: "Generate" }).click();
    await page.locator("#changes").getByText("/wp-admin/", { exact: true }).first().waitFor();
    await page.getByRole("button", { name: "Undo" }).click();
    await page.getByText("Same: no URL").waitFor();
  });

  test("the form asks a shop for its own cart, and names the platform's sitemap", async () => {
    const page = await open();
    await page.getByRole("button", { name: "New…" }).click();
    await page.getByLabel("What runs the site").selectOption("woocommerce");
    await page.getByLabel("The site's address").last().fill("shop.example");
    assert.equal(await page.getByLabel("Cart page").isVisible(), false);
    await page.getByLabel("Block cart").check();
    await page.getByLabel("Cart page").fill("/kosar/");
    await page.getByRole("button", { name: "Generate" }).click();
    await page.locator("#changes").getByText("/kosar/", { exact: true }).first().waitFor();
    await page.locator("#changes").getByText("https://shop.example/wp-sitemap.xml").waitFor();
  });

  test("directives and crawlers are completed", async () => {
    const page = await open();
    await type(page, "User-agent: gptb");
    await page.keyboard.type("o");
    await page.locator(".cm-tooltip").getByText("GPTBot").click();
    await page.keyboard.type("\ndisa");
    await page.locator(".cm-tooltip").getByText("Disallow").click();
    assert.equal(await page.locator(".cm-content").textContent(), "User-agent: GPTBotDisallow: ");
  });

  test("markup in a rule, a URL or a name shows as text", async () => {
    const page = await open();
    await type(page, "User-agent: <b>bot\nDisallow: /<i>a\nDisallow: <u>b");
    await page.getByLabel("URLs").fill("/<i>a");
    await page.getByLabel("Crawlers to test").fill("<b>bot");
    await page.getByRole("button", { name: "/<i>a is blocked for <b>bot" }).click();
    await page.locator("#why").getByText("Disallow: /<i>a").waitFor();
    await page.locator("#changes").getByText("For <b>bot").waitFor();
    assert.equal(await page.locator("b, i, u").count(), 0);
  });

  test("a refused URL clears the verdicts, and the page says why", async () => {
    const page = await open();
    await page.getByLabel("URLs").fill("/a");
    await page.getByRole("button", { name: "/a is allowed for Googlebot" }).waitFor();
    await page.getByLabel("URLs").fill("https:/a");
    await page.locator("#why").getByText("is not a URL").waitFor();
    assert.equal(await page.locator("#grid td").count(), 0);
  });

  test("verdicts and changes say when the text is a web page", async () => {
    const page = await open();
    await type(page, "<!doctype html>");
    await page.locator("#why").getByText("looks like an HTML page").waitFor();
    await page.locator("#changes").getByText("looks like an HTML page").waitFor();
  });

  test("a slow reply never overwrites a newer one", async () => {
    const page = await open();
    const held = [];
    await page.route("**/api/v1/*", (route) =>
      route.request().postData().includes("/slow") ? held.push(route) : route.continue(),
    );
    await type(page, "User-agent: *\nDisallow: /slow\nDisallow: /\nstray");
    while (held.length < 4) await page.waitForTimeout(20);
    await type(page, "User-agent: *\nDisallow: /fast");
    await page.locator("#changes").getByText("/fast", { exact: true }).first().waitFor();
    await page.getByText("No findings").waitFor();
    const shown = () =>
      Promise.all(["#changes", "#findings"].map((part) => page.locator(part).textContent()));
    const newer = await shown();
    for (const route of held) {
      await route.continue();
      await (await route.request().response()).finished();
    }
    await page.waitForTimeout(200);
    assert.deepEqual(await shown(), newer);
    assert.equal(
      await page.getByRole("switch", { name: "Block SEO" }).getAttribute("aria-checked"),
      "false",
    );
  });
});
