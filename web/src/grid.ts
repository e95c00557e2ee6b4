// URLs against crawlers.

import type { Cell } from "./api";
import { byId, make, refill, verdict } from "./dom";

let chosen: number | undefined;

export function showGrid(cells: Cell[], agents: string[], goTo: (line: number) => void): void {
  const choose = (index: number): void => {
    chosen = index;
    showGrid(cells, agents, goTo);
    const line = cells[index]?.line;
    if (line) goTo(line);
  };
  const rows = [
    make("tr", {}, ...["URL", ...agents].map((name) => make("th", { scope: "col" }, name))),
  ];
  cells.forEach((cell, index) => {
    if (index % agents.length === 0)
      rows.push(make("tr", {}, make("th", { scope: "row" }, cell.url)));
    const ariaLabel = `${cell.url} is ${cell.allowed ? "allowed" : "blocked"} for ${cell.agent}`;
    const properties = {
      id: `cell-${index}`,
      className: "cell",
      ariaLabel,
      ariaPressed: `${index === chosen}`,
      onclick: () => choose(index),
    };
    rows.at(-1)?.append(make("td", {}, make("button", properties, verdict(cell.allowed))));
  });
  refill(byId("grid"), cells.length ? rows : []);
  const cell = chosen === undefined ? undefined : cells[chosen];
  refill(byId("why"), cell ? explain(cell) : [make("small", {}, "Choose a verdict to see why.")]);
}

function explain({ url, agent, allowed, explanation }: Cell): Node[] {
  const others = explanation.other_profiles.map(
    (other) => `${other.allowed ? "allowed" : "blocked"} under ${other.profile}`,
  );
  const facts = [
    `Group: ${explanation.group_choice}`,
    ...explanation.matches.map((match) => `Matches line ${match.line}: ${match.rule}`),
    ...(others.length ? [`Elsewhere: ${others.join(", ")}`] : []),
  ];
  const heading = make(
    "p",
    {},
    verdict(allowed),
    " ",
    make("code", {}, url),
    ` for ${agent}: ${explanation.decision}.`,
  );
  return [heading, ...facts.map((fact) => make("small", {}, fact))];
}
