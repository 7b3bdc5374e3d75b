// The tabs of a problem's page. The editor has one only where the screen is narrow.

const tabs = [...document.querySelectorAll("[role=tab]")];
const isOffered = (tab) => tab.offsetParent !== null;
const panelOf = (tab) => document.getElementById(tab.getAttribute("aria-controls"));

/** Shows a panel, and sends it the event "shown". */
export function showPanel(id) {
  const chosen = document.getElementById(`tab-${id}`);
  if (!isOffered(chosen)) return;
  for (const tab of tabs) {
    tab.setAttribute("aria-selected", tab === chosen);
    tab.tabIndex = tab === chosen ? 0 : -1;
    panelOf(tab).classList.toggle("shown", tab === chosen);
  }
  panelOf(chosen).dispatchEvent(new Event("shown"));
}

for (const tab of tabs) {
  tab.addEventListener("click", () => showPanel(panelOf(tab).id));
  tab.addEventListener("keydown", (event) => {
    const offered = tabs.filter(isOffered);
    const at = offered.indexOf(tab);
    const to = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: -1 }[event.key];
    if (to === undefined || event.altKey) return;
    event.preventDefault();
    const next = offered.at(to % offered.length);
    next.focus();
    next.click();
  });
}

addEventListener("resize", () => {
  if (!isOffered(document.querySelector("[aria-selected=true]"))) showPanel("statement");
});
showPanel("statement");
