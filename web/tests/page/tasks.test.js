// What an owner comes to do, without knowing the syntax.

import assert from "node:assert/strict";
import { onBackEnds } from "./support/back-ends.js";
import { html, NOINDEX } from "./support/servers.js";

const SHOP = "User-agent: *\nDisallow: /cart/\n";

onBackEnds("An owner's tasks", (it) => {
  it("understand the site's file, and fix its mistake", async (owner) => {
    owner.site.files["/robots.txt"] = `${SHOP}Disallow: admin/\n`;
    await owner.checkSite();
    await owner.sees("This file has mistakes to fix");
    await owner.sees("Yes, except 1 path", owner.tile("Can Google crawl"));
    await owner.sees("everything in this folder");
    await owner.page.getByText("Line by line").click();
    await owner.sees("Disallow: admin/", owner.page.locator(".lines"));

    await owner.button("Fix").click();
    await owner.sees("Yes, except 2 paths", owner.tile("Can Google crawl"));
    assert.equal(await owner.shownText(), `${SHOP}Disallow: /admin/\n`);
  });

  it("the address of a page that is not found loads the site's robots.txt", async (owner) => {
    await owner.checkSite(`${owner.site.origin}/gone/page?a=1`);
    assert.equal(await owner.shownText(), SHOP);
  });

  it("a site without a file is led to making one", async (owner) => {
    delete owner.site.files["/robots.txt"];
    await owner.checkSite();
    await owner.sees("This site has no robots.txt", owner.page.locator(".verdict"));
    await owner.link("make a new file").click();
    assert.equal(await owner.page.getByLabel("Site address").inputValue(), owner.site.origin);
  });

  it("a first file is not compared with the example, and says what comes next", async (owner) => {
    await owner.button("Try an example").click();
    await owner.link("Start").click();
    await owner.link("Answer a few questions").click();
    await owner.page.getByLabel("WooCommerce").check();
    await owner.page.getByLabel("Site address").fill("shop.example");
    await owner.page.getByLabel("It is a shop").check();
    await owner.page.getByLabel("Cart page").fill("/kosar/");
    await owner.button("Make my file").click();

    await owner.sees("Your file is ready");
    await owner.sees("A new file", owner.bar);
    await owner.settled();
    assert.equal(await owner.page.locator(".harm").count(), 0);
    const text = await owner.shownText();
    assert.match(text, /^Disallow: \/kosar\/$/m);
    assert.match(text, /^Sitemap: https:\/\/shop\.example\/wp-sitemap\.xml$/m);

    await owner.link("put it on your site").click();
    await owner.sees("Compared with a site that has no robots.txt");
  });

  it("a file that is pasted over the example is not compared with it", async (owner) => {
    await owner.button("Try an example").click();
    await owner.paste("User-agent: *\nDisallow: /mine/\n");
    await owner.bar.getByRole("button").first().click();
    const changes = owner.page.locator("#changes");
    await owner.sees("/mine/", changes);
    await owner.settled();
    assert.doesNotMatch(await changes.textContent(), /beta|cart/);
  });

  const changes = [
    ["Block a folder", "Folder", "private", "Disallow: /private/\n"],
    ["Block a file type", "File ending", ".pdf", "Disallow: /*.pdf$\nDisallow: /*.pdf?\n"],
    ["Block a parameter", "Parameter", "sort", "Disallow: /*?sort=\nDisallow: /*&sort=\n"],
    ["Allow an exception", "Page or folder", "/cart/help/", "Allow: /cart/help/\n"],
    [
      "Add a sitemap",
      "Sitemap address",
      "https://a.example/s.xml",
      "Sitemap: https://a.example/s.xml\n",
    ],
  ];
  for (const [task, field, typed, lines] of changes) {
    it(`${task}: the effect is shown first, and not in red`, async (owner) => {
      await owner.openFile(SHOP);
      await owner.startTask(task);
      await owner.page.getByLabel(field).fill(typed);
      await owner.sees(lines.trim(), owner.page.locator(".code-block"));
      assert.equal(await owner.shownText(), SHOP);

      await owner.button("Add to my draft").click();
      await owner.sees("Draft changed");
      await owner.settled();
      const text = await owner.shownText();
      assert.equal(text.replace(lines, "").trim(), SHOP.trim());
      assert.ok(text.includes(lines));
      assert.equal(await owner.page.locator(".harm").count(), 0);
    });
  }

  it("an exception that leaves Google shut out is not shown as done", async (owner) => {
    await owner.openFile("User-agent: Googlebot\nDisallow: /\n");
    await owner.startTask("Allow an exception");
    await owner.page.getByLabel("Page or folder").fill("/help/");
    await owner.sees("stays blocked for Google", owner.page.locator(".callout.neutral"));
    assert.equal(await owner.page.locator(".callout.good").count(), 0);
  });

  it("keep AI training out, and stay in Google", async (owner) => {
    await owner.openFile(SHOP);
    await owner.link("Keep them out").click();
    await owner.sees("Google Search is not affected");
    await owner.button("Add to my draft").click();
    await owner.sees("AI training", owner.bar);
    await owner.goTo("Overview");
    await owner.sees(/^No$/, owner.tile("Can AI companies train"));
    await owner.sees("Yes, except 1 path", owner.tile("Can Google crawl"));
    assert.equal(await owner.page.locator(".harm").count(), 0);
  });

  it("get a page out of search: a noindex, and no rule that hides it", async (owner) => {
    await owner.openFile(SHOP);
    await owner.startTask("Keep a page out of search");
    await owner.page.getByLabel("Page address").fill("https://shop.example/cart/thanks#top");
    await owner.page.getByLabel("WordPress with Yoast").check();
    await owner.sees("Allow search engines to show this content");
    await owner.page.getByLabel("An HTML file").check();
    await owner.sees(NOINDEX);

    await owner.button("Allow this page in my draft").click();
    await owner.sees("Your draft lets search engines fetch this page");
    assert.match(await owner.shownText(), /^Allow: \/cart\/thanks\$$/m);

    owner.site.files["/thanks"] = html(NOINDEX);
    await owner.checkPage("/thanks");
    await owner.sees("noindex", owner.page.locator(".callout.harm"));
  });

  it("publish with a backup, and check that it is live", async (owner) => {
    await owner.checkSite();
    await owner.typeAtTheEnd("Disallow: /drafts/\n");
    await owner.link("Publish…").click();
    await owner.sees("This blocks more URLs", owner.page.getByRole("main"));
    await owner.page.getByLabel("Blogger").check();
    await owner.sees("Enable custom robots.txt");

    const backup = await owner.download(() =>
      owner.button("save a backup of the old file").click(),
    );
    assert.equal(backup.toString(), SHOP);
    const draft = await owner.download(() => owner.button("Download robots.txt").click());
    assert.equal(draft.toString(), `${SHOP}Disallow: /drafts/\n`);

    await owner.fetchOrPaste("Check the live file");
    await owner.sees("A cache may still hold the old file");
    assert.equal(await owner.page.locator(".callout.good").count(), 0);

    owner.site.files["/robots.txt"] = draft.toString();
    await owner.pauseBetweenClicks();
    await owner.fetchOrPaste("Check the live file");
    await owner.button("Done: go on from the live file").click();
    await owner.sees("You have not changed anything", owner.bar);
  });

  it("a live check does not outlast a further edit", async (owner) => {
    await owner.checkSite();
    await owner.goTo("Publish");
    await owner.fetchOrPaste("Check the live file");
    await owner.page.locator(".callout.good").waitFor();
    await owner.typeAtTheEnd("Disallow: /later/");
    await owner.sees("A cache may still hold the old file");
    await owner.page.getByLabel("Site address").last().fill("another");
    await owner.page.getByText("A cache may still").waitFor({ state: "detached" });
  });

  it(
    "Copy puts the draft on the clipboard",
    async (owner) => {
      await owner.openFile(`\uFEFF${SHOP}`);
      await owner.button("Copy the file").click();
      await owner.sees("Copied.");
      assert.equal(await owner.page.evaluate(() => navigator.clipboard.readText()), SHOP);
    },
    { permissions: ["clipboard-read", "clipboard-write"] },
  );

  it("find a crawler, and see that it is partly blocked", async (owner) => {
    await owner.openFile(SHOP);
    await owner.goTo("Crawlers");
    await owner.page.getByLabel("Find a crawler").fill("openai");
    const row = owner.page.locator(".crawler", { has: owner.switchFor("GPTBot") });
    await owner.sees("Partly blocked", row);
    assert.equal(await owner.switchFor("Googlebot").count(), 0);
    await owner.switchFor("GPTBot").click();
    await owner.sees(/^Blocked$/, row);
  });

  it("a site whose home page is noindex never shows as healthy", async (owner) => {
    owner.site.files["/"] = html(NOINDEX);
    await owner.page.evaluate(() => {
      const note = () => {
        globalThis.wasHealthy ||= document.querySelector(".verdict > .good") !== null;
      };
      new MutationObserver(note).observe(document.body, {
        subtree: true,
        childList: true,
        attributes: true,
      });
    });
    await owner.checkSite();
    if (!owner.canFetch) {
      await owner.sees("Not checked", owner.tile("index the home page"));
      await owner.checkPage("/");
      await owner.page.locator(".callout.harm").waitFor();
      await owner.goTo("Overview");
    }
    await owner.sees("Your home page is kept out of search");
    assert.equal(await owner.page.evaluate(() => globalThis.wasHealthy), false);

    await owner.page.reload();
    await owner.sees("Your home page is kept out of search");
    await owner.link("Start").click();
    await owner.link("Answer a few questions").click();
    await owner.button("Make my file").click();
    await owner.sees("Your file is ready");
    await owner.sees("Your home page is kept out of search");
  });

  it("a closed site shows as blocked, and can be opened", async (owner) => {
    await owner.openFile(`${SHOP}Disallow: /\n`);
    await owner.goTo("Crawlers");
    assert.equal(await owner.switchFor("Search engines").getAttribute("aria-checked"), "true");
    await owner.goTo("Overview");
    await owner.link("Open my site").click();
    await owner.button("Add to my draft").click();
    await owner.sees("Draft changed");
    assert.equal(await owner.shownText(), SHOP);
  });

  it("opening a site tells of the ad crawlers that stay out", async (owner) => {
    await owner.openFile(`User-agent: AdsBot-Google\nDisallow: /\n\n${SHOP}Disallow: /\n`);
    await owner.startTask("Open a closed site");
    await owner.sees("stay blocked because the file names them: AdsBot-Google");
  });

  it("a page of another site is not judged by this site's file", async (owner) => {
    await owner.checkSite();
    await owner.startTask("Keep a page out of search");
    await owner.page.getByLabel("Blogger").check();
    await owner.page.getByLabel("Page address").fill("blog.example/thanks");
    await owner.sees("says nothing about that page");
    await owner.page.getByLabel("Page address").fill(owner.site.origin);
    await owner.sees("That is your home page");
    assert.equal(await owner.page.locator(".stages").count(), 0);
  });
});
