// The editor, and the bytes that it keeps.

import assert from "node:assert/strict";
import { onBackEnds } from "./support/back-ends.js";

const SHOP = "User-agent: *\nDisallow: /cart/\n";

/** A file, and the same after `#`, Enter is typed at the start of line 2. */
const SAVED_FORMS = {
  "a byte order mark": [
    "\uFEFFUser-agent: *\nDisallow: /é\n",
    "\uFEFFUser-agent: *\n#\nDisallow: /é\n",
  ],
  CRLF: ["User-agent: *\r\nDisallow: /a", "User-agent: *\r\n#\r\nDisallow: /a"],
  CR: ["User-agent: *\rDisallow: /a\r", "User-agent: *\r#\rDisallow: /a\r"],
  "mixed line ends": [
    "User-agent: *\r\nDisallow: /a\n  \rAllow: /b \r\n",
    "User-agent: *\r\n#\nDisallow: /a\n  \rAllow: /b \r\n",
  ],
};

onBackEnds("The editor", (it) => {
  for (const [form, [content, edited]] of Object.entries(SAVED_FORMS)) {
    it(`a file with ${form} keeps its bytes, but for the edit`, async (owner) => {
      await owner.openFile(content);
      assert.deepEqual(await owner.download(), Buffer.from(content));
      await owner.editor.click();
      await owner.page.keyboard.press("ControlOrMeta+Home");
      await owner.page.keyboard.press("ArrowDown");
      await owner.page.keyboard.type("#\n");
      await owner.page.reload();
      assert.deepEqual(await owner.download(), Buffer.from(edited));
    });
  }

  it("a backtick in a rule stays in the advice on it", async (owner) => {
    await owner.openFile("User-agent: *\nDisallow: a`b\n");
    await owner.page.locator(".finding code", { hasText: "/a`b" }).first().waitFor();
    const words = await owner.page.locator(".finding p").allTextContents();
    assert.doesNotMatch(words.join("\n").replaceAll("a`b", ""), /`/);
  });

  it("emptying a line between a CR and an LF leaves two line ends", async (owner) => {
    await owner.openFile("User-agent: *\r#\nDisallow: /a\n");
    await owner.editor.click();
    for (const key of ["ControlOrMeta+Home", "ArrowDown", "Delete", "ArrowDown", "End"]) {
      await owner.page.keyboard.press(key);
    }
    await owner.page.keyboard.type("/");
    assert.equal(`${await owner.download()}`, "User-agent: *\r\n\nDisallow: /a/\n");
  });

  it("a UTF-16 file has a lasting finding, and its backup is the original", async (owner) => {
    const original = Buffer.from(`\uFEFF${SHOP}`, "utf16le");
    await owner.openFile(original);
    await owner.page.reload();
    await owner.sees("UTF-16", owner.page.getByRole("main"));
    await owner.sees("This file needs a look");
    await owner.sees("This blocks more URLs for Google", owner.bar);
    assert.equal(`${await owner.download()}`, SHOP);
    await owner.goTo("Publish");
    const backup = await owner.download(() =>
      owner.button("save a backup of the old file").click(),
    );
    assert.deepEqual(backup, original);
  });

  it("a file that is no text is refused, and the draft stays", async (owner) => {
    await owner.openFile(SHOP);
    await owner.link("Start").click();
    const buffer = Buffer.from("\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0", "latin1");
    await owner.page
      .locator("input[type=file]")
      .setInputFiles({ name: "a.png", mimeType: "image/png", buffer });
    await owner.page.getByRole("alert").waitFor();
    await owner.link("Back to robots.txt").click();
    assert.equal(await owner.shownText(), SHOP);
  });

  it("Enter makes a new line while a completion is offered", async (owner) => {
    await owner.openFile(SHOP);
    await owner.typeAtTheEnd("User-agent: GPTBot");
    await owner.page.locator(".cm-tooltip-autocomplete").waitFor();
    await owner.pauseBetweenClicks();
    await owner.page.keyboard.type("\ndisa");
    await owner.sees("Disallow", owner.page.locator(".cm-tooltip-autocomplete"));
    // CodeMirror takes no key for a list that has only just opened.
    await owner.pauseBetweenClicks();
    await owner.page.keyboard.press("ArrowDown");
    await owner.page.keyboard.press("Enter");
    assert.equal(await owner.shownText(), `${SHOP}User-agent: GPTBot\nDisallow: `);
  });

  it("a mistake is underlined, also after a byte order mark", async (owner) => {
    await owner.openFile("\uFEFFUseragent: *\nDisallow: 😀/\n");
    await owner.page.locator(".cm-lintRange").first().waitFor();
    assert.deepEqual(await owner.page.locator(".cm-lintRange").allTextContents(), [
      "Useragent",
      "😀/",
    ]);
  });

  it("undo after a load brings back the whole document, and redo the other", async (owner) => {
    await owner.openFile("User-agent: *\r\n", "first.txt");
    await owner.typeAtTheEnd("Disallow: /a/");
    await owner.openFile(SHOP, "second.txt");
    await owner.button("Undo").click();
    await owner.sees("first.txt", owner.page.getByRole("banner"));
    await owner.sees("This blocks more URLs", owner.bar);
    assert.equal(`${await owner.download()}`, "User-agent: *\r\nDisallow: /a/");

    await owner.editor.click();
    await owner.page.keyboard.press("ControlOrMeta+Shift+Z");
    await owner.sees("second.txt", owner.page.getByRole("banner"));
    await owner.sees("You have not changed anything", owner.bar);
    assert.equal(await owner.shownText(), SHOP);
  });
});
