/** Installs the dependencies if any is missing or stale. It runs before they exist, so it is plain JavaScript. */
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";

/** @param {string} file */
const readJson = (file) => JSON.parse(readFileSync(file, "utf8"));

/** @param {[string, { version: string, optional?: boolean }]} entry a folder in the lock file, and what belongs there */
function isInPlace([folder, { version, optional }]) {
  const manifest = `${folder}/package.json`;
  return existsSync(manifest) ? readJson(manifest).version === version : optional === true;
}

// What Vite needs. On an older Node it would fail with a puzzle.
const [major = 0, minor = 0] = process.versions.node.split(".").map(Number);
if (!(major > 22 || (major === 22 && minor >= 12) || (major === 20 && minor >= 19))) {
  console.error(`Building typein takes Node 20 from 20.19, or any from 22.12. This is ${process.version}.`);
  process.exit(1);
}

const locked = Object.entries(readJson("package-lock.json").packages).filter(([folder]) => folder !== "");

// npm writes this file last, so an install that was cut short lacks it.
if (!existsSync("node_modules/.package-lock.json") || !locked.every(isInPlace)) {
  console.error("Installing the dependencies...");
  // Through a shell, because on Windows npm is a batch file.
  const { status } = spawnSync("npm ci --include=dev --no-audit --no-fund", { shell: true, stdio: ["ignore", 2, 2] });
  process.exitCode = status ?? 1;
}
