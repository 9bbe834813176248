import type { Plugin } from "vite";
import { VitePWA } from "vite-plugin-pwa";

const WALL = "#203431";

/** The inner build does not inherit the outer one's level. */
const quiet: Plugin = { name: "typein-quiet", config: () => ({ logLevel: "warn" }) };

/** Makes the page installable, and builds its service worker, with `plugins`, around a list of the site's files. */
export function offlinePlugin(plugins: Plugin[]): Plugin[] {
  return VitePWA({
    strategies: "injectManifest",
    srcDir: "src/offline",
    filename: "sw.ts",
    injectRegister: false,
    includeManifestIcons: false,
    injectManifest: {
      rollupFormat: "iife",
      globPatterns: ["**/*"],
      // Any browser with service workers reads woff2, and the plugin lists the manifest itself.
      globIgnores: ["**/*.woff", "manifest.webmanifest"],
      buildPlugins: { vite: [...plugins, quiet] },
    },
    // With no `id`, which counts from the origin, each copy is an app of its own.
    manifest: {
      name: "typein",
      short_name: "typein",
      description: "Paste a BASIC listing from 1973 to 1985, and play it on a 6502.",
      start_url: "./",
      scope: "./",
      display: "standalone",
      theme_color: WALL,
      background_color: WALL,
      icons: [
        { src: "icon.svg", sizes: "any", type: "image/svg+xml" },
        { src: "icons/192.png", sizes: "192x192", type: "image/png" },
        { src: "icons/512.png", sizes: "512x512", type: "image/png" },
        { src: "icons/maskable.png", sizes: "512x512", type: "image/png", purpose: "maskable" },
      ],
    },
  });
}
