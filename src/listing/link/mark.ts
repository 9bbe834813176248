/** How a link is told from other text. Apart from the decoder, so that the page can tell without carrying that. */

export const MARK = "run=";

/** Some apps percent-encode what needs none, and some do it twice. */
const MARKED = /(?:#|%(?:25)*23)run(?:=|%(?:25)*3d)/i;
/** A few words may come first, but nothing that could be BASIC with a link in it. */
const PASTED = new RegExp(`^\\s*(?:[^\\d\\s"][^\\n"]{0,200}?)?https?://[^\\s#]{1,2000}?(?=${MARKED.source})`, "i");

/** What follows the mark in a fragment, if that has one. */
export function afterMark(fragment: string): string | undefined {
  const mark = MARKED.exec(fragment);
  return mark?.index === 0 ? fragment.slice(mark[0].length) : undefined;
}

/** The fragment of the link that a text is, whichever copy of the page it leads to. */
export function fragmentIn(text: string): string | undefined {
  const start = PASTED.exec(text);
  return start ? text.slice(start[0].length) : undefined;
}
