// Runs before the learner's source. Programs for Baekjoon read /dev/stdin, which Windows lacks, and
// many read a file of their own unless the platform is Linux.
const fs = require("fs");

if (process.platform === "win32") {
  const { readFileSync, readFile, openSync, createReadStream } = fs;
  const isInput = (path) => ["/dev/stdin", "/dev/fd/0"].includes(path);
  fs.readFileSync = (path, ...rest) => readFileSync(isInput(path) ? 0 : path, ...rest);
  fs.readFile = (path, ...rest) => readFile(isInput(path) ? 0 : path, ...rest);
  fs.openSync = (path, ...rest) => (isInput(path) ? 0 : openSync(path, ...rest));
  fs.createReadStream = (path, ...rest) =>
    isInput(path) ? process.stdin : createReadStream(path, ...rest);
  require("module").syncBuiltinESMExports();
  // At their first use, these ask for the platform to make their pipes block.
  void [process.stdout, process.stderr];
}
Object.defineProperty(process, "platform", { value: "linux" });
