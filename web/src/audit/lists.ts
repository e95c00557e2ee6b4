// The lists of a report: one for each group of findings, one of the mended, and one of the pages.

import { drawBatch, inItem, inRow } from "./batches";
import { data, type Row, readFinding, readPage } from "./data";
import { byId } from "./dom";
import { drawFinding, drawPage, type View } from "./entries";
import type { Table } from "./filter";

interface List extends Table {
  /** `null` if the report has no such section. */
  parent: Element | null;
  /** How many rows are drawn before the reader asks for more. */
  firstBatch: number;
  draw: (row: Row, view: View) => Node;
  hold: (button: HTMLElement) => HTMLElement;
}

interface GroupList extends List {
  fold: HTMLDetailsElement;
}

export const groupLists: GroupList[] = data.groups.map((group, index) => {
  const id = `group-${index}`;
  const list = listOfFindings(id, group.rows, !group.sharesHelp);
  return { ...list, title: group.summary, fold: byId(id) };
});

export const mendedList: List = listOfFindings("mended", data.mended, false);

export const pageList: List = {
  parent: document.querySelector("#pages tbody"),
  rows: data.pages,
  columns: data.pageColumns,
  searched: ["url", "standing", "cause", "directives"],
  title: "",
  firstBatch: 100,
  draw: (row) => drawPage(readPage(row)),
  hold: inRow,
};

function listOfFindings(id: string, rows: Row[], showsHelp: boolean): List {
  return {
    parent: document.querySelector(`#${id} .entries`),
    rows,
    columns: data.findingColumns,
    searched: ["rule", "severity", "url", "message", "from", "also"],
    title: "",
    firstBatch: 20,
    draw: (row, view) => drawFinding(readFinding(row), showsHelp, view),
    hold: inItem,
  };
}

/** Returns how many of its rows the filter lets through. */
export function redraw(list: List, view: View): number {
  const { parent, hold } = list;
  const rows = view.filter.rowsOf(list);
  if (parent) {
    parent.replaceChildren();
    const draw = (row: Row) => list.draw(row, view);
    drawBatch({ parent, draw, hold }, rows, view.isPrinting ? Infinity : list.firstBatch);
  }
  return rows.length;
}
