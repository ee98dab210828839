// The input names a fault. Its line says so, with the kind and the cause that it must be given.
import { readFileSync } from "node:fs";

const dive = () => dive() + 1; // recursion: Hoard => Crash StackOverflow

const fault = readFileSync(0, "utf8").trim();
const grid = [[0]];
if (fault === "row") grid[-1][0] = 1; // row: Crash => Crash OutOfBounds
if (fault === "empty") [].pop().row = 1; // empty: Crash => Crash Other
if (fault === "file") readFileSync("input.txt"); // file: Crash => Crash MissingFile
if (fault === "recursion") dive();
if (fault === "spin") while (grid.length) grid[0][0] ^= 1; // spin: Hang => Hang Other
if (fault === "flood") while (grid.length) console.log("debugging".repeat(99)); // flood: Hang => Hang Other
