// URLs against crawlers.

import { byId, make, prose, refill, verdict } from "./dom";
import type { CheckResponse, CheckRow } from "./types";

/** The index of the verdict whose explanation is shown. It outlasts an edit. */
let chosenIndex: number | undefined;

/** `response` holds, for each URL, a verdict for each of `agents`. */
export function showGrid(
  response: CheckResponse,
  agents: string[],
  showLine: (line: number) => void,
): void {
  const cells = response.rows;
  const choose = (index: number, cell: CheckRow): void => {
    chosenIndex = index;
    showGrid(response, agents, showLine);
    if (cell.line !== null) showLine(cell.line);
  };

  const headings = ["URL", ...agents].map((name) => make("th", { scope: "col" }, name));
  const rows = [make("tr", {}, ...headings)];
  for (const [index, cell] of cells.entries()) {
    const startsARow = index % agents.length === 0;
    if (startsARow) {
      rows.push(make("tr", {}, make("th", { scope: "row" }, cell.url)));
    }
    const button = verdictButton(cell, index, () => choose(index, cell));
    rows.at(-1)?.append(make("td", {}, button));
  }
  refill(byId("grid"), cells.length > 0 ? rows : []);

  const chosen = chosenIndex === undefined ? undefined : cells[chosenIndex];
  const invitation = make("small", {}, "Choose a verdict to see why.");
  const remarks = [...response.warnings, ...response.notes].map((text) => make("small", {}, text));
  refill(byId("why"), [...(chosen ? explain(chosen) : [invitation]), ...remarks]);
}

/** Empties the grid, and says why. */
export function showGridRefusal(cause: string): void {
  refill(byId("grid"), []);
  refill(byId("why"), [make("p", {}, ...prose(cause))]);
}

function verdictButton(cell: CheckRow, index: number, onclick: () => void): HTMLElement {
  const isAllowed = cell.allowed === true;
  const properties = {
    id: `cell-${index}`,
    className: "cell",
    ariaLabel: `${cell.url} is ${verdictWord(isAllowed)} for ${cell.agent}`,
    ariaPressed: `${index === chosenIndex}`,
    onclick,
  };
  return make("button", properties, verdict(isAllowed));
}

function verdictWord(isAllowed: boolean): string {
  return isAllowed ? "allowed" : "blocked";
}

function explain({ url, agent, allowed, explanation }: CheckRow): Node[] {
  if (!explanation) return [];
  const decision = ` for ${agent}: ${explanation.decision}.`;
  const heading = make("p", {}, verdict(allowed === true), " ", make("code", {}, url), decision);

  const facts = [`Group: ${explanation.group_choice}`];
  for (const match of explanation.matches) {
    facts.push(`Matches line ${match.line}: ${match.rule}`);
  }
  const elsewhere = explanation.other_profiles.map(
    (other) => `${verdictWord(other.allowed)} under ${other.profile}`,
  );
  if (elsewhere.length > 0) {
    facts.push(`Elsewhere: ${elsewhere.join(", ")}`);
  }
  return [heading, ...facts.map((fact) => make("small", {}, fact))];
}
