/** A run for another program: answers come from standard input, and the transcript goes to standard output. */
import { typable } from "../listing/index.ts";
import { type End, play, type Session } from "../session/index.ts";
import { LineReader } from "./line-reader.ts";
import { isTerminal, print, readInput, STDOUT, warn } from "./stdio.ts";

const CHUNK_BYTES = 16_384;

export async function playThroughPipes(session: Session, maxCycles: number): Promise<End> {
  const chunk = new Uint8Array(CHUNK_BYTES);
  const input = new LineReader(() => readInput(chunk));
  const { characters } = session.machine;
  let midLine = false;

  function read(text: string): void {
    print(text);
    midLine = !text.endsWith("\n");
  }

  function answer(): string | undefined {
    const line = input.next();
    if (line === undefined) return undefined;
    const isOneKey = session.phase === "running" && characters.keyFor(line.charAt(0)) !== undefined;
    if (isOneKey) return line;
    const { text, complaint } = typable(line, characters);
    if (complaint) warn(`standard input:${input.count}: ${complaint}`);
    return text;
  }

  const end = play(session, { read, answer }, maxCycles);
  if (midLine && (await isTerminal(STDOUT))) print("\n");
  return end;
}
