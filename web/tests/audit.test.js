// The HTML report of an audit in a real Chromium, from the debug build of kapu.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdir, mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, describe, test } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

const executablePath = process.env.KAPU_CHROMIUM;
const binary =
  process.env.KAPU_BINARY ?? fileURLToPath(new URL("../../target/debug/kapu", import.meta.url));

// More than the report draws at first. With the café and the markup, 152 links are broken.
const NUMBERED_LINKS = 150;
const MARKUP = "/%3Cimg%20src=x%3E%3C/script%3E";

describe("the audit's report", { skip: !executablePath && "KAPU_CHROMIUM is not set" }, () => {
  let folder, browser;

  function audit(...flags) {
    const command = ["audit", join(folder, "site"), "--base-url", "https://example.com", ...flags];
    return spawnSync(binary, command, { encoding: "utf8" }).stdout;
  }

  before(async () => {
    folder = await mkdtemp(join(tmpdir(), "kapu-"));
    const numbered = Array.from({ length: NUMBERED_LINKS }, (_, number) => `/gone/${number}`);
    const links = [MARKUP, ...numbered, "/café"].map((path) => `<a href="${path}">Link</a>`);
    await mkdir(join(folder, "site"));
    await writeFile(join(folder, "site/index.html"), `<meta charset=utf-8>${links.join("")}`);
    await writeFile(join(folder, "report.html"), audit("--format", "html"));
    browser = await chromium.launch({ executablePath, args: ["--disable-quic"] });
  });

  after(async () => {
    await browser?.close();
    await rm(folder, { recursive: true });
  });

  async function open(options) {
    const page = await browser.newPage(options);
    await page.goto(pathToFileURL(join(folder, "report.html")).href);
    return page;
  }

  async function filter(page, words) {
    await page.getByRole("searchbox").fill(words);
    await page.getByText("Matching findings").waitFor();
  }

  async function exported(page, button) {
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      page.getByRole("button", { name: button }).click(),
    ]);
    return cellsOf(await readFile(await download.path(), "utf8"));
  }

  /** Whatever the quotes, the line ends and the byte order mark. */
  function cellsOf(csv) {
    return csv.replaceAll('"', "").trim().split(/\r?\n/);
  }

  const findings = (page) => page.locator("#findings .subject:visible");

  test("it opens with the verdict, and a first step unfolds its findings", async () => {
    const page = await open();
    assert.match(await page.locator("h2").first().textContent(), /has faults/);
    assert.equal(await findings(page).count(), 0);

    await page.locator("#first").getByRole("link", { name: "Links to missing pages" }).click();
    assert.equal(await findings(page).count(), 20);
    await page.locator("#findings").getByRole("button", { name: "Show more (132)" }).click();
    assert.equal(await findings(page).count(), NUMBERED_LINKS + 2);
  });

  for (const typed of ["café", "CAFE", "caf%c3%a9", "broken café"]) {
    test(`the filter finds a row that is not drawn yet, by "${typed}"`, async () => {
      const page = await open();
      await filter(page, typed);
      assert.deepEqual(await findings(page).allTextContents(), ["https://example.com/café"]);
      assert.equal(await page.locator("#pages tbody tr").count(), 1);
    });
  }

  test("the export has what --format csv has, or what the filter leaves", async () => {
    const page = await open();
    assert.deepEqual(await exported(page, "Findings as CSV"), cellsOf(audit("--format", "csv")));
    const pages = cellsOf(audit("--format", "csv", "--table", "pages"));
    assert.deepEqual(await exported(page, "Pages as CSV"), pages);

    await filter(page, "café");
    assert.deepEqual(await exported(page, "Pages as CSV"), [pages[0], pages.at(-1)]);
  });

  test("it prints every row, and its notes", async () => {
    const page = await open();
    await page.emulateMedia({ media: "print" });
    await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
    assert.equal(await findings(page).count(), NUMBERED_LINKS + 2);
    assert.equal(await page.locator("#pages tbody tr").count(), NUMBERED_LINKS + 3);
    assert.ok(await page.getByText("Scripts were not run").isVisible());

    await page.evaluate(() => dispatchEvent(new Event("afterprint")));
    await page.emulateMedia({ media: "screen" });
    assert.equal(await findings(page).count(), 0);
  });

  test("a site's text stays text, and fits a phone", async () => {
    const page = await open({ viewport: { width: 360, height: 700 } });
    await filter(page, "img");
    const shown = await findings(page).allTextContents();
    assert.deepEqual(shown, ["https://example.com/<img src=x></script>"]);
    assert.equal(await page.locator("img").count(), 0);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
  });

  test("without scripts it shows the start of each list, and says so", async () => {
    const page = await open({ javaScriptEnabled: false });
    await page.locator("summary").click();
    assert.equal(await findings(page).count(), 20);
    assert.match(await page.locator("main").innerText(), /and 132 more/);
    assert.match(await page.locator("main").innerText(), /scripts are off here/);
  });
});
