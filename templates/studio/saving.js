// Save, Undo and Redo for every view; files that changed on disk; and the question on leaving.

import { $, element } from "./dom.js";
import { applyTyping } from "./form.js";
import { nameProject } from "./naming.js";

/** @type {Connection | null} */
let connection = null;
let conflicts = "";

function act(action) {
  if (!connection) return;
  applyTyping();
  $("#notice").hidden = true;
  const { session, state } = connection;
  if (action !== "save" || !state?.built_in) return connection.send(action, { method: "POST" });
  nameProject("Save a copy of your own", state.title, async () => ({ copy_of: session }));
}

/** @param {Connection | null} opened */
export function showSaving(opened) {
  connection = opened;
  if (!opened) return;
  const { unsaved, undo, redo } = opened.drafts;
  for (const [button, verb, label] of [[$("#undo"), "Undo", undo], [$("#redo"), "Redo", redo]]) {
    Object.assign(button, { ariaDisabled: !label, title: label ? `${verb}: ${label}` : "" });
  }
  Object.assign($("#save"), {
    ariaDisabled: !unsaved.length && !opened.state?.built_in,
    textContent: opened.state?.built_in ? "Save a copy" : unsaved.length || !undo ? "Save" : "Saved",
    title: unsaved.length ? `Not saved: ${unsaved.slice(0, 12).join(", ")}` : "",
  });
  const files = (opened.state?.conflicts ?? []).filter((file) => unsaved.includes(file));
  if (conflicts !== JSON.stringify(files)) $("#conflicts").replaceChildren(...files.map(conflict));
  conflicts = JSON.stringify(files);
}

function conflict(file) {
  const choice = (words, keepCopy) => element("button", {
    onclick() {
      $("#save").focus();
      $("#notice").hidden = true;
      connection?.send("discard", { json: { file, keep_copy: keepCopy } });
    },
  }, words);
  return element("li", { className: "error" },
    element("p", {}, element("b", {}, file), " has changed on disk since you began to edit it here, so Save will not replace it."),
    choice("Use the file on disk", false), choice("Use it, and keep mine as a copy", true));
}

for (const action of ["save", "undo", "redo"]) $(`#${action}`).onclick = () => act(action);

$("#way-home").onclick = (event) => {
  if (!connection?.connected || !(connection.drafts.unsaved.length || connection.sending)) return;
  event.preventDefault();
  $("#leaving p").textContent = `Not saved: ${connection.drafts.unsaved.slice(0, 12).join(", ") || "your last edit"}.`;
  $("#leaving").returnValue = "";
  $("#leaving").showModal();
};
$("#leaving").onclose = async ({ target: { returnValue: choice } }) => {
  if (choice && await (choice === "save" ? act("save") : connection?.send("discard", { json: {} }))) location.hash = "";
};

addEventListener("keydown", (event) => {
  if (!connection || !(event.ctrlKey || event.metaKey) || event.altKey || event.defaultPrevented || $(".question[open]")) return;
  const action = { s: "save", y: "redo", z: event.shiftKey ? "redo" : "undo" }[event.key.toLowerCase()];
  // Text that is being typed has the browser's own undo.
  const typing = $(":is(textarea, input[type=text], input[type=search], input[type=number]):focus");
  if (!action || (action !== "save" && typing && (typing.isEdited?.() ?? true))) return;
  event.preventDefault();
  act(action);
});

addEventListener("beforeunload", (event) => {
  const isUnsaved = connection ? connection.connected && connection.drafts.unsaved.length : $("#recent b");
  if (isUnsaved || $(":focus")?.isEdited?.()) event.preventDefault();
});
