/** Bytes to a fragment that survives chat apps, and back: `#run=VERSION.LENGTH.BASE64URL`, over zlib's deflate. */
import { MEGABYTE } from "../limits.ts";
import { UnreadableError } from "../listing.ts";
import { afterMark, MARK } from "./mark.ts";

const VERSION = 1;

/** Unpacked. A hex dump of all 64 KB takes a quarter of it. */
export const LARGEST_CARGO = MEGABYTE;
/** Deflate packs a thousand to one at most, so a piece of this size cannot go far beyond the limit. */
const PIECE = 1024;

const ASK_AGAIN = "Ask for it again, or for the program as a file.";

export const damaged = () => new UnreadableError(`It was damaged on its way here. ${ASK_AGAIN}`);
const cutShort = (extent = "") => new UnreadableError(`It was cut short on its way here${extent}. ${ASK_AGAIN}`);
const tooLarge = () =>
  new UnreadableError(`It holds more than ${LARGEST_CARGO / MEGABYTE} MB, which is the limit for a link.`);

/** Throws an `UnreadableError` if it is too large. */
export async function seal(cargo: Uint8Array): Promise<string> {
  if (cargo.length > LARGEST_CARGO) throw tooLarge();
  const packed = await through(new CompressionStream("deflate"), cargo, Number.POSITIVE_INFINITY);
  const base64 = btoa(Array.from(packed, (byte) => String.fromCharCode(byte)).join(""));
  const data = base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  // Apps leave a closing dash or underscore out of a link. What follows the stated length is not read.
  return `#${MARK}${VERSION}.${data.length}.${data.replace(/[-_]$/, "$&z")}`;
}

/** Throws nothing but an `UnreadableError`. */
export async function unseal(fragment: string): Promise<Uint8Array> {
  const text = afterMark(fragment);
  if (text === undefined) throw new UnreadableError("It has no program in it.");
  const tidy = tidied(text);
  if (Number(/^\d+(?=\.)/.exec(tidy)) > VERSION) {
    throw new UnreadableError("It was made by a later version of typein. Reload the page, or use a newer copy of it.");
  }
  const [, version, length = "", rest = ""] = /^(\d+)\.(\d+)\.(.*)$/.exec(tidy) ?? [];
  if (Number(version) !== VERSION) throw /^[\d.…]*$/.test(tidy) ? cutShort() : damaged();
  if (Number(length) > 2 * LARGEST_CARGO) throw tooLarge();

  const data = rest.slice(0, Number(length));
  const [arrived = ""] = /^[\w-]*/.exec(data) ?? [];
  if (data.length < Number(length)) {
    throw cutShort(
      `: ${arrived.length.toLocaleString("en")} of its ${Number(length).toLocaleString("en")} characters came`,
    );
  }
  try {
    const packed = Uint8Array.from(atob(data.replaceAll("-", "+").replaceAll("_", "/")), (each) => each.charCodeAt(0));
    return await through(new DecompressionStream("deflate"), packed, LARGEST_CARGO);
  } catch (error) {
    throw error instanceof UnreadableError ? error : damaged();
  }
}

/** Without percent-encoding, the line breaks and quoting of mail, and Markdown's backslashes. */
function tidied(text: string): string {
  const decoded = text.replace(/%(?:25)*([\da-f]{2})/gi, (_, hex) => String.fromCharCode(Number.parseInt(hex, 16)));
  // As UTF-8, a soft hyphen or a zero-width space has just become several characters beyond ASCII.
  return decoded.replace(/[^!-~]|[>\\]/g, "");
}

async function through(codec: CompressionStream, bytes: Uint8Array, limit: number): Promise<Uint8Array> {
  let fed = 0;
  const source = new ReadableStream<BufferSource>({
    pull(stream) {
      if (fed >= bytes.length) return stream.close();
      stream.enqueue(bytes.slice(fed, fed + PIECE));
      fed += PIECE;
    },
  });
  const reader = source.pipeThrough(codec).getReader();
  const pieces = [];
  let length = 0;
  for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
    length += piece.value.length;
    if (length > limit) {
      // Not all platforms stop a codec that is cancelled.
      fed = bytes.length;
      await reader.cancel().catch(() => {});
      throw tooLarge();
    }
    pieces.push(piece.value);
  }
  return new Uint8Array(await new Blob(pieces).arrayBuffer());
}
