// Who gets all, some or none of the site, with switches.

import type { Standing } from "./api";
import { badge, byId, make, refill } from "./dom";

const PURPOSES: Record<string, string> = {
  search: "Search",
  "ai-training": "AI training",
  "ai-search": "AI search",
  "ai-user": "AI, for a user",
  seo: "SEO",
  ads: "Ads",
  social: "Link previews",
  archive: "Archives",
  other: "Others",
};

type Toggle = (who: string, block: boolean) => void;

const unfolded = new Set<string>();

export function showCrawlers(standings: Standing[], toggle: Toggle): void {
  const groups = Object.entries(PURPOSES).map(([purpose, title]) => {
    const members = standings.filter((standing) => standing.purposes.includes(purpose));
    const tally = ["all", "some", "none", "undecided"]
      .map((access) => [members.filter((member) => member.access === access).length, access])
      .filter(([count]) => count)
      .map(([count, access]) => `${count} ${count === 1 ? "gets" : "get"} ${access}`);
    const rows = members.map((member) => {
      const name = make(
        "div",
        {},
        member.agent,
        make("small", {}, member.operator + (member.obeys === "no" ? "; may not obey" : "")),
      );
      return make(
        "li",
        {},
        name,
        badge(member.access),
        blockSwitch(purpose, member.agent, member.agent, [member], toggle),
      );
    });
    const summary = make(
      "summary",
      { id: `fold-${purpose}` },
      make("strong", {}, title),
      " ",
      make("span", { className: "soft" }, tally.join(", ")),
    );
    const details = make(
      "details",
      { open: unfolded.has(purpose) },
      summary,
      make("ul", { className: "rows" }, ...rows),
    );
    details.ontoggle = () => (details.open ? unfolded.add(purpose) : unfolded.delete(purpose));
    return make("li", {}, details, blockSwitch(purpose, purpose, title, members, toggle));
  });
  refill(byId("crawlers"), groups);
}

/** It shows what the file says, so it moves only when the edit has been proved and made. */
function blockSwitch(
  purpose: string,
  who: string,
  title: string,
  members: Standing[],
  toggle: Toggle,
): HTMLElement {
  const isBlocked = members.every((member) => member.access === "none");
  const properties = {
    id: `switch-${purpose}-${who}`,
    role: "switch",
    ariaChecked: `${isBlocked}`,
    ariaLabel: `Block ${title}`,
  };
  return make(
    "button",
    { ...properties, onclick: () => toggle(who, !isBlocked) },
    isBlocked ? "Blocked" : "Block",
  );
}
