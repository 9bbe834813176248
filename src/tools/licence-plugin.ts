/** Writes `licenses.md` beside a bundle. Vite's own would leave out the packages that only a worker holds. */
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import type { Plugin } from "vite";

const PACKAGE_FOLDER = /^[^\0]*[\\/]node_modules[\\/](@[^\\/]+[\\/])?[^\\/]+/;

function licenceOf(folder: string): string {
  const { name, version, license, author } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const file = readdirSync(folder).find((each) => /^(licen[cs]e|copying)/i.test(each));
  const text = file ? readFileSync(join(folder, file), "utf8").trim() : `By ${author?.name ?? author}.`;
  return `## ${name} ${version} (${license})\n\n${text}\n`;
}

/** `note` goes into each build that contributes, and `write` into the outermost. */
export function licencePlugins(): { note(): Plugin; write: Plugin } {
  const folders = new Set<string>();
  let outDir: string | undefined;
  return {
    note: () => ({
      name: "typein-note-licences",
      renderChunk(_code, { moduleIds }) {
        for (const id of moduleIds) {
          const folder = id.match(PACKAGE_FOLDER)?.[0];
          if (folder) folders.add(resolve(folder));
        }
      },
    }),
    write: {
      name: "typein-write-licences",
      writeBundle({ dir }) {
        outDir = dir;
      },
      closeBundle: {
        // The service worker is built in this hook too.
        order: "post",
        sequential: true,
        handler() {
          if (outDir === undefined) return;
          const sections = [".", ...[...folders].sort()].map(licenceOf);
          writeFileSync(join(outDir, "licenses.md"), ["# Licences\n", ...sections].join("\n"));
        },
      },
    },
  };
}
