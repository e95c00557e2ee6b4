// The server's routes. Every answer on the page comes from here; docs/serve.md describes them.

export interface Loaded {
  name: string;
  text: string;
  note: string | null;
}

export interface Start extends Loaded {
  directives: string[];
  crawlers: string[];
}

export interface Finding {
  rule: string;
  severity: "error" | "warning" | "note";
  line: number;
  column: number;
  length: number;
  message: string;
  help: string;
  fix: "safe" | "unsafe" | null;
}

export interface Cell {
  url: string;
  agent: string;
  allowed: boolean;
  line: number | null;
  explanation: {
    group_choice: string;
    decision: string;
    matches: { line: number; rule: string }[];
    other_profiles: { profile: string; allowed: boolean }[];
  };
}

export interface Standing {
  agent: string;
  operator: string;
  purposes: string[];
  access: "all" | "some" | "none" | "undecided";
  obeys: string;
}

export interface Comparison {
  result: "same" | "different" | "undecided";
  headline: string;
  sections: {
    title: string;
    alarming: boolean;
    changes: { url: string; allowed_after: boolean; before: string; after: string }[];
  }[];
  notes: string[];
}

export interface Rewritten {
  text: string;
  notes: string[];
}

interface Replies {
  lint: { findings: Finding[]; total: number };
  check: { rows: Cell[] };
  agents: { agents: Standing[] };
  diff: Comparison;
  fix: Rewritten;
  edit: Rewritten;
  new: Rewritten;
  fetch: Loaded;
  decode: Loaded;
}

async function read<T>(request: Promise<Response>): Promise<T> {
  const response = await request.catch(() => {
    throw new Error("kapu does not answer. Is `kapu serve` still running?");
  });
  const reply = await response.json();
  if (!response.ok) throw new Error(reply.error);
  return reply;
}

export function start(): Promise<Start> {
  return read(fetch("/api/v1/start"));
}

export function post<R extends keyof Replies>(route: R, request: object): Promise<Replies[R]> {
  const body = request instanceof Blob ? request : JSON.stringify(request);
  const headers = { "content-type": "application/json" };
  return read(fetch(`/api/v1/${route}`, { method: "POST", headers, body }));
}

/** Returns a filter that drops a reply, or its failure, once a later request has been made. */
export function latestOnly(): <T>(request: Promise<T>) => Promise<T | undefined> {
  let latest: Promise<unknown> | undefined;
  return async (request) => {
    latest = request;
    await request.catch(() => undefined);
    return latest === request ? request : undefined;
  };
}
