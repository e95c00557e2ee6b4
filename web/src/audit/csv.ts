// Saves rows for a spreadsheet, in the columns of `--format csv`.

import { make } from "../dom";
import { type Row, readCell } from "./data";

/** Without it, Excel does not take the file for UTF-8. */
const BYTE_ORDER_MARK = "\uFEFF";

export function saveAsCsv(fileName: string, columns: string[], rows: Row[]): void {
  const records = [columns, ...rows.map((row) => row.map(readCell))];
  const lines = records.map((cells) => `${cells.map(quoted).join(",")}\r\n`);
  const file = new Blob([BYTE_ORDER_MARK, lines.join("")], { type: "text/csv" });
  make("a", { href: URL.createObjectURL(file), download: fileName }).click();
}

/** A leading apostrophe makes a spreadsheet show a formula instead of running it. */
function quoted(cell: string | string[]): string {
  const text = Array.isArray(cell) ? cell.join(" ") : cell;
  const guard = /^\s*[=+\-@]/.test(text) ? "'" : "";
  return `"${guard}${text.replaceAll('"', '""')}"`;
}
