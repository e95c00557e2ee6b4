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
  const focused = document.activeElement;
  const hadFocus = container.contains(focused);
  container.replaceChildren(...children);
  if (hadFocus && focused?.id) {
    document.getElementById(focused.id)?.focus();
  }
}

/** Text in which backticks mark code. */
export function prose(text: string): (Node | string)[] {
  return text.split("`").map((part, index) => {
    const isBetweenBackticks = index % 2 === 1;
    return isBetweenBackticks ? make("code", {}, part) : part;
  });
}

export function badge(word: string): HTMLElement {
  return make("span", { className: `badge ${word}` }, word);
}

export function verdict(allowed: boolean): HTMLElement {
  if (allowed) {
    return make("span", { className: "badge allowed" }, "✓ allowed");
  }
  return make("span", { className: "badge blocked" }, "✕ blocked");
}

/** Shows `messages` in the status bar, in place of those before. None clear it. */
export function say(messages: string[], isError = false): void {
  const status = byId("status");
  status.className = isError ? "error" : "";
  const lines = messages.map((message) => make("p", {}, ...prose(message)));
  status.replaceChildren(...lines);
  if (lines.length > 0) {
    status.prepend(make("button", { className: "link", onclick: () => say([]) }, "Dismiss"));
  }
}
