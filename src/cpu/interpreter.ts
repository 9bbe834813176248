import base64 from "virtual:interpreter";

function decode(text: string): Uint8Array<ArrayBuffer> {
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = binary.charCodeAt(index);
  return bytes;
}

/** The interpreter as the build emitted it, for `new Cpu(interpreter, board)`. */
export const interpreter = new WebAssembly.Module(decode(base64));
