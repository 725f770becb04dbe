// A new name is saved on leaving its field, so that it counts even if the next tap starts a game.
import { api, find, t, write } from "../page.js";

const form = find("#rename");
const field = /** @type {HTMLInputElement} */ (find("[name=name]", form));

async function save() {
  let refusal = "";
  if (field.value !== field.defaultValue) {
    try {
      field.defaultValue = (await api("PUT", "/api/me", { name: field.value })).name;
    } catch (error) {
      refusal = /** @type {Error} */ (error).message;
    }
  }
  write(find(".refusal", form), refusal);
  write(find("#renamed"), refusal ? "" : t("lobby.renamed"));
}

field.onchange = save;
field.oninput = () => write(find("#renamed"), "");
form.onsubmit = (event) => {
  event.preventDefault();
  save();
};
