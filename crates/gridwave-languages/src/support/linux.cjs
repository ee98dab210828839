// Runs before the learner's source. Programs for Baekjoon read /dev/stdin, which Windows lacks, or
// dev/stdin, as if from the root folder. Many read a file of their own unless the platform is Linux.
const fs = require("fs");

/**
 * @param {keyof fs} name
 * @param {(real: Function, ...rest: unknown[]) => unknown} onInput
 */
function redirect(name, onInput) {
  const real = /** @type {Function} */ (fs[name]);
  /** @type {(path: string, ...rest: unknown[]) => unknown} */
  const either = (path, ...rest) =>
    /^(\.?\/)?dev\/(stdin|fd\/0)$/.test(path) ? onInput(real, ...rest) : real(path, ...rest);
  Object.assign(fs, { [name]: either });
}

const input = process.platform === "win32" ? 0 : "/dev/stdin";
redirect("readFileSync", (real, ...rest) => real(input, ...rest));
redirect("readFile", (real, ...rest) => real(input, ...rest));
redirect("openSync", () => 0);
redirect("createReadStream", () => process.stdin);
require("module").syncBuiltinESMExports();
// At their first use, these ask for the platform, to make their pipes block on Windows.
if (process.platform === "win32") void [process.stdout, process.stderr];
Object.defineProperty(process, "platform", { value: "linux" });
