/** What the Share dialog says. */
import { isThisComputer } from "../fetching/source.ts";
import { count } from "../wording.ts";

/** Where the strictest of the common chat apps cuts a message. */
const LONGEST_SAFE_LINK = 2000;

export const COPIED = "Copied.";
export const NOT_COPIED = "The browser would not copy it. It is selected, for you to copy.";
export const NO_PICTURE = "The browser would not make the picture.";
export const TRANSCRIPT_IS_CUT = "It holds the last 128 KB of what was printed.";

export function aboutLink(link: string, { leavesFiles }: { leavesFiles: boolean }): string {
  const sentences = [
    link.length > LONGEST_SAFE_LINK &&
      `At ${count(link.length, "character")}, it is long enough that some chat apps will cut it.`,
    leavesFiles && "The other files on the program's disk are not in it.",
    isThisComputer(new URL(link)) && "It leads to this computer, so others must paste it on their own typein page.",
  ];
  return sentences.filter(Boolean).join(" ");
}
