/** Bytes to text, in whichever encoding an editor saved them. */

const SAMPLE_BYTES = 4096;

/** Codes $80 to $9F. Node 20's own decoder reads these as Latin-1, which loses the curly quotes. */
const WINDOWS_1252 = "€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ";

function decodeWindows1252(bytes: Uint8Array): string {
  return new TextDecoder("latin1")
    .decode(bytes)
    .replace(/[\x80-\x9f]/g, (character) => WINDOWS_1252.charAt(character.charCodeAt(0) - 0x80));
}

/** Goes by the byte order mark, or else by the zero that UTF-16 puts beside every ASCII character. */
export function unicodeEncodingOf(bytes: Uint8Array): "utf-8" | "utf-16le" | "utf-16be" {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf-16be";
  let [zeroSecond, zeroFirst, noZero] = [0, 0, 0];
  for (let i = 0; i + 1 < Math.min(bytes.length, SAMPLE_BYTES); i += 2) {
    if (bytes[i] && bytes[i + 1]) noZero++;
    else if (bytes[i]) zeroSecond++;
    else if (bytes[i + 1]) zeroFirst++;
  }
  if (zeroSecond > 2 * (zeroFirst + noZero) + 1) return "utf-16le";
  if (zeroFirst > 2 * (zeroSecond + noZero) + 1) return "utf-16be";
  return "utf-8";
}

/** What is neither UTF-16 nor valid UTF-8 is taken as Windows-1252. */
export function decode(bytes: Uint8Array): string {
  const encoding = unicodeEncodingOf(bytes);
  const isMarkedUtf8 = bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf;
  try {
    return new TextDecoder(encoding, { fatal: encoding === "utf-8" && !isMarkedUtf8 }).decode(bytes);
  } catch {
    return decodeWindows1252(bytes);
  }
}

/** UTF-8's spellings of the hard space, £, ×, ÷, π, and the quotes, dashes, arrows and signs, read as Windows-1252. */
const MOJIBAKE = /Â[\xa0£]|Ã[—·]|Ï€|â[€†ˆ‰][^ -~]|â€|ï»¿/g;

/** Text that was UTF-8, and has been read as Windows-1252 and saved again. */
export function repairMojibake(text: string): string {
  return text.replace(MOJIBAKE, (garbled) => {
    // The closing quote ends in a byte that Windows-1252 has no character for, which often gets lost.
    if (garbled === "â€") return "”";
    const codeOf = (each: string): number =>
      WINDOWS_1252.includes(each) ? 0x80 + WINDOWS_1252.indexOf(each) : each.charCodeAt(0);
    return new TextDecoder().decode(Uint8Array.from(garbled, codeOf));
  });
}
