// CodeMirror, taught the look of robots.txt.

import {
  autocompletion,
  type CompletionContext,
  type CompletionResult,
} from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, isolateHistory, undo } from "@codemirror/commands";
import { HighlightStyle, StreamLanguage, syntaxHighlighting } from "@codemirror/language";
import { type Diagnostic, setDiagnostics } from "@codemirror/lint";
import type { ChangeSpec, Line } from "@codemirror/state";
import {
  EditorView,
  highlightActiveLine,
  highlightSpecialChars,
  keymap,
  lineNumbers,
} from "@codemirror/view";
import { tags } from "@lezer/highlight";
import type { EditorStart, LintFinding } from "./types";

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

/** A word at the start of a line, or after "User-agent:". */
const WORD_TO_COMPLETE = /^(?<agentKey>\s*user-agent:\s*)?(?<word>[\w.-]+)$/i;

function complete(context: CompletionContext, start: EditorStart): CompletionResult | null {
  const line = context.state.doc.lineAt(context.pos);
  const beforeCursor = line.text.slice(0, context.pos - line.from);
  const { agentKey, word } = WORD_TO_COMPLETE.exec(beforeCursor)?.groups ?? {};
  if (!word) return null;
  const options = agentKey
    ? start.crawlers.map((label) => ({ label }))
    : start.directives.map((label) => ({ label, apply: `${label}: ` }));
  return { from: context.pos - word.length, options };
}

/** The smallest single replacement that turns `old` into `next`. */
function differingPart(old: string, next: string): ChangeSpec {
  const shorterLength = Math.min(old.length, next.length);
  let sameStart = 0;
  while (sameStart < shorterLength && old[sameStart] === next[sameStart]) {
    sameStart++;
  }
  let sameEnd = 0;
  while (sameStart + sameEnd < shorterLength && old.at(-1 - sameEnd) === next.at(-1 - sameEnd)) {
    sameEnd++;
  }
  const insert = next.slice(sameStart, next.length - sameEnd);
  return { from: sameStart, to: old.length - sameEnd, insert };
}

/** The server counts characters, and JavaScript counts UTF-16 units: one or two to a character. */
function utf16Length(text: string, characters: number): number {
  const enoughText = text.slice(0, 2 * characters);
  return [...enoughText].slice(0, characters).join("").length;
}

export class Editor {
  private readonly view: EditorView;

  constructor(host: HTMLElement, doc: string, start: EditorStart, onChange: () => void) {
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
      autocompletion({ override: [(context) => complete(context, start)], icons: false }),
      theme,
      EditorView.contentAttributes.of({ "aria-label": "robots.txt" }),
      EditorView.updateListener.of((update) => {
        if (update.docChanged) onChange();
      }),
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
    const changes = differingPart(this.text, text.replace(/\r\n?/g, "\n"));
    this.view.dispatch({ changes, annotations: isolateHistory.of("full") });
  }

  undo(): void {
    undo(this.view);
  }

  showLine(number: number): void {
    const anchor = this.line(number).from;
    this.view.dispatch({ selection: { anchor }, scrollIntoView: true });
  }

  underline(findings: LintFinding[]): void {
    const diagnostics = findings.map((finding): Diagnostic => {
      const line = this.line(finding.line);
      const charactersBefore = finding.column - 1;
      return {
        from: line.from + utf16Length(line.text, charactersBefore),
        to: line.from + utf16Length(line.text, charactersBefore + finding.length),
        severity: finding.severity === "note" ? "info" : finding.severity,
        message: `${finding.message}; ${finding.help}`,
      };
    });
    this.view.dispatch(setDiagnostics(this.view.state, diagnostics));
  }

  /** The line with that number, or else the last one. */
  private line(number: number): Line {
    const { doc } = this.view.state;
    return doc.line(Math.min(number, doc.lines));
  }
}
