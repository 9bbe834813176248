/** Reads the examples out of the README and the manual. docs/architecture.md says how one is written. */
import { readdirSync, readFileSync } from "node:fs";
import { marked, type Tokens } from "marked";

export interface Example {
  /** The page and the line, for a test's title. */
  readonly place: string;
  /** The first word after the fence, or "" if there is none. */
  readonly kind: string;
  /** The other words. */
  readonly words: readonly string[];
  readonly code: string;
  /** The plain `text` block that follows it. */
  readonly output?: string;
  /** What this block and those above it on the page have named with `file=`. */
  readonly files: Readonly<Record<string, string>>;
}

const SHOWS_OUTPUT = ["js", "ts", "basic"];

function codeBlocks(markdown: string): Tokens.Code[] {
  const blocks: Tokens.Code[] = [];
  marked.walkTokens(
    marked.lexer(markdown),
    (token) => void (token.type === "code" && blocks.push(token as Tokens.Code)),
  );
  return blocks;
}

export function examplesIn(page: string, markdown: string): Example[] {
  const examples: Example[] = [];
  let files = {};
  let offset = 0;
  for (const { lang = "", text, raw } of codeBlocks(markdown)) {
    const code = `${text}\n`;
    const last = examples.at(-1);
    if (lang === "text" && last && last.output === undefined && SHOWS_OUTPUT.includes(last.kind)) {
      examples.splice(-1, 1, { ...last, output: code });
      continue;
    }
    const [kind = "", ...words] = lang.split(/\s+/);
    const file = words.find((word) => word.startsWith("file="))?.slice("file=".length);
    if (file) files = { ...files, [file]: code };
    offset = Math.max(offset, markdown.indexOf(raw, offset));
    examples.push({ place: `${page}:${markdown.slice(0, offset).split("\n").length}`, kind, words, code, files });
  }
  return examples;
}

export function manualExamples(): Example[] {
  const docs = readdirSync("docs", { recursive: true, encoding: "utf8" }).filter((file) => file.endsWith(".md"));
  const pages = ["README.md", ...docs.map((file) => `docs/${file}`)];
  return pages.flatMap((page) => examplesIn(page, readFileSync(page, "utf8")));
}

/** The programs that use the library. */
export const libraryExamples = (): Example[] => manualExamples().filter(({ kind }) => kind === "js");
