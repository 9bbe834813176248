import { once } from "node:events";
import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import sirv from "sirv";

/** A static host that can be given a new release, or be switched off. It forbids the browser's ordinary cache. */
export class Host {
  /** The paths asked for so far. */
  readonly requests: string[] = [];
  readonly #root = mkdtempSync(join(tmpdir(), "typein-host-"));
  readonly #server = createServer(sirv(this.#root, { dev: true })).on("request", ({ url = "" }) => {
    this.requests.push(url);
  });
  origin = "";

  async start(): Promise<void> {
    await once(this.#server.listen(0, "127.0.0.1"), "listening");
    this.origin = `http://127.0.0.1:${(this.#server.address() as AddressInfo).port}`;
  }

  /** Puts a built site under a path, in place of all that was there. */
  publish(site: string, path: string): void {
    rmSync(join(this.#root, path), { recursive: true, force: true });
    cpSync(site, join(this.#root, path), { recursive: true });
  }

  stop(): void {
    this.#server.close();
    this.#server.closeAllConnections();
    rmSync(this.#root, { recursive: true, force: true });
  }
}
