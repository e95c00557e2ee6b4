// An audit runs this in a page that it has rendered, to learn what the page has become.

interface Snapshot {
  html: string;
  /** The characters that a reader can see, but for white space. */
  textLength: number;
}

const HEAD_ELEMENTS = "title, base, link, meta, style, script, noscript";

export function take(): Snapshot {
  const shadowRoots = shadowRootsIn(document);
  return {
    html: htmlOf(shadowRoots).toWellFormed(),
    textLength: visibleText(shadowRoots).replace(/\s/g, "").length,
  };
}

function shadowRootsIn(root: Document | ShadowRoot): ShadowRoot[] {
  const elements = [...root.querySelectorAll("*")];
  const roots = elements.flatMap((element) => element.shadowRoot ?? []);
  return roots.flatMap((shadowRoot) => [shadowRoot, ...shadowRootsIn(shadowRoot)]);
}

function htmlOf(shadowRoots: ShadowRoot[]): string {
  // A script can put any element into the head. Parsed again, that would end the head early.
  const inHead = [...(document.head?.children ?? [])];
  const head = inHead.filter((element) => element.matches(HEAD_ELEMENTS));
  const pieces = [
    ...head.map((element) => element.outerHTML),
    document.body?.outerHTML ?? "",
    ...shadowRoots.map((shadowRoot) => shadowRoot.innerHTML),
  ];
  return pieces.join("");
}

function visibleText(shadowRoots: ShadowRoot[]): string {
  const inShadows = shadowRoots.flatMap((shadowRoot) => [...shadowRoot.children]);
  const parts = [document.body, ...inShadows].filter((part) => part instanceof HTMLElement);
  // The innerText of an element that is not shown is all its text.
  const shown = parts.filter((part) => part.checkVisibility());
  // biome-ignore lint/performance/useDomNodeTextContent: only the text that is shown counts.
  return shown.map((part) => part.innerText).join("");
}
