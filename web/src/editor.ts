// CodeMirror, taught the look of robots.txt.

import {
  autocompletion,
  type CompletionContext,
  type CompletionResult,
} from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, isolateHistory, undo } from "@codemirror/commands";
import { HighlightStyle, StreamLanguage, syntaxHighlighting } from "@codemirror/language";
import { type Diagnostic, setDiagnostics } from "@codemirror/lint";
import {
  EditorView,
  highlightActiveLine,
  highlightSpecialChars,
  keymap,
  lineNumbers,
} from "@codemirror/view";
import { tags } from "@lezer/highlight";
import type { Finding, Start } from "./api";

const language = StreamLanguage.define({
  token(stream): string | null {
    if (stream.match(/^#.*/)) return "comment";
    if (stream.sol() && stream.match(/^[^:#]*:/)) return "keyword";
    if (stream.match(/^[*$]/)) return "operator";
    stream.match(/^[^#*$]+/);
    return null;
  },
});

const colours = HighlightStyle.define([
  { tag: tags.comment, color: "var(--soft)" },
  { tag: tags.keyword, color: "var(--accent)" },
  { tag: tags.operator, color: "var(--doubtful)", fontWeight: "bold" },
]);

const theme = EditorView.theme({
  "&": { height: "100%", fontSize: "14px" },
  "&.cm-focused": { outline: "2px solid var(--accent)" },
  ".cm-scroller": { fontFamily: "ui-monospace, monospace", lineHeight: "1.6" },
  ".cm-content": { caretColor: "var(--text) !important" },
  ".cm-gutters": { background: "var(--page)", color: "var(--soft)", border: "none" },
  ".cm-activeLine": { background: "var(--mark)" },
  ".cm-tooltip": { background: "var(--card)", border: "1px solid var(--line)", maxWidth: "28rem" },
});

function completions(start: Start): (context: CompletionContext) => CompletionResult | null {
  return (context) => {
    const line = context.state.doc.lineAt(context.pos);
    const match = /^(\s*user-agent:\s*)?([\w.-]+)$/i.exec(
      line.text.slice(0, context.pos - line.from),
    );
    if (!match?.[2]) return null;
    const options = match[1]
      ? start.crawlers.map((label) => ({ label }))
      : start.directives.map((label) => ({ label, apply: `${label}: ` }));
    return { from: context.pos - match[2].length, options };
  };
}

export class Editor {
  private readonly view: EditorView;

  constructor(host: HTMLElement, doc: string, start: Start, onChange: () => void) {
    // In a shadow root CodeMirror needs no inline styles, so the page's policy can forbid them.
    const root = host.attachShadow({ mode: "open" });
    const extensions = [
      lineNumbers(),
      highlightActiveLine(),
      highlightSpecialChars(),
      history(),
      keymap.of([...defaultKeymap, ...historyKeymap]),
      language,
      syntaxHighlighting(colours),
      autocompletion({ override: [completions(start)], icons: false }),
      theme,
      EditorView.contentAttributes.of({ "aria-label": "robots.txt" }),
      EditorView.updateListener.of((update) => update.docChanged && onChange()),
    ];
    this.view = new EditorView({ doc, parent: root, root, extensions });
  }

  get text(): string {
    return this.view.state.doc.toString();
  }

  get length(): number {
    return this.view.state.doc.length;
  }

  /** One step that can be undone. Only what differs is replaced, so the view stays in place. */
  replace(text: string): void {
    const [old, next] = [this.text, text.replace(/\r\n?/g, "\n")];
    let [from, tail] = [0, 0];
    const most = Math.min(old.length, next.length);
    while (from < most && old[from] === next[from]) from++;
    while (tail < most - from && old.at(-1 - tail) === next.at(-1 - tail)) tail++;
    const changes = { from, to: old.length - tail, insert: next.slice(from, next.length - tail) };
    this.view.dispatch({ changes, annotations: isolateHistory.of("full") });
  }

  undo(): void {
    undo(this.view);
  }

  showLine(number: number): void {
    const anchor = this.view.state.doc.line(Math.min(number, this.view.state.doc.lines)).from;
    this.view.dispatch({ selection: { anchor }, scrollIntoView: true });
  }

  underline(findings: Finding[]): void {
    const { doc } = this.view.state;
    const diagnostics = findings.map((finding): Diagnostic => {
      const line = doc.line(Math.min(finding.line, doc.lines));
      // The server counts characters, and JavaScript UTF-16 units.
      const at = (count: number): number =>
        line.from + [...line.text.slice(0, 2 * count)].slice(0, count).join("").length;
      return {
        from: at(finding.column - 1),
        to: at(finding.column - 1 + finding.length),
        severity: finding.severity === "note" ? "info" : finding.severity,
        message: `${finding.message}; ${finding.help}`,
      };
    });
    this.view.dispatch(setDiagnostics(this.view.state, diagnostics));
  }
}
