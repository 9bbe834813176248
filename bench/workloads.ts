import { readdirSync, readFileSync } from "node:fs";
import { basename } from "node:path";

const FOLDER = "bench/programs";

/** Each program sets up before line 100, does one round of its work from there, and ends at line 900. */
export const WORKLOADS = readdirSync(FOLDER).map((file) => {
  const once = readFileSync(`${FOLDER}/${file}`, "utf8");
  return { name: basename(file, ".bas"), once, endless: once.replace(/^900 END$/m, "900 GOTO 100") };
});
