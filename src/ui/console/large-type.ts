import { find } from "../dom.ts";
import { setMode } from "../modes.ts";

const KEY = "typein.largeType";

/** The style sheet does the switch's work. It is the one switch that is remembered, since eyes do not change. */
export function rememberLargeType(): void {
  const box = find("#large-type", HTMLInputElement);
  const attempt = (act: () => void) => {
    try {
      act();
    } catch {
      // Storage may be blocked, and the switch works without it.
    }
  };
  attempt(() => {
    box.checked = localStorage.getItem(KEY) === "true";
  });
  setMode("large-type", box.checked);
  box.addEventListener("change", () => {
    setMode("large-type", box.checked);
    attempt(() => localStorage.setItem(KEY, `${box.checked}`));
  });
}
