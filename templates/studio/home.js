// The first page: the user's projects, the starters and the built-in games.

import { upload } from "./adding.js";
import { $, ask, element, wording } from "./dom.js";
import { pictureAddress } from "./faces.js";
import { nameProject } from "./naming.js";

const undrawn = new Map();
let drawing = false;

export function setUpHome(studio) {
  for (const name of studio.games) {
    const link = element("a", { href: `#${name}` },
      element("span", { className: "banner" }), element("strong", {}, wording(name)), element("p"));
    undrawn.set(name, link);
    $("#games").append(element("li", {}, link));
  }
}

export async function showHome() {
  const { recent, starters } = await ask("projects");
  $("#recent").parentNode.hidden = !recent.length;
  $("#recent").replaceChildren(...recent.map(({ session, title, folder, unsaved }) => element("li", {},
    element("a", { href: `#${session}` },
      element("strong", {}, title, unsaved && element("b", {}, "Not saved")), element("p", {}, folder)))));
  if (!$("#starters li")) $("#starters").append(...starters.map(starterItem));
  await drawBanners();
}

function starterItem({ name, title, about, picture }) {
  const onclick = () => nameProject("Name your game", title, async () => ({ starter: name }));
  const className = picture === "cover" ? "" : "emblem";
  const image = element("img", { src: picture ? `api/starters/${name}.svg` : "static/icon.svg", alt: "", className });
  return element("li", {}, element("button", { onclick, title: about },
    element("span", { className: "banner" }, image), element("strong", {}, wording(name)), element("p", {}, about)));
}

export function beginWithFiles(files) {
  const { path } = files.find((one) => /\.(csv|tsv|xlsx|xlsm|ods)$/i.test(one.path)) ?? files[0];
  const title = wording(path.replace(/\/.*|\.[^./]*$/, "")).replace(/^Game$/, "My game");
  nameProject("Name your game", title, async () => ({ batch: await upload(files) }));
}

// One at a time and only while they show, as each needs its game to be generated.
async function drawBanners() {
  if (drawing) return;
  drawing = true;
  for (const [name, link] of undrawn) {
    await inView(link);
    const { title, blurb, picture } = await ask(`sessions/${name}/banner`).catch(() => ({}));
    undrawn.delete(name);
    if (title) $("strong", link).textContent = title;
    $("p", link).textContent = blurb ?? "";
    if (picture) $(".banner", link).append(element("img", { src: pictureAddress(name, picture), alt: "" }));
  }
  drawing = false;
}

function inView(node) {
  return new Promise((done) => {
    const observer = new IntersectionObserver(([{ isIntersecting }]) => isIntersecting && done(observer.disconnect()));
    observer.observe(node);
  });
}
