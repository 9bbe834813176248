/** COMPUTE!'s proofreaders, which see a line as it is typed. */
import { tokenise } from "../commodore/tokens.ts";
import { kept, type Proofreader, withoutSpaces } from "./proofreader.ts";

export const compute1983: Proofreader = {
  name: "compute-1983",
  title: "COMPUTE!'s Automatic Proofreader",
  form: /^\d{1,3}$/,
  codeOfKeys: (keys) => String(withoutSpaces(keys).reduce((sum, key) => sum + key, 0) % 256),
};

const LETTERS = "ABCDEFGHJKMPQRSX";

export const compute1986: Proofreader = {
  name: "compute-1986",
  title: "COMPUTE!'s New Automatic Proofreader",
  form: new RegExp(`^[${LETTERS}]{2}$`),
  codeOfKeys(keys) {
    const sum = kept(keys).reduce((total, key, index) => (total + key * (index + 1)) & 0xffff, tokenise(keys).number);
    const code = (sum ^ (sum >> 8)) & 0xff;
    return LETTERS.charAt(code & 15) + LETTERS.charAt(code >> 4);
  },
};
