// The draft in the editor, and the panels that follow it.

import { LatestOnly, post } from "./api";
import { showChanges } from "./changes";
import { showCrawlers } from "./crawlers";
import { byId, make, say } from "./dom";
import { Editor } from "./editor";
import { showFindings } from "./findings";
import { showGrid, showGridRefusal } from "./grid";
import { keep, restore } from "./storage";
import type { EditorStart, LintFinding, Loaded, Rewritten } from "./types";

const TYPING_PAUSE_MS = 200;
/** A large file takes the processor for a while, so it waits for a longer pause. */
const CHARACTERS_FOR_A_FURTHER_MS = 800;

export class Workspace {
  readonly editor: Editor;
  /** The file that the draft is compared with, and its name. */
  private baseline: string;
  private name: string;
  private readonly urlsField = byId<HTMLTextAreaElement>("urls");
  private readonly agentsField = byId<HTMLInputElement>("agents");
  private refreshTimer: number | undefined;
  private readonly requests = {
    lint: new LatestOnly(),
    check: new LatestOnly(),
    agents: new LatestOnly(),
    diff: new LatestOnly(),
    load: new LatestOnly(),
  };

  constructor(private readonly firstFile: EditorStart) {
    const draft = restore(firstFile.text);
    this.name = draft?.name ?? firstFile.name;
    this.baseline = draft?.baseline ?? firstFile.text;
    if (draft) {
      this.urlsField.value = draft.urls;
      this.agentsField.value = draft.agents;
    } else if (firstFile.note) {
      say([firstFile.note]);
    }
    const text = draft?.text ?? firstFile.text;
    this.editor = new Editor(byId("editor"), text, firstFile, () => this.refreshSoon());
    this.urlsField.oninput = () => this.refreshSoon();
    this.agentsField.oninput = () => this.refreshSoon();
    this.connectCrawlerPicker();
  }

  private connectCrawlerPicker(): void {
    const picker = byId<HTMLSelectElement>("pick");
    picker.append(...this.firstFile.crawlers.map((token) => make("option", {}, token)));
    picker.onchange = () => {
      const lists = [this.agentsField.value, picker.value].filter((list) => list !== "");
      this.agentsField.value = lists.join(", ");
      picker.value = "";
      this.refreshSoon();
    };
  }

  /** The draft with the line ends of the file that it came from. */
  get textToPublish(): string {
    const text = this.editor.text;
    return this.baseline.includes("\r\n") ? text.replaceAll("\n", "\r\n") : text;
  }

  save(): void {
    const isKept = keep({
      origin: this.firstFile.text,
      name: this.name,
      baseline: this.baseline,
      text: this.editor.text,
      urls: this.urlsField.value,
      agents: this.agentsField.value,
    });
    if (!isKept) {
      say(["This browser does not keep the draft; download it before you leave."]);
    }
  }

  /** Puts a file into the editor, and compares with it from now on. */
  async load(request: Promise<Loaded>, name?: string): Promise<void> {
    say(["Loading…"]);
    const loaded = await this.requests.load.replyTo(request);
    if (!loaded) return;
    this.name = name ?? loaded.name;
    this.baseline = loaded.text;
    this.editor.replace(loaded.text);
    say(loaded.note ? [loaded.note] : []);
    this.refreshSoon();
  }

  compareFromNowOn(): void {
    this.name = "an earlier draft";
    this.baseline = this.editor.text;
    this.refresh();
  }

  /** Applies the server's rewrite of `text`, unless the user has typed on. */
  async rewrite(text: string, request: Promise<Rewritten>): Promise<void> {
    const rewritten = await request;
    if (this.editor.text !== text) {
      say(["The draft changed meanwhile, so nothing was done."]);
      return;
    }
    this.editor.replace(rewritten.text);
    say(rewritten.notes);
  }

  private refreshSoon(): void {
    clearTimeout(this.refreshTimer);
    const pause = TYPING_PAUSE_MS + this.editor.length / CHARACTERS_FOR_A_FURTHER_MS;
    this.refreshTimer = setTimeout(() => this.refresh(), pause);
  }

  /** Asks for all panels at once. Each is drawn when its reply comes. */
  refresh(): void {
    const text = this.editor.text;
    this.save();
    byId("name").textContent = this.name;
    this.refreshFindings(text);
    this.refreshChanges(text);
    this.refreshCrawlers(text);
    this.refreshGrid(text);
  }

  private async refreshFindings(text: string): Promise<void> {
    const reply = await this.requests.lint.replyTo(post("lint", { text }));
    // The findings' positions only fit the text that they were found in.
    if (!reply || text !== this.editor.text) return;
    const fix = ({ rule, line }: LintFinding) => {
      this.rewrite(text, post("fix", { text, rule, line }));
    };
    this.editor.underline(reply.findings);
    showFindings(reply, (line) => this.editor.showLine(line), fix);
  }

  private async refreshChanges(text: string): Promise<void> {
    const reply = await this.requests.diff.replyTo(post("diff", { old: this.baseline, new: text }));
    if (reply) showChanges(reply);
  }

  private async refreshCrawlers(text: string): Promise<void> {
    const reply = await this.requests.agents.replyTo(post("agents", { text }));
    if (reply) showCrawlers(reply.agents, (who, isBlocked) => this.setBlocked(who, isBlocked));
  }

  private setBlocked(who: string, isBlocked: boolean): void {
    const text = this.editor.text;
    const edits = isBlocked ? { block: [who] } : { unblock: [who] };
    this.rewrite(text, post("edit", { text, ...edits }));
  }

  private async refreshGrid(text: string): Promise<void> {
    const urls = splitList(this.urlsField.value, "\n");
    const agents = splitList(this.agentsField.value, ",");
    try {
      const reply = await this.requests.check.replyTo(post("check", { text, urls, agents }));
      if (reply) showGrid(reply, agents, (line) => this.editor.showLine(line));
    } catch (refusal) {
      // A half-typed URL such as "https:" is refused, and the old verdicts must not stay for it.
      showGridRefusal((refusal as Error).message);
    }
  }
}

function splitList(list: string, separator: string): string[] {
  const items = list.split(separator).map((item) => item.trim());
  return items.filter((item) => item !== "");
}
