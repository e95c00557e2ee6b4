// Keeps the draft across a reload, in the browser alone.

export interface Draft {
  /** What the server started with. Another file there means another draft. */
  origin: string;
  name: string;
  baseline: string;
  text: string;
  urls: string;
  agents: string;
}

const KEY = "kapu-draft-1";

export function restore(origin: string): Draft | undefined {
  try {
    const draft: Draft | null = JSON.parse(localStorage.getItem(KEY) ?? "null");
    return draft?.origin === origin ? draft : undefined;
  } catch {
    return undefined;
  }
}

/** False if the browser would not keep it. */
export function keep(draft: Draft): boolean {
  try {
    localStorage.setItem(KEY, JSON.stringify(draft));
    return true;
  } catch {
    return false;
  }
}
