// A draft that release 2f131c7 kept in the browser must still open. This test stays for good.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

const executablePath = process.env.KAPU_CHROMIUM;
const binary =
  process.env.KAPU_BINARY ?? fileURLToPath(new URL("../../target/debug/kapu", import.meta.url));

const SERVED_FILE = "User-agent: *\nDisallow: /cart/\n";

// The key and the value in localStorage, after a user had opened shop.txt and added a rule.
const STORAGE_KEY = "kapu-draft-1";
const STORED_DRAFT = {
  origin: SERVED_FILE,
  name: "shop.txt",
  baseline: "User-agent: *\nDisallow: /basket/\n",
  text: "User-agent: *\nDisallow: /basket/\nDisallow: /drafts/\n",
  urls: "/drafts/1\n/about",
  agents: "Bingbot, ExampleBot",
};

/**
 * Serves `SERVED_FILE` until the test ends.
 * @param {import("node:test").TestContext} context
 * @returns {Promise<string>} The page's address.
 */
async function serve(context) {
  const kapu = spawn(binary, ["serve", "-", "--port", "0"]);
  context.after(() => kapu.kill());
  kapu.stdin.end(SERVED_FILE);
  const [firstLine] = await once(kapu.stdout, "data");
  return firstLine.toString().trim();
}

const skip = !executablePath && "KAPU_CHROMIUM is not set";

test("a draft that the release stored opens", { skip }, async (context) => {
  const address = await serve(context);
  const browser = await chromium.launch({ executablePath, args: ["--disable-quic"] });
  context.after(() => browser.close());
  const localStorage = [{ name: STORAGE_KEY, value: JSON.stringify(STORED_DRAFT) }];
  const origins = [{ origin: new URL(address).origin, localStorage }];
  const page = await browser.newPage({ storageState: { cookies: [], origins } });
  await page.goto(address);

  await page.getByRole("textbox", { name: "robots.txt" }).getByText("/drafts/").waitFor();
  const lines = await page.locator(".cm-line").allTextContents();
  assert.equal(lines.join("\n"), STORED_DRAFT.text);
  assert.equal(await page.getByLabel("URLs").inputValue(), STORED_DRAFT.urls);
  assert.equal(await page.getByLabel("Crawlers to test").inputValue(), STORED_DRAFT.agents);
  await page.getByText(STORED_DRAFT.name).first().waitFor();

  // Against the served file, and not the stored baseline, /basket/ would be a change too.
  const changes = page.locator("#changes");
  await changes.getByText("/drafts/", { exact: true }).first().waitFor();
  assert.doesNotMatch(await changes.textContent(), /basket/);
});
