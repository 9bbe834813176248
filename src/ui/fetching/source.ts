/** From the address that a person would copy to the one that serves the file. */

/** A file did not arrive. The message says why, in whole sentences. */
export class FetchError extends Error {}

const LONGEST_NAME = 60;

/** GitHub's pages show a file, and other hosts of theirs serve it to any site. */
const RAW_FORMS: readonly (readonly [RegExp, string])[] = [
  [/^(?:www\.)?github\.com\/([^/]+\/[^/]+)\/(?:blob|raw)\/(.+)$/, "https://raw.githubusercontent.com/$1/$2"],
  [/^gist\.github\.com\/([^/]+\/[\da-f]+)(?:\/raw(\/.+)?)?\/?$/, "https://gist.githubusercontent.com/$1/raw$2"],
];

const LACKS_SCHEME = /^[\w-]+(\.[\w-]+)+\//;

export const isThisComputer = ({ hostname }: URL): boolean =>
  /^(localhost|.+\.localhost|127\.[\d.]+|\[::1\])$/.test(hostname);

function parsed(address: string, page: string): URL | undefined {
  try {
    return new URL(LACKS_SCHEME.test(address) ? `https://${address}` : address, page);
  } catch {
    return undefined;
  }
}

/** `page` is this page's own address. Throws a `FetchError` for one that is not to be asked for. */
export function sourceOf(address: string, page: string): URL {
  const url = address.trim() ? parsed(address.trim(), page) : undefined;
  if (!url || !/^https?:$/.test(url.protocol)) throw new FetchError("It is not at an http:// or https:// address.");
  if (url.username || url.password) throw new FetchError("Its address has a name or a password in it.");

  const place = url.host + url.pathname;
  const raw = RAW_FORMS.find(([pattern]) => pattern.test(place));
  if (raw) return new URL(place.replace(...raw));
  if (url.protocol === "http:" && page.startsWith("https:") && !isThisComputer(url)) {
    throw new FetchError("Browsers do not let a secure page fetch from an http:// address. Try it with https://.");
  }
  return url;
}

/** What to call the file in a notice. */
export function fileNameOf(address: string): string {
  const last = address.split(/[?#]/)[0]?.split("/").findLast(Boolean) ?? "";
  const decoded = new URLSearchParams(`name=${last.replace(/[+&]/g, encodeURIComponent)}`).get("name") ?? "";
  const name = decoded.replace(/\p{Other}/gu, "").trim() || "The file";
  return name.length > LONGEST_NAME ? `…${name.slice(1 - LONGEST_NAME)}` : name;
}
