// Its queue is an array with a head. <b>Not bold</b></script>
const [size, ...maze] = require("fs").readFileSync(0, "utf8").trim().split("\n");
const [rows, cols] = size.split(" ").map(Number);
const dist = maze.map(() => Array(cols).fill(0));
const queue = [[0, 0]];
let head = 0;
dist[0][0] = 1;
while (head < queue.length) {
  const [r, c] = queue[head++];
  for (const [y, x] of [[r + 1, c], [r, c + 1], [r - 1, c], [r, c - 1]]) {
    if (y < 0 || y >= rows || x < 0 || x >= cols) continue;
    if (maze[y][x] === "1" && dist[y][x] === 0) {
      dist[y][x] = dist[r][c] + 1;
      queue.push([y, x]);
    }
  }
}
console.log(dist[rows - 1][cols - 1]);
