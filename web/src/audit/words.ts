// Turns URLs and numbers into what people read.

import { data } from "./data";

/** Shows `café` for `caf%C3%A9`. An escape that would hide or reorder text stays. */
export function readable(text: string): string {
  return text.replace(/(%[0-9a-f]{2})+/gi, (escapes) => {
    try {
      const decoded = decodeURIComponent(escapes);
      return /\p{C}/u.test(decoded) ? escapes : decoded;
    } catch {
      return escapes;
    }
  });
}

export function inDigits(number: number): string {
  return number.toLocaleString(document.documentElement.lang);
}

export function andMore(number: number): string {
  return data.words.andMore.replace("{number}", inDigits(number));
}

export function matchesFound(findings: number, pages: number): string {
  const withFindings = data.words.matches.replace("{findings}", inDigits(findings));
  return withFindings.replace("{pages}", inDigits(pages));
}
