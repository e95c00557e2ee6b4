// The list of lint findings.

import { badge, byId, make, prose, refill } from "./dom";
import type { LintFinding, LintResponse } from "./types";

const MAX_SHOWN = 50;

const FIX_BUTTONS = {
  safe: {
    label: "Safe fix",
    title: "Changes nothing for Google, or for crawlers that follow the standard",
  },
  unsafe: { label: "Fix", title: "Changes verdicts; see Changes" },
};

export function showFindings(
  { findings, total }: LintResponse,
  showLine: (line: number) => void,
  fix: (finding: LintFinding) => void,
): void {
  const items = findings.slice(0, MAX_SHOWN).map((finding, index) => {
    const item = make("li", {}, description(finding, showLine));
    if (finding.fix) {
      const { label, title } = FIX_BUTTONS[finding.fix];
      item.append(
        make("button", { id: `fix-${index}`, title, onclick: () => fix(finding) }, label),
      );
    }
    return item;
  });
  if (total === 0) {
    items.push(make("li", {}, "✓ No findings."));
  } else if (total > items.length) {
    items.push(make("li", {}, `… and ${total - items.length} more.`));
  }
  refill(byId("findings"), items);
}

function description(finding: LintFinding, showLine: (line: number) => void): HTMLElement {
  const onclick = () => showLine(finding.line);
  const place = make("button", { className: "link", onclick }, `line ${finding.line}`);
  const help = make("small", {}, ...prose(finding.help));
  return make("div", {}, badge(finding.severity), " ", place, " ", ...prose(finding.message), help);
}
