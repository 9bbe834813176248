/** The one way in which the page fetches a listing, from its own site or another. */
import { LARGEST_INPUT, MEGABYTE } from "../../listing/limits.ts";
import { FetchError } from "./source.ts";

export const PATIENCE_MS = 30_000;

/** The other site learns neither who is asking nor from which page. */
const ANONYMOUS = { credentials: "omit", referrerPolicy: "no-referrer" } as const;
const BY_HAND = "Download the file, and drop it on this page.";

/** Rejects with a `FetchError`, also when `cancelled`. */
export async function fetchFile(source: URL, cancelled: AbortSignal): Promise<Uint8Array> {
  const request = new AbortController();
  const stop = () => request.abort();
  const timer = setTimeout(stop, PATIENCE_MS);
  cancelled.addEventListener("abort", stop);
  // A site that is behind a login needs its own cookies for its own programs.
  const credentials = source.origin === globalThis.origin ? "same-origin" : ANONYMOUS.credentials;
  const options: RequestInit = { ...ANONYMOUS, credentials, signal: request.signal };
  let response: Response | undefined;
  try {
    response = await fetch(source, options);
    if (!response.ok) throw new FetchError(refusalOf(source, response.status));
    return await bodyOf(response);
  } catch (error) {
    if (error instanceof FetchError) throw error;
    const cause = response ? `The connection to ${source.host} broke off.` : await whyUnanswered(source, options);
    const lateness = `${source.host} did not send it within ${PATIENCE_MS / 1000} seconds.`;
    throw new FetchError(request.signal.aborted ? lateness : cause);
  } finally {
    clearTimeout(timer);
    stop();
  }
}

/** By its first tag, since servers label listings as HTML too. */
export const isWebPage = (bytes: Uint8Array): boolean =>
  /^\s*<(!doctype html|html|head|body)\b/i.test(new TextDecoder().decode(bytes.subarray(0, 100)));

function refusalOf({ host }: URL, status: number): string {
  if (status === 404 || status === 410) return `${host} has no such file (${status}).`;
  if (status === 401 || status === 403) return `${host} does not give it to just anyone (${status}). ${BY_HAND}`;
  return `${host} answered with error ${status}. Try again later.`;
}

/** The limit is kept as it arrives, since a server need not tell the truth about its length. */
async function bodyOf({ body }: Response): Promise<Uint8Array> {
  const reader = body?.getReader();
  const pieces: Uint8Array<ArrayBuffer>[] = [];
  let length = 0;
  for (let piece = await reader?.read(); piece?.value; piece = await reader?.read()) {
    length += piece.value.length;
    if (length > LARGEST_INPUT) throw new FetchError(`It is larger than the limit of ${LARGEST_INPUT / MEGABYTE} MB.`);
    pieces.push(piece.value);
  }
  return new Uint8Array(await new Blob(pieces).arrayBuffer());
}

/** Browsers give one error for all causes. A request whose answer stays unread shows whether the site is there. */
async function whyUnanswered(source: URL, options: RequestInit): Promise<string> {
  if (globalThis.navigator?.onLine === false) return "You are offline.";
  return fetch(source, { ...options, method: "HEAD", mode: "no-cors" }).then(
    () => `${source.host} does not let other sites read its files (CORS). ${BY_HAND}`,
    () => `${source.host} could not be reached. Check the address and the connection.`,
  );
}
