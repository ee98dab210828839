// Wrong: each swan eats through one layer of ice a day, and other ponds do nothing.
const rows = require("fs").readFileSync(0, "utf8").trim().split("\n").slice(1);
const stride = rows[0].length + 1;
const lake = rows.join("#");
const ice = new Map([[lake.indexOf("L"), 0]]);
const todo = [...ice.keys()];
for (const from of todo) {
  for (const to of [from - 1, from + 1, from - stride, from + stride]) {
    const cost = ice.get(from) + (lake[to] === "X" ? 1 : 0);
    if ((lake[to] ?? "#") !== "#" && cost < (ice.get(to) ?? Infinity)) {
      ice.set(to, cost);
      todo.push(to);
    }
  }
}
console.log(Math.ceil(ice.get(lake.lastIndexOf("L")) / 2));
