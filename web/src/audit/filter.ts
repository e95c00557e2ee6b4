// Finds the rows that hold every word that the reader has typed.

import { type Cell, data, type Row } from "./data";
import { readable } from "./words";

/** Rows that can be filtered. */
export interface Table {
  rows: Row[];
  columns: string[];
  /** The columns in which a word counts. */
  searched: string[];
  /** A word that stands here counts for every row. */
  title: string;
}

interface Term {
  word: string;
  /** For each of `data.texts`, whether it holds the word. */
  hits: boolean[];
}

/** Made for the first filter, so that the report opens without that work. */
let foldedTexts: string[] | undefined;

export class Filter {
  private readonly terms: Term[];

  constructor(typed: string) {
    const words = fold(typed).split(/\s+/).filter(Boolean);
    this.terms = words.map(termFor);
  }

  get isEmpty(): boolean {
    return this.terms.length === 0;
  }

  rowsOf(table: Table): Row[] {
    const indexes = table.searched.map((column) => table.columns.indexOf(column));
    const title = fold(table.title);
    const wanted = this.terms.filter((term) => !title.includes(term.word));
    const rowHas = (row: Row, term: Term) => indexes.some((index) => cellHas(row[index], term));
    return table.rows.filter((row) => wanted.every((term) => rowHas(row, term)));
  }

  mentions(url: string): boolean {
    return this.terms.some((term) => fold(url).includes(term.word));
  }
}

/** The same for `Café`, `cafe` and `caf%C3%A9`. */
function fold(text: string): string {
  const withoutAccents = readable(text).normalize("NFD").replace(/\p{M}/gu, "");
  return withoutAccents.toLowerCase();
}

function termFor(word: string): Term {
  foldedTexts ??= data.texts.map((text) => fold(withLabel(text)));
  return { word, hits: foldedTexts.map((text) => text.includes(word)) };
}

/** A standing is found by its name, and by the label that the reader sees. */
function withLabel(text: string): string {
  const isStanding = Object.hasOwn(data.standings, text);
  return isStanding ? `${text} ${data.standings[text]?.label}` : text;
}

function cellHas(cell: Cell | undefined, term: Term): boolean {
  if (Array.isArray(cell)) {
    return cell.some((index) => term.hits[index]);
  }
  return cell !== undefined && term.hits[cell] === true;
}
