/**
 * Blocking reads and writes on the standard descriptors. A slow reader then holds the machine back by itself,
 * and Node's streams, which are slow to set up, are never loaded.
 */
import { fstatSync, readSync, statSync, writeSync } from "node:fs";
import { errorCode, OutputClosed, systemFailure } from "./failure.ts";

export const STDIN = 0;
export const STDOUT = 1;
export const STDERR = 2;

const RETRY_MS = 2;

/** Another process may have made a shared descriptor non-blocking. */
function whenReady(transfer: () => number): number {
  for (;;) {
    try {
      return transfer();
    } catch (error) {
      if (errorCode(error) !== "EAGAIN") throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, RETRY_MS);
    }
  }
}

export function writeAll(descriptor: number, text: string): void {
  const bytes = Buffer.from(text);
  for (let done = 0; done < bytes.length; ) done += whenReady(() => writeSync(descriptor, bytes, done));
}

export function print(text: string): void {
  try {
    writeAll(STDOUT, text);
  } catch (error) {
    const isClosed = ["EPIPE", "ECONNRESET", "EOF"].includes(errorCode(error) ?? "");
    throw isClosed ? new OutputClosed() : systemFailure("write to standard output", error);
  }
}

/** So that a file's name or an argument cannot smuggle an escape sequence into a message. */
export const harmless = (message: string): string => message.replace(/\p{Control}/gu, "?");

/** Writes one line to standard error. */
export function warn(message: string): void {
  try {
    writeAll(STDERR, `${harmless(message)}\n`);
  } catch {
    // There is nowhere left to complain.
  }
}

/** Waits for at least one byte of standard input. Gives none at its end. */
export function readInput(buffer: Uint8Array): Uint8Array {
  try {
    const length = whenReady(() => readSync(STDIN, buffer));
    return buffer.subarray(0, length);
  } catch (error) {
    // Windows reports the end of a pipe as an error.
    if (errorCode(error) === "EOF") return buffer.subarray(0, 0);
    throw systemFailure("read standard input", error);
  }
}

/** Rules out files, pipes and the null device first, since `node:tty` brings the streams with it. */
export async function isTerminal(descriptor: number): Promise<boolean> {
  const stats = fstatSync(descriptor);
  if (!stats.isCharacterDevice() || stats.rdev === statSync("/dev/null", { throwIfNoEntry: false })?.rdev) return false;
  return (await import("node:tty")).isatty(descriptor);
}
