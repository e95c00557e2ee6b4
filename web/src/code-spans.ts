// Finds the code in kapu's sentences, which is marked as in Markdown.

export interface Span {
  text: string;
  isCode: boolean;
}

/**
 * Code stands between backticks. If it has some of its own, it stands between spaces and more of
 * them. A backtick within a word, as in a URL, opens nothing.
 */
const CODE = /\B(?:(?<fence>``+) (?<fenced>.+?) \k<fence>|`(?<plain>[^`]*)`)/gs;

export function spansOf(sentence: string): Span[] {
  const spans: Span[] = [];
  let end = 0;
  for (const found of sentence.matchAll(CODE)) {
    spans.push({ text: sentence.slice(end, found.index), isCode: false });
    spans.push({ text: found.groups?.fenced ?? found.groups?.plain ?? "", isCode: true });
    end = found.index + found[0].length;
  }
  spans.push({ text: sentence.slice(end), isCode: false });
  return spans;
}

/** For a place that is set as code already. */
export function withoutMarks(sentence: string): string {
  const texts = spansOf(sentence).map((span) => span.text);
  return texts.join("");
}
