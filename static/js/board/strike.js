/**
 * An SVG path through each straight run of three or more squares.
 * @param {number[][]} squares Columns and rows.
 */
export function strokesThrough(squares) {
  const has = (/** @type {number} */ x, /** @type {number} */ y) => squares.some(([a, b]) => a === x && b === y);
  let path = "";
  for (const [x, y] of squares) {
    // biome-ignore format: the four directions read best in a row.
    for (const [dx, dy] of [[1, 0], [0, 1], [1, 1], [-1, 1]]) {
      let run = 1;
      while (has(x + dx * run, y + dy * run)) run++;
      if (run < 3 || has(x - dx, y - dy)) continue;
      path += `M${x + 0.5 - dx * 0.35} ${y + 0.5 - dy * 0.35}l${dx * (run - 0.3)} ${dy * (run - 0.3)}`;
    }
  }
  return path;
}
