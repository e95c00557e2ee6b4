// The buttons that bring a file in, and take the draft out.

import { decode, post } from "./api";
import { byId, make, say } from "./dom";
import type { Preset } from "./types";
import type { Workspace } from "./workspace";

export function connectToolbar(workspace: Workspace): void {
  connectSiteForm(workspace);
  connectFilePicker(workspace);
  connectGenerator(workspace);
  byId("undo").onclick = () => workspace.editor.undo();
  byId("copy").onclick = () => copy(workspace.editor.text);
  byId("download").onclick = () => download(workspace.textToPublish);
  byId("rebase").onclick = () => workspace.compareFromNowOn();
}

function connectSiteForm(workspace: Workspace): void {
  byId("site").onsubmit = (event) => {
    event.preventDefault();
    const url = byId<HTMLInputElement>("address").value;
    workspace.load(post("fetch", { url }));
  };
}

function connectFilePicker(workspace: Workspace): void {
  const picker = byId<HTMLInputElement>("file");
  byId("open").onclick = () => picker.click();
  picker.onchange = () => {
    const file = picker.files?.[0];
    if (file) workspace.load(decode(file), file.name);
    // Otherwise picking the same file again would be no change.
    picker.value = "";
  };
}

function connectGenerator(workspace: Workspace): void {
  const dialog = byId<HTMLDialogElement>("generator");
  byId("new").onclick = () => dialog.showModal();
  dialog.onclose = () => {
    if (dialog.returnValue !== "make") return;
    dialog.returnValue = "";
    const form = new FormData(byId<HTMLFormElement>("wishes"));
    const presets = filledIn(form, "preset") as Preset[];
    const shopPage = (field: string) =>
      presets.includes("shop") ? filledIn(form, field)[0] : undefined;
    const request = {
      presets,
      site: filledIn(form, "site")[0],
      cart: shopPage("cart"),
      checkout: shopPage("checkout"),
      account: shopPage("account"),
      block: filledIn(form, "block"),
      sitemaps: filledIn(form, "sitemap"),
    };
    workspace.rewrite(workspace.editor.text, post("new", request));
  };
}

function filledIn(form: FormData, field: string): string[] {
  const values = form.getAll(field).map(String);
  return values.filter((value) => value !== "");
}

async function copy(text: string): Promise<void> {
  if (!navigator.clipboard) {
    throw new Error("This browser allows no copying here; select the text, or download it.");
  }
  await navigator.clipboard.writeText(text);
  say(["Copied."]);
}

function download(text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: "text/plain" }));
  make("a", { href, download: "robots.txt" }).click();
  URL.revokeObjectURL(href);
}
