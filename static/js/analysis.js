// What the computer adds to the replay page, in a game that has one. It comes after replay.js.
import "./replay/values.js";
import "./replay/review.js";
import "./replay/graph.js";
import "./replay/puzzles.js";
