// The computer's findings in words. An estimate always says that it is one.
import { t } from "../page.js";
import { isScored } from "./state.js";
import { sideName } from "./stepping.js";

/** @import { Verdict } from "./state.js" */

/**
 * @param {number | string} figure
 * @param {boolean} exact
 */
export const amount = (figure, exact) => (exact ? `${figure}` : t("study.about", { Amount: figure }));

/** @param {Verdict} verdict */
export const gradeName = ({ grade }) => (grade ? t(`study.grade_${grade}`) : "");

/** @param {Verdict} verdict */
export const describeLoss = ({ loss, exact }) =>
  loss && isScored ? t("study.lost", { Amount: amount(loss, exact) }) : "";

/** @param {Verdict} verdict */
export function describeMove(verdict) {
  if (verdict.given) return t("study.given");
  if (!verdict.better) return t("study.best");
  return `${describeLoss(verdict)} ${t("study.better", { Line: verdict.better.slice(0, 3).join(" ") })}`.trim();
}

/** @param {Verdict} verdict */
export function describeAdvantage({ advantage, exact }) {
  const facts = { Side: sideName(advantage > 0 ? 0 : 1), Amount: amount(Math.abs(advantage), exact) };
  if (!exact) return Math.abs(advantage) < 1 ? t("study.level") : t("study.leads", facts);
  if (!advantage) return t("study.drawn");
  return isScored ? t("study.wins_by", facts) : t("study.wins", facts);
}
