// Asks for a new project's name, shows where it will be kept, and begins it.

import { $, ask, problemItem, Refusal } from "./dom.js";

const dialog = $("#naming");
const input = $("input", dialog);

// `request` gives what the project begins with. It is called only once there is a name.
export function nameProject(heading, title, request) {
  $("h2", dialog).textContent = heading;
  input.value = title;
  $("form", dialog).onsubmit = async (event) => {
    event.preventDefault();
    if (dialog.ariaBusy) return;
    dialog.ariaBusy = "true";
    try {
      const { session } = await ask("projects", { json: { ...await request(), title: input.value } });
      dialog.close();
      location.hash = session;
    } catch (error) {
      tell(error);
    } finally {
      dialog.ariaBusy = null;
    }
  };
  dialog.showModal();
  input.select();
  showFolder();
}

function tell(error) {
  if (!(error instanceof Refusal)) throw error;
  $(".problems", dialog).replaceChildren(...error.problems.map((problem) => problemItem(problem)));
}

async function showFolder() {
  const title = input.value;
  const folder = await ask(`projects/folder?${new URLSearchParams({ title })}`).catch(() => "");
  if (title !== input.value) return;
  $("code", dialog).textContent = folder || "…";
}

input.oninput = showFolder;
dialog.onclose = () => $(".problems", dialog).replaceChildren();
