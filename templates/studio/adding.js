// Files and folders that are dropped or chosen: for a new project, the open one, or one card.

import { $, ask, notify, refusal } from "./dom.js";
import { parts } from "./parts.js";

/** @typedef {{path: string, file: File}} Brought */

// Hidden files, code, what systems leave about, and what a build wrote.
const LEFT = /(^|\/)(\.|~\$|__pycache__\/|__MACOSX\/|(thumbs\.db|desktop\.ini)$)|\.pyc?$|^[^/]+\/output\//i;
const MOST_FILES = 5000;

let mostBytes = 0;

/**
 * @param {() => Connection | null} opened
 * @param {(files: Brought[]) => void} begin For files that come while no game is open.
 */
export function setUpAdding(studio, opened, begin) {
  mostBytes = studio.most_bytes;
  async function take(/** @type {Brought[]} */ brought, card = "") {
    $("#notice").hidden = true;
    $("#adding").close();
    const files = checked(brought);
    const connection = opened();
    if (!connection) begin(files);
    else if (card && files.length === 1 && files[0].file.type.startsWith("image/")) setPicture(connection, card, files[0].file);
    else connection.send("files", { json: { batch: await upload(files) } });
  }
  for (const kind of ["files", "folder"]) {
    const input = $(`#${kind}`);
    for (const button of document.querySelectorAll(`.choose-${kind}`)) button.addEventListener("click", () => input.click());
    input.onchange = () => {
      const files = [...input.files].map((file) => ({ path: file.webkitRelativePath || file.name, file }));
      input.value = "";
      if (files.length) take(files).catch(notify);
    };
  }
  for (const button of document.querySelectorAll(".add-files")) button.addEventListener("click", () => $("#adding").showModal());
  for (const type of /** @type {const} */ (["dragover", "dragleave", "drop"])) {
    addEventListener(type, (event) => {
      const { dataTransfer } = event;
      if (!dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      const isOnePicture = dataTransfer.items.length === 1 && dataTransfer.items[0].type.startsWith("image/");
      const card = isOnePicture && opened()?.state?.has_cards ? cardAt(event.target) : null;
      $(".taking")?.classList.remove("taking");
      if (type === "dragover") card?.classList.add("taking");
      document.body.classList.toggle("dragging", type === "dragover" && !card);
      if (type === "drop") dropped(dataTransfer).then((files) => take(files, card?.dataset.key)).catch(notify);
    });
  }
}

/** @param {Connection} connection */
export function setPicture(connection, part, file) {
  checked([{ path: file.name, file }]);
  return connection.send(`table/picture?${new URLSearchParams({ part, file: file.name })}`, { method: "POST", body: file });
}

// Returns the name of the batch, under which the studio holds the files.
export async function upload(/** @type {Brought[]} */ files) {
  const batch = crypto.randomUUID();
  try {
    for (const [done, { path, file }] of files.entries()) {
      Object.assign($("#progress"), { hidden: false, max: files.length, value: done });
      await ask(`uploads/${batch}?${new URLSearchParams({ file: path })}`, { method: "POST", body: file });
    }
  } finally {
    $("#progress").hidden = true;
  }
  return batch;
}

function cardAt(target) {
  const node = target.closest?.("[data-key]");
  return parts.get(node?.dataset.key)?.kind === "card" ? node : null;
}

function checked(/** @type {Brought[]} */ brought) {
  const files = brought.filter(({ path }) => !LEFT.test(path));
  const large = files.find(({ file }) => file.size > mostBytes);
  const hint = "copy what the game needs into its folder yourself";
  if (large) throw refusal(`"${large.path}" is over ${mostBytes / 2 ** 20} MB`, hint);
  if (files.length > MOST_FILES) throw refusal(`there are over ${MOST_FILES} files`, hint);
  if (!files.length) throw refusal("there is no file to take", "hidden files and code are left out");
  return files;
}

/** @returns {Promise<Brought[]>} */
async function dropped(/** @type {DataTransfer} */ { items, files }) {
  const entries = [...items].map((item) => item.webkitGetAsEntry()).filter((entry) => entry !== null);
  if (!entries.some((entry) => entry.isDirectory)) return [...files].map((file) => ({ path: file.name, file }));
  const found = [];
  for (const entry of /** @type {any[]} */ (entries)) {
    const path = entry.fullPath.slice(1);
    if (found.length > MOST_FILES || LEFT.test(entry.isFile ? path : `${path}/`)) continue;
    if (entry.isFile) found.push({ path, file: await new Promise((...answers) => entry.file(...answers)) });
    else entries.push(...await within(entry));
  }
  return found;
}

// A folder is read a hundred entries at a time.
async function within(folder) {
  const reader = folder.createReader();
  const all = [];
  for (;;) {
    const some = await new Promise((...answers) => reader.readEntries(...answers));
    if (!some.length) return all;
    all.push(...some);
  }
}
