// The Parts and Sheets views: every component, and every page that will print.

import { $, grouped } from "./dom.js";
import { Gallery } from "./gallery.js";
import { choose } from "./tabs.js";
import { refreshViewer, view } from "./viewer.js";

/** @type {Connection} */
let connection;
/** @type {Map<string, Part>} Every part of the open game, by its key. */
export let parts = new Map();
let sheetsVersion = 0;

const partsGallery = new Gallery($("#parts .gallery"), (key) => view(connection.session, partsGallery, key));
const sheetsGallery = new Gallery($("#sheets .gallery"), (key) => view(connection.session, sheetsGallery, key));

/** @type {View} */
export const partsView = {
  id: "parts",
  name: "Parts",
  open(opened) {
    connection = opened;
    partsGallery.clear(connection.session);
    partsGallery.filter($("#find").value = "");
    $("#nothing").textContent = "Drawing the parts…";
  },
  update(news) {
    if (!news) return;
    parts = new Map(news.order.map((key) => [key, news.parts[key] ?? parts.get(key)]));
    partsGallery.show(parts, grouped(news.problems, ({ part }) => part));
    tellIfEmpty();
    refreshViewer();
  },
};

/** @type {View} */
export const sheetsView = {
  id: "sheets",
  name: "Sheets",
  open({ session }) {
    sheetsGallery.clear(session);
    sheetsVersion = 0;
  },
  async show({ version }) {
    if (sheetsVersion === version) return;
    sheetsVersion = version;
    const sheets = await connection.ask("sheets");
    if (version !== sheetsVersion) return;
    sheetsGallery.show(new Map(sheets.map((sheet) => [`${sheet.set} ${sheet.name}`, sheet])));
    refreshViewer();
  },
};

export function goToPart(key) {
  choose("parts");
  partsGallery.filter($("#find").value = "");
  tellIfEmpty();
  partsGallery.focus(key);
}

function tellIfEmpty() {
  const reason = parts.size ? "Nothing matches." : "There is nothing to show yet.";
  $("#nothing").textContent = $("#parts .tile:not([hidden])") ? "" : reason;
}

$("#find").oninput = ({ target }) => { partsGallery.filter(target.value.trim()); tellIfEmpty(); };
$("#guides").onchange = ({ target }) => document.body.classList.toggle("no-guides", !target.checked);
$("#zoom").oninput = ({ target }) => $("#parts").style.setProperty("--zoom", target.value);
