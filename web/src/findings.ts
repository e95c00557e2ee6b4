// The list of lint findings.

import type { Finding } from "./api";
import { badge, byId, make, prose, refill } from "./dom";

const MOST_SHOWN = 50;

export function showFindings(
  findings: Finding[],
  total: number,
  goTo: (line: number) => void,
  fix: (finding: Finding) => void,
): void {
  const items = findings.slice(0, MOST_SHOWN).map((finding, index) => {
    const place = make(
      "button",
      { className: "link", onclick: () => goTo(finding.line) },
      `line ${finding.line}`,
    );
    const text = make(
      "div",
      {},
      badge(finding.severity),
      " ",
      place,
      " ",
      ...prose(finding.message),
      make("small", {}, ...prose(finding.help)),
    );
    const title =
      finding.fix === "safe"
        ? "Changes no verdict for Google or the RFC"
        : "Changes verdicts; see Changes";
    const button = make(
      "button",
      { id: `fix-${index}`, title, onclick: () => fix(finding) },
      finding.fix === "safe" ? "Safe fix" : "Fix",
    );
    return make("li", {}, text, finding.fix ? button : "");
  });
  if (total > items.length) items.push(make("li", {}, `… and ${total - items.length} more.`));
  refill(byId("findings"), total ? items : [make("li", {}, "✓ No findings.")]);
}
