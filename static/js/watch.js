// The big-screen view and the embedded board.
import { find } from "./page.js";
import "./table/table.js";

const fullScreen = find("#full-screen");
if (fullScreen) {
  fullScreen.hidden = !document.fullscreenEnabled;
  fullScreen.onclick = () =>
    document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
}
