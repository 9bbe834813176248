import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import sirv from "sirv";
import { test as base } from "./typein.ts";

export type Answer = (response: ServerResponse) => void;

export const OPEN_TO_ALL = { "access-control-allow-origin": "*" };

/** Another origin: somebody's blog or file server. Like GitHub Pages, it also has a copy of the site, open to all. */
class Elsewhere {
  origin = "";
  readonly requests: IncomingMessage[] = [];
  readonly #answers = new Map<string, Answer>();
  readonly #site = sirv("dist/web", {
    dev: true,
    setHeaders: (response) => response.setHeaders(new Headers(OPEN_TO_ALL)),
  });
  readonly server = createServer((request, response) => {
    this.requests.push(request);
    const answer = this.#answers.get(request.url ?? "");
    if (answer) answer(response);
    else this.#site(request, response, () => response.writeHead(404, OPEN_TO_ALL).end());
  });

  /** Gives its address. */
  serve(path: string, body: string | Uint8Array, headers: Record<string, string> = OPEN_TO_ALL): string {
    return this.answer(path, (response) => response.writeHead(200, headers).end(body));
  }

  /** For anything other than a file. Gives its address. */
  answer(path: string, answer: Answer): string {
    this.#answers.set(path, answer);
    return this.origin + path;
  }
}

export const test = base.extend<{ elsewhere: Elsewhere }>({
  elsewhere: async ({ typein }, use) => {
    const elsewhere = new Elsewhere();
    const { server } = elsewhere;
    await once(server.listen(0, "127.0.0.1"), "listening");
    elsewhere.origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
    typein.allow(elsewhere.origin);
    await use(elsewhere);
    server.close();
    server.closeAllConnections();
  },
});
