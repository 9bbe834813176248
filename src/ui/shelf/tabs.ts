import { element } from "../dom.ts";

const STEPS: Readonly<Record<string, number>> = { ArrowLeft: -1, ArrowRight: 1 };

/** Makes the tabs that show one of some panels at a time, beginning with the first. */
export function tabsFor(name: string, panels: readonly { label: string; panel: HTMLElement }[]): HTMLElement {
  const pairs = panels.map(({ label, panel }, index) => {
    const tab = element("button", { type: "button", role: "tab", onclick: () => select(index) }, label);
    Object.assign(panel, { id: `${name}-${index}`, role: "tabpanel", ariaLabel: label });
    tab.setAttribute("aria-controls", panel.id);
    tab.addEventListener("keydown", ({ key }) => {
      const step = STEPS[key];
      if (step) select((index + step + panels.length) % panels.length)?.focus();
    });
    return { tab, panel };
  });

  function select(chosen: number): HTMLElement | undefined {
    for (const [index, { tab, panel }] of pairs.entries()) {
      panel.hidden = index !== chosen;
      tab.ariaSelected = String(index === chosen);
      tab.tabIndex = index === chosen ? 0 : -1;
    }
    return pairs[chosen]?.tab;
  }

  select(0);
  return element("div", { role: "tablist", ariaLabel: name }, ...pairs.map(({ tab }) => tab));
}
