// The replay page. Each module draws its part of replay/state.js, in this order.
import "./copy.js";
import "./dates.js";
import "./replay/stepping.js";
import "./replay/status.js";
import "./replay/share.js";
