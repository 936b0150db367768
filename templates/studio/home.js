// The first page: the built-in games, and the dropping of files.

import { $, ask, element, notify, refusal, wording } from "./dom.js";
import { pictureAddress } from "./faces.js";

const undrawn = new Map();
let drawing = false;

// `dropped` gives the desk that is open and the name of its card list, if that was dropped.
export function setUpHome(studio, dropped) {
  for (const name of studio.games) {
    const link = element("a", { href: `#${name}` },
      element("span", { className: "banner" }), element("strong", {}, wording(name)), element("p"));
    undrawn.set(name, link);
    $("#games").append(element("li", {}, link));
  }
  const take = (files) => send(studio, [...files], dropped()).catch(notify);
  $("#choose").onclick = () => $("#files").click();
  $("#files").onchange = ({ target }) => take(target.files).then(() => (target.value = ""));
  for (const type of ["dragover", "dragleave", "drop"]) {
    addEventListener(type, (event) => {
      if (!event.dataTransfer.types.includes("Files")) return;
      event.preventDefault();
      document.body.classList.toggle("dragging", type === "dragover");
      if (type === "drop") take(event.dataTransfer.files);
    });
  }
}

// One at a time and only while they show, as each needs its game to be generated.
export async function drawBanners() {
  if (drawing) return;
  drawing = true;
  for (const [name, link] of undrawn) {
    if ($("#home").hidden) break;
    const { title, blurb, picture } = await ask(`desks/${name}/banner`).catch(() => ({}));
    undrawn.delete(name);
    if (title) $("strong", link).textContent = title;
    $("p", link).textContent = blurb ?? "";
    if (picture) $(".banner", link).append(element("img", { src: pictureAddress(name, picture), alt: "" }));
  }
  drawing = false;
}

async function send(studio, files, open) {
  if (!files.length) return;
  $("#notice").hidden = true;
  if (studio.own) throw refusal("this studio is open on one game", "to drop files, start it with no PATH");
  const large = files.find((file) => file.size > studio.most_bytes);
  if (large) {
    const hint = "open it where it is, with: ludopress studio PATH";
    throw refusal(`"${large.name}" is over ${studio.most_bytes / 2 ** 20} MB`, hint);
  }
  const ending = (suffix) => files.find(({ name }) => name.toLowerCase().endsWith(suffix));
  const list = files.find(({ name }) => /^game\.ya?ml$/i.test(name)) ?? studio.suffixes.map(ending).find(Boolean);
  // Pictures, and a new copy of the same list, join the one that is open.
  let desk = open && (!list || files.some(({ name }) => name === open.source)) ? open.desk : null;
  const first = list ?? files[0];
  for (const file of [first, ...files.filter((other) => other !== first)]) {
    const query = new URLSearchParams({ name: file.name, ...(desk && { beside: desk }) });
    ({ desk } = await ask(`drops?${query}`, { method: "POST", body: file }));
  }
  location.hash = desk;
}
