const path = process.platform === "linux" ? "./dev/stdin" : "input.txt";
const [size, ...maze] = require("fs").readFileSync(path).toString().trim().split("\n");
const [rows, cols] = size.split(" ").map(Number);
const steps = maze.map(() => Array(cols).fill(0));
steps[0][0] = 1;
const waiting = [[0, 0]];
for (const [r, c] of waiting) {
  for (const [y, x] of [[r - 1, c], [r + 1, c], [r, c - 1], [r, c + 1]]) {
    if (maze[y]?.[x] === "1" && !steps[y][x]) {
      steps[y][x] = steps[r][c] + 1;
      waiting.push([y, x]);
    }
  }
}
console.log(steps[rows - 1][cols - 1]);
