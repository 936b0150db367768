// The tabs: which views this game has, and which one is showing.

import { $, element, notify } from "./dom.js";

const narrow = matchMedia("(max-width: 900px)");
/** @type {{view: View, tab: HTMLButtonElement, panel: HTMLElement}[]} */
const entries = [];
/** @type {View | null} */
let chosen = null;
/** @type {State | null} */
let state = null;

/** @param {View[]} views */
export function setUpTabs(views) {
  for (const view of views) {
    const { id, name } = view;
    const panel = $(`#${id}`) ?? $("#stage").appendChild(element("section", { id }));
    const onclick = () => { choose(id); scrollTo(0, 0); };
    const tab = element("button", { id: `tab-${id}`, role: "tab", onclick }, name);
    tab.setAttribute("aria-controls", id);
    if (id !== "options") Object.assign(panel, { role: "tabpanel", ariaLabel: name });
    $("#tabs").append(tab);
    entries.push({ view, tab, panel });
  }
  $("#tabs").onkeydown = ({ key, target }) => {
    const shown = entries.map(({ tab }) => tab).filter((tab) => tab.offsetParent);
    const by = { ArrowLeft: -1, ArrowRight: 1 }[key];
    const next = by && shown.at((shown.indexOf(target) + by) % shown.length);
    if (next) { next.focus(); next.click(); }
  };
  narrow.onchange = () => chosen && choose(chosen.id);
}

export function closeViews() {
  chosen?.hide?.();
  chosen = state = null;
}

/** @param {Connection} connection */
export function openViews(connection) {
  const wanted = history.state?.view;
  for (const { view, tab, panel } of entries) {
    tab.hidden = Boolean(view.applies) && view.id !== wanted;
    view.open?.(connection, panel);
  }
  choose(wanted);
}

/** @param {State | null} news */
export function updateViews(news) {
  for (const { view } of entries) view.update?.(news);
  if (!news) return;
  state = news;
  for (const { view, tab } of entries) {
    // An error in a file does not take a view away.
    if (view.applies) tab.hidden = !view.applies(news) && (tab.hidden || !news.errors);
  }
  choose(chosen?.id);
}

// Shows the view with this id; or the first, if there is no tab for it.
export function choose(id) {
  const { view } = entries.find((entry) => entry.view.id === id && entry.tab.offsetParent) ?? entries[0];
  if (view !== chosen) {
    chosen?.hide?.();
    history.replaceState({ view: view.id }, ""); // for a reload
  }
  chosen = view;
  $("#session").classList.toggle("wide", Boolean(view.wide));
  $("#session").dataset.view = view.id;
  for (const { view: other, tab, panel } of entries) {
    tab.ariaSelected = String(other === view);
    tab.tabIndex = other === view ? 0 : -1;
    panel.hidden = other !== view && (other.id !== "options" || narrow.matches);
  }
  if (state) Promise.resolve(view.show?.(state)).catch(notify);
}
