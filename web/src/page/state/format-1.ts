// Reads the one draft of format 1, and stores it in today's format.

import { type Doc, newId } from "./document";
import { type Draft, save } from "./drafts";
import { EARLIER_DRAFT } from "./names";
import { NEW_WORKBENCH } from "./store";

const KEY = "kapu-draft-1";

/** What that format calls the base of a draft that began as the example. */
const EXAMPLE_NAME = "the example";

interface Format1 {
  /** The file that the server had started with. */
  origin: string;
  name: string;
  baseline: string;
  /** Its lines end in LF, whatever those of `baseline` do. */
  text: string;
  urls: string;
  agents: string;
}

interface Migrated extends Draft {
  servedText: string;
}

export function migrateFormat1(): Migrated | undefined {
  const old = readFormat1();
  if (!old) return undefined;
  const workbench = { ...NEW_WORKBENCH, urls: old.urls, agents: old.agents };
  const draft = { doc: docOf(old), workbench };
  try {
    save(draft);
    localStorage.removeItem(KEY);
  } catch {
    // There is no room for both, so it stays where it is and is read again next time.
  }
  return { ...draft, servedText: old.origin };
}

function readFormat1(): Format1 | undefined {
  try {
    const old: Format1 | null = JSON.parse(localStorage.getItem(KEY) ?? "null");
    const isDraft = typeof old?.text === "string" && typeof old.baseline === "string";
    return isDraft ? old : undefined;
  } catch {
    return undefined;
  }
}

function docOf({ name, baseline, text }: Format1): Doc {
  const exactText = baseline.includes("\r\n") ? text.replaceAll("\n", "\r\n") : text;
  const base = { name, text: baseline, original: null, isFromSite: false, loadedAt: Date.now() };
  const doc: Doc = {
    id: newId(),
    name,
    source: "format-1",
    site: null,
    text: exactText,
    base,
    notes: [],
  };
  return name === EXAMPLE_NAME ? { ...doc, name: EARLIER_DRAFT, base: null } : doc;
}
