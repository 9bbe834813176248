import { chmodSync, mkdirSync, renameSync } from "node:fs";
import { get } from "node:http";
import { delimiter, join } from "node:path";
import { afterEach, beforeAll, expect, test, vi } from "vitest";
import { builtCommand } from "../testing/command.ts";

const { cwd, command, save, contentOf, typein, converse } = builtCommand();
const site = join(cwd, "web");
const TYPES = {
  "index.html": "text/html",
  "sw.js": "text/javascript",
  "reader.mjs": "text/javascript",
  "style.css": "text/css",
  "icon.svg": "image/svg+xml",
  "icon.png": "image/png",
  "font.woff2": "font/woff2",
  "manifest.webmanifest": "application/manifest+json",
  "game.bas": "text/plain",
  "licenses.md": "text/plain",
};

beforeAll(() => {
  mkdirSync(site);
  for (const file of Object.keys(TYPES)) save(`web/${file}`, file);
  save("web.txt", "private");
});

const servers = [];
afterEach(async () => {
  vi.unstubAllEnvs();
  for (const { child, closed } of servers.splice(0)) await (child.kill() && closed);
});

async function serve(...flags) {
  const server = converse(process.execPath, [command, "serve", "--port", "0", ...flags]);
  servers.push(server);
  await server.hear("Ctrl-C");
  return { ...server, address: new URL(server.heard.stdout.match(/http:\S+/)[0]) };
}

test("it serves each kind of file as its type, on the loopback address", async () => {
  const { address } = await serve("--no-open");
  expect(address.hostname).toBe("127.0.0.1");
  expect(await (await fetch(`${address}?machine=c64`)).text()).toBe("index.html");
  for (const [file, type] of Object.entries(TYPES)) {
    expect((await fetch(address + file)).headers.get("content-type").split(";")[0], file).toBe(type);
  }
});

test("it serves nothing outside the site, and outlives odd requests", async () => {
  const { hostname, port } = (await serve("--no-open")).address;
  const statusOf = (path, headers = {}) =>
    new Promise((resolve, reject) =>
      get({ hostname, port, path, headers }, (response) => resolve(response.resume().statusCode)).on("error", reject),
    );
  for (const path of ["/../web.txt", "/%2e%2e/web.txt", "/..%2fweb.txt", "/..%5cweb.txt", "/%00", "/%", "/absent"]) {
    expect(await statusOf(path), path).toBe(404);
  }
  expect(await statusOf("/", { range: "bytes=5-2" })).toBe(200);
});

test("a busy port is named, with what to do", async () => {
  const { port } = (await serve("--no-open")).address;
  const stderr = expect.stringMatching(`^typein: port ${port} is in use.*--port`);
  expect(typein(["serve", "--port", port, "--no-open"])).toEqual({ status: 2, stdout: "", stderr });
});

test("a page that was not built is reported", () => {
  renameSync(site, `${site}-away`);
  const { status, stderr } = typein(["serve", "--port", "0", "--no-open"]);
  renameSync(`${site}-away`, site);
  expect([status, stderr]).toEqual([2, expect.stringContaining("npm run build")]);
});

/** Stands in for the desktop's way to open an address. */
function fakeOpener(script) {
  for (const name of ["xdg-open", "open"]) {
    save(name, `#!/bin/sh\n${script}\n`);
    chmodSync(join(cwd, name), 0o755);
  }
  vi.stubEnv("PATH", cwd + delimiter + process.env.PATH);
}

const opensByPath = process.platform !== "win32" && !process.env.WSL_DISTRO_NAME;

test.runIf(opensByPath)("it hands the address to the browser, unless told not to", async () => {
  fakeOpener('echo "$1" >> opened.txt');
  await fetch((await serve("--no-open")).address);
  const { address } = await serve();
  await expect.poll(() => contentOf("opened.txt"), { timeout: 20_000 }).toBe(`${address}\n`);
});

test.runIf(opensByPath).each([
  ["fails", () => fakeOpener("exit 3")],
  ["is missing", () => vi.stubEnv("PATH", site)],
])("if the browser %s, it says so and serves on", async (_, arrange) => {
  arrange();
  const { address, heard } = await serve();
  await expect.poll(() => heard.stderr, { timeout: 20_000 }).toContain("open that address yourself");
  expect((await fetch(address)).status).toBe(200);
});
