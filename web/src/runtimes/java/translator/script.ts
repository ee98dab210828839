// A piece of JavaScript in the making, and the objects that it names.

import { gauge } from "../machine/gauge";
import type { Code, JavaClass, Method } from "../machine/model";
import { named } from "../machine/places";
import { support } from "./support";

export const quoted = (text: string): string => JSON.stringify(text);

export class Script {
  readonly #names = new Map<unknown, string>();

  /** The name by which the code knows this. */
  name(value: unknown): string {
    if (!this.#names.has(value)) this.#names.set(value, `k${this.#names.size}`);
    return this.#names.get(value) as string;
  }

  /** An expression for a method's code. */
  code(method: Method): string {
    const name = this.name(method);
    return `(${name}.run||vm.codeOf(${name}))`;
  }

  /** A statement that initialises a class, if it may need it. The program's start anew in each run. */
  initialise(type: JavaClass): string {
    if (type.isStarted && !type.isOwn) return "";
    return `${this.name(type)}.isStarted||vm.initialise(${this.name(type)});`;
  }

  /** With `method`, its lines can be found in a stack. */
  evaluate(expression: string, method?: Method): Code {
    const constants = [...this.#names.values()].map((name, at) => `,${name}=all[${at + 2}]`).join("");
    const source = `(function(all){"use strict";const vm=all[0],gauge=all[1]${constants};return(${expression}\n)})`;
    return (0, eval)(method ? named(method, source) : source)([support, gauge, ...this.#names.keys()]);
  }
}
