// Translates a method from the JVM's bytecode to a function of JavaScript.
//
// The compiler and the class library that run on it are the real ones, so only the machine is ours.
// No library does this job: CheerpJ's licence ties it to its maker's servers, DoppioJVM stops at
// Java 8 and fetches its class library from elsewhere, and TeaVM compiles whole programs ahead of time
// against a library of its own, whose exceptions and limits are not the JVM's.

import { STATIC, SYNTHETIC } from "../machine/classfile";
import { signature, widthOf } from "../machine/descriptors";
import { type Code, type Method, Unsupported } from "../machine/model";
import { mark } from "../machine/places";
import { SPEND_FUEL, blocksOf } from "./blocks";
import { Frame } from "./frame";
import { type Call, SHALLOW, type Steps, runDeep } from "./recursion";
import { structure } from "./structure";

const startSteps = ([method, ...values]: Call): Steps =>
  (method.steps ??= translate(method, true))(...values) as Steps;

const goDeep = (...call: Call): unknown => runDeep(call, startSteps);

export function translate(method: Method, isDeep = false): Code {
  const { owner, name, descriptor, flags } = method;
  const bytecode = owner.file?.bytecode(method);
  if (!owner.file || !bytecode) throw new Unsupported(`the method ${owner.name}.${name}${descriptor}`);
  const frame = new Frame(method, owner.file, isDeep);
  const body = structure(blocksOf(frame, bytecode));

  let slot = 0;
  const types = [...(flags & STATIC ? [] : ["L"]), ...signature(descriptor).parameters];
  const parameters = types.map((type) => `v${(slot += widthOf(type)) - widthOf(type)}`);
  const variables = ["s0"];
  for (let at = 1; at < bytecode.stackSize; at++) variables.push(`s${at}`);
  for (let at = 0; at < bytecode.localCount; at++) variables.push(`v${at}`);

  let entry = "";
  if (method.callsOwn && !isDeep) {
    const call = [frame.script.name(method), ...parameters];
    entry = `if(depth>${SHALLOW})return ${frame.script.name(goDeep)}(${call});`;
    parameters.push("depth");
  }
  // Recursion needs no loop to go on for ever, and nor does a lambda in a stream.
  if (method.callsOwn || (owner.isOwn && flags & SYNTHETIC))
    entry += mark(bytecode.lines[0]?.line ?? 0) + SPEND_FUEL;

  // A profiler shows this name.
  const title = `${owner.name}_${name}`.replace(/\W/g, "_");
  const source = `function${isDeep ? "*" : ""} ${title}(${parameters}){var ${variables};${entry}${body}}`;
  const code = frame.script.evaluate(source, owner.isOwn ? method : undefined);
  if (isDeep && bytecode.handlers.length > 0) code.prototype.catches = true;
  return code;
}
