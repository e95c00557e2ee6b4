// The server's routes. Every answer on the page comes from here; docs/serve.md describes them.

import type * as types from "./types";

/** The request and the response of each route that takes JSON. */
interface Routes {
  agents: [types.AgentsRequest, types.AgentsResponse];
  check: [types.CheckRequest, types.CheckResponse];
  diff: [types.DiffRequest, types.DiffSummary];
  edit: [types.EditRequest, types.Rewritten];
  fetch: [types.FetchRequest, types.Loaded];
  fix: [types.FixRequest, types.Rewritten];
  lint: [types.LintRequest, types.LintResponse];
  new: [types.NewRequest, types.Rewritten];
}

/** Fields that have a default may be left out. */
type RequestOf<Route extends keyof Routes> = Partial<Routes[Route][0]>;
type ResponseOf<Route extends keyof Routes> = Routes[Route][1];

export function start(): Promise<types.EditorStart> {
  return send("start", { method: "GET" });
}

export function decode(file: Blob): Promise<types.Loaded> {
  return send("decode", { method: "POST", body: file });
}

export function post<Route extends keyof Routes>(
  route: Route,
  request: RequestOf<Route>,
): Promise<ResponseOf<Route>> {
  const headers = { "content-type": "application/json" };
  return send(route, { method: "POST", headers, body: JSON.stringify(request) });
}

async function send<Reply>(route: string, options: RequestInit): Promise<Reply> {
  let response: Response;
  try {
    response = await fetch(`/api/v1/${route}`, options);
  } catch {
    throw new Error("kapu does not answer. Is `kapu serve` still running?");
  }
  const reply = await response.json();
  if (!response.ok) {
    throw new Error(reply.error);
  }
  return reply;
}

/** A series of requests of which only the last one counts, however late the others come back. */
export class LatestOnly {
  private latest: Promise<unknown> | undefined;

  /** The reply, or undefined if a later request has been made. Then a failure is dropped too. */
  async replyTo<Reply>(request: Promise<Reply>): Promise<Reply | undefined> {
    this.latest = request;
    await Promise.allSettled([request]);
    return this.latest === request ? request : undefined;
  }
}
