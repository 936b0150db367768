// The first page: the built-in games, and the dropping of files.

import { $, ask, element, notify, refusal, wording } from "./dom.js";
import { pictureAddress } from "./faces.js";

const undrawn = new Map();
let drawing = false;

// `opened` gives the name of the session that is open.
export function setUpHome(studio, opened) {
  for (const name of studio.games) {
    const link = element("a", { href: `#${name}` },
      element("span", { className: "banner" }), element("strong", {}, wording(name)), element("p"));
    undrawn.set(name, link);
    $("#games").append(element("li", {}, link));
  }
  const take = (files) => send(studio, [...files], opened()).catch(notify);
  $("#choose").onclick = () => $("#files").click();
  $("#files").onchange = ({ target }) => take(target.files).then(() => (target.value = ""));
  for (const type of /** @type {const} */ (["dragover", "dragleave", "drop"])) {
    addEventListener(type, (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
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
    const { title, blurb, picture } = await ask(`sessions/${name}/banner`).catch(() => ({}));
    undrawn.delete(name);
    if (title) $("strong", link).textContent = title;
    $("p", link).textContent = blurb ?? "";
    if (picture) $(".banner", link).append(element("img", { src: pictureAddress(name, picture), alt: "" }));
  }
  drawing = false;
}

async function send(studio, files, opened) {
  if (!files.length) return;
  $("#notice").hidden = true;
  if (studio.own) throw refusal("this studio is open on one game", "to drop files, start it with no PATH");
  const large = files.find((file) => file.size > studio.most_bytes);
  if (large) {
    const hint = "open it where it is, with: ludopress studio PATH";
    throw refusal(`"${large.name}" is over ${studio.most_bytes / 2 ** 20} MB`, hint);
  }
  const { session } = await ask("drops", { json: { names: files.map(({ name }) => name), opened } });
  for (const file of files) {
    await ask(`sessions/${session}/files?${new URLSearchParams({ file: file.name })}`, { method: "POST", body: file });
  }
  location.hash = session;
}
