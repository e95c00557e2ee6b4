// kapu.html needs nothing, and sends nothing.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { onBackEnds, STANDALONE } from "./support/back-ends.js";
import { html } from "./support/servers.js";

/** Runs in the page or in its worker. */
async function tryToFetch(url) {
  return fetch(url, { mode: "no-cors" }).then(
    () => "sent",
    () => "refused",
  );
}

function define(it) {
  const worksOffline = async (owner) => {
    await owner.button("Try an example").click();
    await owner.sees("2 mistakes");
  };
  it("it works offline", worksOffline, { offline: true });

  it("its policy refuses every request, from the page and from the worker", async (owner, {
    faults,
  }) => {
    await owner.button("Try an example").click();
    await owner.sees("2 mistakes");
    const url = `${owner.site.origin}/`;
    assert.equal(await owner.page.evaluate(tryToFetch, url), "refused");
    assert.equal(await owner.page.workers()[0].evaluate(tryToFetch, url), "refused");
    await owner.page.evaluate(async (url) => {
      for (const tag of ["img", "script"]) {
        const element = Object.assign(document.createElement(tag), { src: url });
        await new Promise((onerror) => document.body.append(Object.assign(element, { onerror })));
      }
    }, url);
    assert.ok(faults.splice(0).every((fault) => /Content Security Policy/.test(fault)));
  });

  it("it works in a folder of a static host", async (owner, { openTab }) => {
    owner.site.files["/tools/"] = await readFile(process.env.KAPU_PAGE);
    const hosted = await openTab(`${owner.site.origin}/tools/`);
    await hosted.button("Try an example").click();
    await hosted.sees("2 mistakes");
    assert.deepEqual(owner.site.requests.splice(0), ["/tools/"]);
  });

  it("the licences of its libraries lie beside it", async () => {
    const licences = await readFile(`${process.env.KAPU_PAGE}.LICENSE.txt`, "utf8");
    assert.match(licences, /= memchr v.*\n[^=]*Andrew Gallant/);
  });

  it("pasted source is no all-clear, since its headers were not seen", async (owner) => {
    owner.site.files["/"] = html();
    await owner.checkSite();
    await owner.checkPage("/");
    await owner.sees("headers were not seen", owner.page.locator(".callout.unknown"));
    await owner.goTo("Overview");
    await owner.sees("Not certain", owner.tile("index the home page"));
  });
}

onBackEnds("One file", define, [STANDALONE]);
