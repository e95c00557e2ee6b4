// The exact comparison of the draft with what was loaded.

import type { Comparison } from "./api";
import { byId, make, refill, verdict } from "./dom";

export function showChanges({ headline, result, sections, notes }: Comparison): void {
  const summary = byId("headline");
  summary.textContent = headline;
  summary.className = sections.some((section) => section.alarming) ? "alarming" : result;
  const parts = sections.flatMap(({ title, alarming, changes }) => {
    const rows = changes.map(({ url, allowed_after, before, after }) =>
      make(
        "li",
        {},
        verdict(allowed_after),
        " ",
        make("code", {}, url),
        make("small", {}, `${before} → ${after}`),
      ),
    );
    return [make("h3", { className: alarming ? "alarming" : "" }, title), make("ul", {}, ...rows)];
  });
  refill(byId("changes"), [...parts, ...notes.map((note) => make("small", {}, note))]);
}
