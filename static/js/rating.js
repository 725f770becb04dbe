/**
 * A rating as players write it, such as "1662? +162": provisional, and just gained.
 * @param {import("./protocol.js").Rating} rating
 */
export const describeRating = ({ value, provisional, gain }) =>
  `${value}${provisional ? "?" : ""}${gain === undefined ? "" : ` ${gain < 0 ? "−" : "+"}${Math.abs(gain)}`}`;
