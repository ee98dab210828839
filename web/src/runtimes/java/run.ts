// One run of a compiled program, under the judge's limits.

import type { Ending, Orders, Run } from "../../core/types";
import { Meter } from "../meter";
import { newArray } from "./machine/arrays";
import { type Loader, classOf, load, loaders } from "./machine/classes";
import { PUBLIC, STATIC } from "./machine/classfile";
import { gauge, host, overhead } from "./machine/gauge";
import { call, exception, resetProgram } from "./machine/lifecycle";
import type { JavaClass, JavaObject } from "./machine/model";
import { FILE_NAME, placesOf } from "./machine/places";
import { Memory } from "./memory";
import { Exit, HEAP, runAsThread, surround } from "./natives/process";

const MAIN = "main([Ljava/lang/String;)V";
/** The turns of loops between two looks at the clock. */
const TANK = 20_000;
/** The calls that may be nested. A million take a few hundred megabytes here. */
const DEEPEST = { tiny: 50_000, other: 1_200_000 };

/** A limit was passed. */
class Stopped extends Error {}

/** As the command chooses it: the public class or `Main`, or else any that has a `main`. */
function mainClass(classes: JavaClass[]): JavaClass | undefined {
  const isPreferred = ({ name, flags }: JavaClass) =>
    /(^|\/)Main$/.test(name) || (flags & PUBLIC && !name.includes("$"));
  const starters = classes.filter(
    (it) => ((it.methods.get(MAIN)?.flags ?? 0) & (PUBLIC | STATIC)) === (PUBLIC | STATIC),
  );
  return starters.find(isPreferred) ?? starters[0];
}

function start(meter: Meter): Ending {
  const classes = [...loaders.program.files.keys()].map((it) => load(it.replace(/\.class$/, "")));
  const main = mainClass(classes);
  if (!main) {
    const lacksStatic = classes.some((it) => (it.methods.get(MAIN)?.flags ?? 0) & PUBLIC);
    const fault = lacksStatic ? "is not static" : "not found";
    meter.complain(
      `Error: Main method ${fault}, please define it as:\n   public static void main(String[] args)\n`,
    );
    return { Exit: 1 };
  }
  const isClean = runAsThread("main", () =>
    call(main.name, MAIN, newArray(classOf("[Ljava/lang/String;"), 0)),
  );
  return { Exit: isClean ? 0 : 1 };
}

/** As the JVM lists its threads, which is where the judge looks for the line of a hang. */
function threadDump(stop: Stopped): string {
  const calls = placesOf(stop).map((it) => `\tat ${it.owner}.${it.method}(${FILE_NAME}:${it.line})\n`);
  return `Full thread dump\n\n"main"\n   java.lang.Thread.State: RUNNABLE\n${calls.join("")}`;
}

export function run(program: Loader, input: string, orders: Orders): Run & { isSpent: boolean } {
  // The first run of anything translates it, and the judge would take that for the program's pace.
  overhead.milliseconds = 0;
  const meter = new Meter(orders, () => performance.now() - overhead.milliseconds);
  const [memory, isTiny] = [new Memory(), orders.isTiny];
  host.refuel = () => {
    // The JVM's optimiser spares some garbage, so that alone stops no program that may be right.
    const peak = memory.look();
    if ((isTiny ? peak : memory.held) > orders.memory) meter.stopped ??= "OutOfMemory";
    if (!meter.look()) throw new Stopped();
    gauge.fuel = TANK;
  };
  host.reserve = (bytes) => {
    if (bytes > HEAP.most) throw exception("java/lang/OutOfMemoryError", "Java heap space");
    memory.reserve(bytes);
    if (bytes > orders.memory) host.refuel();
  };
  host.watch = (collection) => memory.watch(collection as JavaObject);
  [host.deepest, host.hasOverflowed, gauge.fuel] = [isTiny ? DEEPEST.tiny : DEEPEST.other, false, TANK];
  loaders.program = program;

  function write(stream: number, bytes: Uint8Array): void {
    if (stream === 1) meter.print(bytes);
    else meter.complain(bytes);
    gauge.fuel -= meter.stopped ? TANK : 100;
  }

  let ending: Ending = "Unchecked";
  try {
    const environment = new Map(orders.budget ? [["GRIDWAVE_TRACE", orders.budget]] : []);
    surround({ input: new TextEncoder().encode(input), write }, environment);
    ending = start(meter);
  } catch (error) {
    if (error instanceof Exit) ending = { Exit: error.code };
    else if (!(error instanceof Stopped)) meter.complain(`The playground can't run this: ${error}\n`);
    else if (orders.inspects) meter.complain(threadDump(error));
  }
  // A hang's garbage stays within a bound, so only what it holds tells whether it is a hoarder too.
  const peak = memory.look();
  const bytes = meter.stopped === "OutOfTime" && peak <= orders.memory ? memory.held : peak;
  resetProgram();
  return {
    ...meter.finish(ending, { memory: bytes, isTooDeep: host.hasOverflowed }),
    overhead: overhead.milliseconds,
    isSpent: host.isSpoilt,
  };
}
