// The exact comparison of the draft with what was loaded.

import { byId, make, refill, verdict } from "./dom";
import type { DiffSummary, Section, SectionRow } from "./types";

export function showChanges(summary: DiffSummary): void {
  const isAlarming = summary.sections.some((section) => section.alarming);
  const headline = byId("headline");
  headline.textContent = summary.headline;
  headline.className = isAlarming ? "alarming" : summary.result;

  const sections = summary.sections.flatMap(sectionElements);
  const notes = summary.notes.map((note) => make("small", {}, note));
  const warnings = summary.warnings.map((warning) => make("p", { className: "alarming" }, warning));
  refill(byId("changes"), [...warnings, ...sections, ...notes]);
}

function sectionElements(section: Section): HTMLElement[] {
  const title = make("h3", { className: section.alarming ? "alarming" : "" }, section.title);
  const rows = make("ul", {}, ...section.changes.map(changeItem));
  return [title, rows];
}

function changeItem(change: SectionRow): HTMLElement {
  const url = make("code", {}, change.url);
  const causes = make("small", {}, `${change.before} → ${change.after}`);
  return make("li", {}, verdict(change.allowed_after), " ", url, causes);
}
