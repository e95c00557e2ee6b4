// Who gets all, some or none of the site, with switches.

import { badge, byId, make, refill } from "./dom";
import type { AgentRow } from "./types";

type Purpose = AgentRow["purposes"][number];

const PURPOSE_TITLES: Record<Purpose, string> = {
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

/** `who` is a crawler's token or a purpose. */
type SetBlocked = (who: string, isBlocked: boolean) => void;

/** The lists are made anew after each edit, and those that the user has opened stay open. */
const openPurposes = new Set<Purpose>();

export function showCrawlers(crawlers: AgentRow[], setBlocked: SetBlocked): void {
  const purposes = Object.keys(PURPOSE_TITLES) as Purpose[];
  const items = purposes.map((purpose) => {
    const members = crawlers.filter((crawler) => crawler.purposes.includes(purpose));
    return purposeItem(purpose, members, setBlocked);
  });
  refill(byId("crawlers"), items);
}

function purposeItem(purpose: Purpose, members: AgentRow[], setBlocked: SetBlocked): HTMLElement {
  const title = PURPOSE_TITLES[purpose];
  const totals = make("span", { className: "soft" }, accessTotals(members));
  const summary = make(
    "summary",
    { id: `fold-${purpose}` },
    make("strong", {}, title),
    " ",
    totals,
  );
  const rows = members.map((member) => crawlerItem(purpose, member, setBlocked));
  const list = make("ul", { className: "rows" }, ...rows);

  const details = make("details", { open: openPurposes.has(purpose) }, summary, list);
  details.ontoggle = () => {
    if (details.open) {
      openPurposes.add(purpose);
    } else {
      openPurposes.delete(purpose);
    }
  };
  const isBlocked = members.every((member) => member.access === "none");
  const flip = () => setBlocked(purpose, !isBlocked);
  return make("li", {}, details, blockSwitch(`${purpose}-${purpose}`, title, isBlocked, flip));
}

/** Such as "1 gets all, 38 get some". */
function accessTotals(members: AgentRow[]): string {
  const totals: string[] = [];
  for (const access of ["all", "some", "none", "undecided"]) {
    const count = members.filter((member) => member.access === access).length;
    if (count > 0) {
      totals.push(`${count} ${count === 1 ? "gets" : "get"} ${access}`);
    }
  }
  return totals.join(", ");
}

function crawlerItem(purpose: Purpose, crawler: AgentRow, setBlocked: SetBlocked): HTMLElement {
  const { agent, operator, access, obeys } = crawler;
  const remark = obeys === "no" ? `${operator}; may not obey` : `${operator}`;
  const name = make("div", {}, agent, make("small", {}, remark));
  const isBlocked = access === "none";
  const flip = () => setBlocked(agent, !isBlocked);
  const control = blockSwitch(`${purpose}-${agent}`, agent, isBlocked, flip);
  return make("li", {}, name, badge(access ?? "undecided"), control);
}

/** It shows what the file says, so it moves only when the edit has been proved and made. */
function blockSwitch(key: string, title: string, isBlocked: boolean, flip: () => void): Node {
  const properties = {
    id: `switch-${key}`,
    role: "switch",
    ariaChecked: `${isBlocked}`,
    ariaLabel: `Block ${title}`,
    onclick: flip,
  };
  return make("button", properties, isBlocked ? "Blocked" : "Block");
}
