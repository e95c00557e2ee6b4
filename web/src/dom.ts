// Elements are built from nodes and strings, never from markup, so users' text stays text.

export function make<K extends keyof HTMLElementTagNameMap>(
  tag: K,
  properties: Partial<HTMLElementTagNameMap[K]>,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[K] {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

export function byId<T extends HTMLElement = HTMLElement>(id: string): T {
  return document.getElementById(id) as T;
}

/** Replaces the children, and leaves the keyboard's focus on the one with the same id. */
export function refill(container: HTMLElement, children: (Node | string)[]): void {
  const focused = container.contains(document.activeElement) ? document.activeElement?.id : "";
  container.replaceChildren(...children);
  if (focused) document.getElementById(focused)?.focus();
}

/** Text in which backticks mark code. */
export function prose(text: string): (Node | string)[] {
  return text.split("`").map((part, index) => (index % 2 ? make("code", {}, part) : part));
}

export function badge(word: string): HTMLElement {
  return make("span", { className: `badge ${word}` }, word);
}

export function verdict(allowed: boolean): HTMLElement {
  const [word, mark] = allowed ? ["allowed", "✓"] : ["blocked", "✕"];
  return make("span", { className: `badge ${word}` }, `${mark} ${word}`);
}

export function say(messages: string[], isError = false): void {
  const status = byId("status");
  status.className = isError ? "error" : "";
  const lines = messages.map((message) => make("p", {}, ...prose(message)));
  const close = make("button", { className: "link", onclick: () => say([]) }, "Dismiss");
  status.replaceChildren(...(lines.length ? [close, ...lines] : []));
}
