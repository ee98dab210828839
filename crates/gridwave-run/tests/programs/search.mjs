import { readFileSync } from "node:fs";

const n = Number(readFileSync(0, "utf8"));
const dist = [0, 0, 0];
const q = [0];
while (q.length > 0) { // loop
  const x = q.shift();
  if (n < 1 || x + 1 < n) { // test
    dist[(x + 1) % 3] = x + 1; // write
    q.push(x + 1);
  }
}
console.log(dist[2]);
