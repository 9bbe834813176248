import { once } from "node:events";
import { createServer, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { afterEach, expect, onTestFinished, test, vi } from "vitest";
import { fetchFile, PATIENCE_MS } from "./fetch-file.ts";
import { fileNameOf, sourceOf } from "./source.ts";

const PAGE = "https://example.org/typein/?seed=1";

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test.each([
  ["programs/a.bas", "https://example.org/typein/programs/a.bas"],
  ["example.net/a.bas?v=2", "https://example.net/a.bas?v=2"],
  ["http://localhost:8000/a.bas", "http://localhost:8000/a.bas"],
  ["https://github.com/o/r/blob/main/a b/c.bas?plain=1#L4", "https://raw.githubusercontent.com/o/r/main/a%20b/c.bas"],
  ["http://www.github.com/o/r/raw/refs/heads/x/c.d64", "https://raw.githubusercontent.com/o/r/refs/heads/x/c.d64"],
  ["https://gist.github.com/o/0a1b#file-c-bas", "https://gist.githubusercontent.com/o/0a1b/raw"],
  ["https://gist.github.com/o/0a1b/raw/9f/c.bas", "https://gist.githubusercontent.com/o/0a1b/raw/9f/c.bas"],
])("%s is asked for at %s", (address, source) => {
  expect(sourceOf(address, PAGE).href).toBe(source);
});

test.each([
  ["", "not at an http"],
  ["file:///a.bas", "not at an http"],
  ["data:,10 END", "not at an http"],
  ["https://[", "not at an http"],
  ["https://name:word@example.net/a.bas", "a password"],
  ["http://example.net/a.bas", "Try it with https://"],
])("%j is refused", (address, cause) => {
  expect(() => sourceOf(address, PAGE)).toThrow(cause);
});

test("a file's name is short, and has nothing unseen in it", () => {
  expect(fileNameOf("https://example.net/c++%20%1B%E2%80%AE%zz.bas?x=/y")).toBe("c++ %zz.bas");
  expect(fileNameOf("x".repeat(999))).toHaveLength(60);
});

async function serverThat(answer: (response: ServerResponse) => unknown) {
  const server = createServer((_, response) => answer(response));
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  const source = new URL(`http://127.0.0.1:${(server.address() as AddressInfo).port}/a.bas`);
  return { server, fetch: () => fetchFile(source, new AbortController().signal) };
}

function pourForEver(response: ServerResponse): void {
  response.write(new Uint8Array(2 ** 20), (error) => error || pourForEver(response));
}

test.each<[string, (response: ServerResponse) => unknown]>([
  ["no such file (404)", (response) => response.writeHead(404).end()],
  ["just anyone (403)", (response) => response.writeHead(403).end()],
  ["error 503", (response) => response.writeHead(503).end()],
  ["broke off", (response) => response.write("10 ", () => response.destroy())],
  ["could not be reached", (response) => response.destroy()],
  ["limit of 16 MB", pourForEver],
])("a fetch fails with: %s", async (cause, answer) => {
  await expect((await serverThat(answer)).fetch()).rejects.toThrow(cause);
});

test("a server that stalls is given up", async () => {
  const { server, fetch } = await serverThat((response) => response.write("10 "));
  vi.useFakeTimers({ toFake: ["setTimeout"] });
  const outcome = expect(fetch()).rejects.toThrow("within 30 seconds");
  await once(server, "request");
  vi.advanceTimersByTime(PATIENCE_MS);
  await outcome;
});

test("with no network, that is the cause", async () => {
  vi.stubGlobal("navigator", { onLine: false });
  await expect((await serverThat((response) => response.destroy())).fetch()).rejects.toThrow("You are offline.");
});
