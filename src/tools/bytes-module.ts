const forBrowsers = (base64: string): string => `
  const text = atob("${base64}");
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  export default bytes;`;

/** A cold loop over the bytes takes milliseconds, which count in a command's start. */
const forNode = (base64: string): string => `export default new Uint8Array(Buffer.from("${base64}", "base64"));`;

/** The source of a module whose default export is these bytes. */
export function bytesModule(bytes: Uint8Array, { ssr }: { ssr?: boolean } = {}): string {
  return (ssr ? forNode : forBrowsers)(Buffer.from(bytes).toString("base64"));
}
