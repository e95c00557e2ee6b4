// Connects the editor, the panels and the server.

import { type Loaded, latestOnly, post, type Rewritten, start } from "./api";
import { showChanges } from "./changes";
import { showCrawlers } from "./crawlers";
import { byId, make, say } from "./dom";
import { Editor } from "./editor";
import { showFindings } from "./findings";
import { showGrid } from "./grid";
import { keep, restore } from "./storage";

const TYPING_PAUSE_MS = 200;
/** A large file takes the processor for a while, so it waits for a longer pause. */
const CHARACTERS_FOR_A_FURTHER_MS = 800;

addEventListener("unhandledrejection", (event) => say([event.reason.message], true));

const first = await start();
const urls = byId<HTMLTextAreaElement>("urls");
const agents = byId<HTMLInputElement>("agents");
const restored = restore(first.text);
let { name, baseline } = restored ?? { name: first.name, baseline: first.text };
if (restored) [urls.value, agents.value] = [restored.urls, restored.agents];

let timer: number | undefined;
const editor = new Editor(byId("editor"), restored?.text ?? first.text, first, refreshSoon);
const latest = {
  lint: latestOnly(),
  check: latestOnly(),
  agents: latestOnly(),
  diff: latestOnly(),
  load: latestOnly(),
};
const goTo = (line: number): void => editor.showLine(line);

function refreshSoon(): void {
  clearTimeout(timer);
  timer = setTimeout(refresh, TYPING_PAUSE_MS + editor.length / CHARACTERS_FOR_A_FURTHER_MS);
}

function save(): void {
  const draft = {
    origin: first.text,
    name,
    baseline,
    text: editor.text,
    urls: urls.value,
    agents: agents.value,
  };
  if (!keep(draft)) say(["This browser does not keep the draft; download it before you leave."]);
}

function refresh(): void {
  const text = editor.text;
  save();
  byId("name").textContent = name;
  latest.lint(post("lint", { text })).then((reply) => {
    if (!reply || text !== editor.text) return;
    editor.underline(reply.findings);
    showFindings(reply.findings, reply.total, goTo, ({ rule, line }) =>
      rewrite(text, post("fix", { text, rule, line })),
    );
  });
  latest
    .diff(post("diff", { old: baseline, new: text }))
    .then((reply) => reply && showChanges(reply));
  latest
    .agents(post("agents", { text }))
    .then((reply) => reply && showCrawlers(reply.agents, toggle));
  const split = (list: string, at: string): string[] =>
    list
      .split(at)
      .map((item) => item.trim())
      .filter(Boolean);
  const request = { text, urls: split(urls.value, "\n"), agents: split(agents.value, ",") };
  latest
    .check(post("check", request))
    .then((reply) => reply && showGrid(reply.rows, request.agents, goTo));
}

/** Applies the server's rewrite of `text`, unless the user has typed on. */
async function rewrite(text: string, request: Promise<Rewritten>): Promise<void> {
  const reply = await request;
  if (editor.text !== text) return say(["The draft changed meanwhile, so nothing was done."]);
  editor.replace(reply.text);
  say(reply.notes);
}

function toggle(who: string, block: boolean): void {
  const text = editor.text;
  rewrite(text, post("edit", { text, [block ? "block" : "unblock"]: [who] }));
}

async function load(request: Promise<Loaded>, label?: string): Promise<void> {
  say(["Loading…"]);
  const loaded = await latest.load(request);
  if (!loaded) return;
  [name, baseline] = [label ?? loaded.name, loaded.text];
  editor.replace(loaded.text);
  say(loaded.note ? [loaded.note] : []);
  refreshSoon();
}

byId("site").onsubmit = (event) => {
  event.preventDefault();
  load(post("fetch", { url: byId<HTMLInputElement>("address").value }));
};

const picker = byId<HTMLInputElement>("file");
byId("open").onclick = () => picker.click();
picker.onchange = () => {
  const file = picker.files?.[0];
  if (file) load(post("decode", file), file.name);
  picker.value = "";
};

const dialog = byId<HTMLDialogElement>("generator");
byId("new").onclick = () => dialog.showModal();
dialog.onclose = () => {
  if (dialog.returnValue !== "make") return;
  dialog.returnValue = "";
  const form = new FormData(byId<HTMLFormElement>("wishes"));
  const all = (field: string): FormDataEntryValue[] => form.getAll(field).filter(Boolean);
  rewrite(
    editor.text,
    post("new", { presets: all("preset"), block: all("block"), sitemaps: all("sitemap") }),
  );
};

byId("undo").onclick = () => editor.undo();
byId("copy").onclick = async () => {
  if (!navigator.clipboard)
    throw new Error("This browser allows no copying here; select the text, or download it.");
  await navigator.clipboard.writeText(editor.text);
  say(["Copied."]);
};
byId("download").onclick = () => {
  const text = baseline.includes("\r\n") ? editor.text.replaceAll("\n", "\r\n") : editor.text;
  const href = URL.createObjectURL(new Blob([text], { type: "text/plain" }));
  make("a", { href, download: "robots.txt" }).click();
  URL.revokeObjectURL(href);
};
byId("rebase").onclick = () => {
  [name, baseline] = ["an earlier draft", editor.text];
  refresh();
};

const picks = byId<HTMLSelectElement>("pick");
picks.append(...first.crawlers.map((token) => make("option", {}, token)));
picks.onchange = () => {
  agents.value = [agents.value, picks.value].filter(Boolean).join(", ");
  picks.value = "";
  refreshSoon();
};
urls.oninput = agents.oninput = refreshSoon;
addEventListener("pagehide", save);
if (first.note && !restored) say([first.note]);
refresh();
