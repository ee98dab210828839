// Right: every way to leave a site free, make it green or make it red.
const [n, m, g, r, ...cells] = require("fs").readFileSync(0, "utf8").trim().split(/\s+/).map(Number);
const [GREEN, RED, FLOWER, WALL] = [1, 2, 3, 4];
const stride = m + 1;
const empty = new Uint8Array((n + 2) * stride).fill(WALL);
const sites = [];
cells.forEach((kind, i) => {
  const at = (Math.floor(i / m) + 1) * stride + (i % m);
  if (kind > 0) empty[at] = 0;
  if (kind === 2) sites.push(at);
});
const steps = [1, -1, stride, -stride];

function grow(board, front) {
  let flowers = 0;
  while (front.length > 0) {
    const next = [];
    for (const from of front) {
      for (const step of steps) {
        if (board[from + step] === 0) next.push(from + step);
        if (board[from + step] < WALL) board[from + step] |= board[from] & FLOWER;
      }
    }
    front = next.filter((at) => (board[at] |= WALL) !== (WALL | FLOWER));
    flowers += next.length - front.length;
  }
  return flowers;
}

function choose(i, greens, reds, poured) {
  if (greens < 0 || reds < 0 || greens + reds > sites.length - i) return 0;
  if (i === sites.length) {
    const board = empty.slice();
    for (const [at, colour] of poured) board[at] = WALL | colour;
    return grow(board, poured.map(([at]) => at));
  }
  return Math.max(
    choose(i + 1, greens, reds, poured),
    choose(i + 1, greens - 1, reds, [...poured, [sites[i], GREEN]]),
    choose(i + 1, greens, reds - 1, [...poured, [sites[i], RED]]),
  );
}
console.log(choose(0, g, r, []));
