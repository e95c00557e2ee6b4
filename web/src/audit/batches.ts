// Draws a long list a batch at a time, so that a large report stays quick.

import { data } from "./data";
import { make } from "./dom";
import { inDigits } from "./words";

const ITEMS_PER_CLICK = 500;

interface Batches<Item> {
  parent: Element;
  draw: (item: Item) => Node;
  /** Makes a child for `parent` that holds the button for more. */
  hold: (button: HTMLElement) => HTMLElement;
}

/** Appends the first `shown` of `items`, and a button for the rest. */
export function drawBatch<Item>(batches: Batches<Item>, items: Item[], shown: number): void {
  const drawn = document.createDocumentFragment();
  for (const item of items.slice(0, shown)) {
    drawn.append(batches.draw(item));
  }
  if (items.length > shown) {
    drawn.append(buttonForRest(batches, items.slice(shown)));
  }
  batches.parent.append(drawn);
}

function buttonForRest<Item>(batches: Batches<Item>, rest: Item[]): HTMLElement {
  const label = `${data.words.showMore} (${inDigits(rest.length)})`;
  const button = make("button", { type: "button", className: "more" }, label);
  const holder = batches.hold(button);
  button.addEventListener("click", () => {
    const lastDrawn = holder.previousElementSibling;
    holder.remove();
    drawBatch(batches, rest, ITEMS_PER_CLICK);
    // The keyboard goes on where the button was.
    lastDrawn?.nextElementSibling?.querySelector("a")?.focus();
  });
  return holder;
}

export function inItem(child: Node | string): HTMLElement {
  return make("li", {}, child);
}

export function inRow(child: Node): HTMLElement {
  return make("tr", {}, make("td", { colSpan: 4 }, child));
}
