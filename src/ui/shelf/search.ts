import type { Program } from "../../programs/index.ts";

/** Spaces and punctuation go, so that "tictactoe" and "star-trek" find their games. */
const bare = (text: string) => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");

/** The programs that have every word of the query. Those with it in their title come first. */
export function search(programs: readonly Program[], query: string): Program[] {
  const words = query.split(/\s+/).map(bare);
  const isInTitle = ({ title }: Program) => bare(title).includes(bare(query));
  const hasEveryWord = ({ title, about }: Program) => {
    const said = `${title} ${about}`.split(" ").map(bare);
    return words.every((word) => said.some((each) => each.startsWith(word)));
  };
  return [...new Set([...programs.filter(isInTitle), ...programs.filter(hasEveryWord)])];
}
