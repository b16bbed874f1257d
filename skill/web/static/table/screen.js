// What is on the screen: the room's view as far as Alexa has told it. The page adds `asleep` (the
// skill is closed) and `busy` (an answer is on its way).

import { byId, fill } from "../shared/dom.js";
import { notifier } from "../shared/notice.js";
import { drawAnswers } from "./answers.js";
import { drawBoard } from "./board.js";
import { drawCard } from "./card.js";
import { drawConfetti } from "./finale.js";
import { fitHand, fitNames } from "./fitting.js";
import { drawJoining } from "./joining.js";
import { drawPlayers } from "./players.js";
import { drawSecret } from "./secret.js";

const NOTICE_MS = 8000;

export const shown = {};
export const notify = notifier(NOTICE_MS);
let actions;
let isDue = false;

export function connect(conversation) {
  actions = conversation;
  addEventListener("resize", () => show({}));
  document.fonts.addEventListener("loadingdone", () => show({}));
}

export function show(changes) {
  Object.assign(shown, changes);
  document.body.dataset.question = "";
  // A skipped reply makes many changes at once, and only the last need be drawn.
  if (!isDue && shown.board) setTimeout(draw);
  isDue = Boolean(shown.board);
}

function draw() {
  isDue = false;
  // The question that the page is ready to have answered. The browser tests wait on it.
  document.body.dataset.question = shown.asking && !shown.busy && !shown.asleep ? shown.asking.id : "";
  fill(byId("title"), shown.title);
  // The board takes the room that the players leave.
  drawPlayers(shown);
  fitNames(byId("players"));
  drawBoard(shown);
  drawCard(shown, actions);
  drawSecret(shown);
  drawAnswers(shown, actions);
  drawJoining(shown);
  drawConfetti(shown);
  fitHand(byId("hand"));
}
