import type { Plugin } from "vite";

/** Has the browser fetch one dynamically imported module with the page, and not only when the entry asks for it. */
export function preloadPlugin(source: string): Plugin {
  return {
    name: "typein-preload",
    apply: "build",
    transformIndexHtml(_html, { bundle = {} }) {
      const chunk = Object.values(bundle).find(
        (file) => file.type === "chunk" && file.facadeModuleId?.endsWith(source),
      );
      if (!chunk) throw new Error(`${source} is not a chunk of its own, so it cannot be preloaded.`);
      return [
        {
          tag: "link",
          injectTo: "head",
          attrs: { rel: "modulepreload", crossorigin: true, href: `./${chunk.fileName}` },
        },
      ];
    },
  };
}
