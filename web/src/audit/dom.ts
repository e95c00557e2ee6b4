// Elements are built from nodes and strings, never from markup, so users' text stays text.

import { spansOf } from "../code-spans";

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

/** Text in which backticks mark code. */
export function prose(text: string): (Node | string)[] {
  return spansOf(text).map((span) => (span.isCode ? make("code", {}, span.text) : span.text));
}
