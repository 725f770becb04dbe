import { find } from "../page.js";

find("#print").onclick = () => print();
