// kapu's sentences. They become text nodes and never markup, so users' text stays text.

import type { JSX } from "preact";
import { spansOf } from "../../code-spans";
import { language } from "../words/say";

/** Text in which backticks mark code. */
export function Prose({ text }: { text: string }): JSX.Element {
  const parts = spansOf(text).map((span, index) => {
    return span.isCode ? <code key={index}>{span.text}</code> : span.text;
  });
  return <>{parts}</>;
}

/** A path, a host, kapu's own name and a purpose such as `ai-training` keep their case. */
const LOWER_CASE_WORD = /^(?!kapu[ ,:;-]|ai-)\p{Ll}+(?:-\p{L}+)*(?:[ ,]|[:;] )/u;

/** For a message that is worded to follow "note:", with neither a capital nor a full stop. */
export function Sentence({ text }: { text: string }): JSX.Element {
  return <Prose text={ended(capitalised(text))} />;
}

function capitalised(text: string): string {
  if (!LOWER_CASE_WORD.test(text)) return text;
  return text.replace(/^./u, (letter) => letter.toLocaleUpperCase(language.value));
}

function ended(text: string): string {
  return /[\p{Sentence_Terminal}:]$/u.test(text) ? text : `${text}.`;
}

/** Each note is a sentence of kapu's, or one of the page's that is already drawn. */
export function Notes({ notes }: { notes: (string | JSX.Element)[] }): JSX.Element | null {
  if (notes.length === 0) return null;
  return (
    <ul class="notes">
      {notes.map((note, index) => (
        <li key={index}>{typeof note === "string" ? <Sentence text={note} /> : note}</li>
      ))}
    </ul>
  );
}
