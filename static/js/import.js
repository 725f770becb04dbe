// The import form. A file that is too large is refused before it is sent.
import { find, t, write } from "./page.js";

const chooser = /** @type {HTMLInputElement} */ (find("[type=file]"));

chooser.onchange = () => {
  const file = chooser.files?.[0];
  const tooLarge = !!file && file.size > Number(chooser.dataset.most);
  write(find("#refusal"), tooLarge ? t("upload.too_large") : "");
  if (tooLarge) chooser.value = "";
};

// A file comes before the text, so typing lets go of one that was chosen earlier.
find("textarea").oninput = () => {
  chooser.value = "";
};
