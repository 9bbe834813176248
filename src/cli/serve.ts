/** `typein serve` */
import { once } from "node:events";
import { existsSync } from "node:fs";
import { createServer, type RequestListener, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import open from "open";
import sirv from "sirv";
import { errorCode, Failure, systemFailure } from "./failure.ts";
import { installed } from "./installation.ts";
import type { ServeOptions } from "./options.ts";
import { print, warn } from "./stdio.ts";

const LOOPBACK = "127.0.0.1";

function showAsText(response: ServerResponse, path: string): void {
  if (/\.(bas|md)$/.test(path)) response.setHeader("Content-Type", "text/plain; charset=utf-8");
}

function filesOf(site: string): RequestListener {
  // `dev` looks for each file afresh, so an upgrade does not pull them from under a running server.
  const send = sirv(site, { dev: true, etag: true, setHeaders: showAsText });
  return (request, response) => {
    // The page asks for none, and sirv throws at a backward one.
    delete request.headers.range;
    send(request, response);
  };
}

/** Never moves to another port by itself, because the browser keeps saved work by the page's address. */
function refusal(port: number, error: unknown): Failure {
  if (errorCode(error) !== "EADDRINUSE") return systemFailure(`serve on port ${port}`, error);
  return new Failure(
    `port ${port} is in use. If typein is serving already, open http://${LOOPBACK}:${port}/. Or pick another with --port.`,
  );
}

async function openBrowser(address: string): Promise<void> {
  const apologise = () => warn("typein: no browser could be started, so open that address yourself.");
  try {
    (await open(address)).on("error", apologise).on("exit", (status) => status && apologise());
  } catch {
    apologise();
  }
}

/** Returns once it listens. The server then keeps the process alive. */
export async function serve({ port, opens }: ServeOptions): Promise<void> {
  const site = installed("../web");
  if (!existsSync(join(site, "index.html"))) {
    throw new Failure(`cannot serve the page: it is missing from ${site}. In a checkout, "npm run build" builds it.`);
  }
  const server = createServer(filesOf(site));
  await once(server.listen(port, LOOPBACK), "listening").catch((error) => {
    throw refusal(port, error);
  });
  const address = `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`;
  try {
    print(`typein is at ${address} until you press Ctrl-C.\n`);
  } catch (error) {
    server.close();
    throw error;
  }
  if (opens) await openBrowser(address);
}
