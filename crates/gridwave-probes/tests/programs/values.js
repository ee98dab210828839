"use strict"
class Chain {
  constructor() { this.head = null }
  push(value) {
    this.head = { value, next: this.head } // push
  }
  get trap() { return console.log("called") }
}
class Line {
  #items = []
  push(item) { this.#items.push(item) }
}
function count() {
  return ++calls
}
function early() {
  return /[/"]}/.test(`${"}"}`)
}
early()
let calls = 0
const q = new Chain(), line = new Line()
const { 지도, sizes: [n = 2] } = { 지도: ["ab", "cd"], sizes: [] }
const names = new Map([["k", new Set([1])]])
const dist = Array.from({ length: 1000 }, () => new Int32Array(1000))
q.push([0, 1])
line.push({ y: 4, x: 5 })
if (지도[0][5] === "b" || (count() > 1 || count() === 2 || count())) calls // parts
  += 10
else calls--
;[1].forEach((given) => { // callback
  const n = given
  calls += n
})
outer: for (let y = 0; y < 1000; y++)
  for (let x = 0; ; x++) {
    if (x === 1000) continue outer
    dist[y][x] = -1
  }
for (const [key] of names) calls += key.length // each
console.log(calls + n) // prints
