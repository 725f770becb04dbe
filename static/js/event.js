// An event's page for its entrants.
import "./event/calls.js";
import { onMessage } from "./event/live.js";
import { obey } from "./event/summons.js";

onMessage(obey);
