// Runs the Eclipse compiler, through Compile.java.

import type { Built } from "../../core/types";
import { boot } from "./boot";
import type { Archive } from "./machine/archive";
import { load } from "./machine/classes";
import { call, construct } from "./machine/lifecycle";
import type { Mirror } from "./machine/mirrors";
import { type JavaObject, isJava } from "./machine/model";
import { FILE_NAME } from "./machine/places";
import { fromJava, toJava } from "./machine/strings";
import { type Natives, nothing } from "./natives/table";

const MESSAGES = "org/eclipse/jdt/internal/compiler/util/Messages";

/** Without `classes`, it was refused. */
export type Compiled = Built & { classes?: Archive };

export class Eclipse {
  #classes: Archive = new Map();
  /** Whether the source names a class of the JDK that the playground has only by its name. */
  #namesAbsent = false;

  constructor(library: Archive, compiler: Archive) {
    const files = new Map([...library, ...compiler]);
    const packages = new Set<string>();
    for (const name of library.keys())
      for (const { index } of name.matchAll(/\//g)) packages.add(name.slice(0, index));
    const resource = (name: string) => {
      const bytes = files.get(name);
      return bytes ? construct("java/io/ByteArrayInputStream", "([B)V", new Int8Array(bytes)) : null;
    };
    const natives: Natives = {
      "gridwave/Compile": {
        hasPackage: (name: JavaObject) => Number(packages.has(fromJava(name))),
        read: (name: JavaObject) => {
          const bytes = library.get(`${fromJava(name)}.class`);
          this.#namesAbsent ||= bytes?.length === 0;
          return bytes ? new Int8Array(bytes) : null;
        },
        write: (name: JavaObject, bytes: Int8Array) =>
          void this.#classes.set(`${fromJava(name)}.class`, new Uint8Array(bytes)),
      },
      "java/lang/Class": {
        getResourceAsStream: ({ $mirrored }: Mirror, name: JavaObject) =>
          resource(
            $mirrored.name
              .replace(/[^/]*$/, "")
              .concat(fromJava(name))
              .replace(/^.*\/\//, ""),
          ),
      },
      "java/util/ResourceBundle": {
        "<clinit>": nothing,
        getBundle(name: JavaObject) {
          const stream = resource(`${fromJava(name).replaceAll(".", "/")}.properties`);
          const reader = construct("java/io/InputStreamReader", "(Ljava/io/InputStream;)V", stream);
          return construct("java/util/PropertyResourceBundle", "(Ljava/io/Reader;)V", reader);
        },
      },
      // It fills its fields through a class loader. They tell of the compiler's progress, and no one reads them.
      [MESSAGES]: {
        "<clinit>"() {
          const { fields, statics } = load(MESSAGES);
          for (const it of fields)
            if (it.descriptor === "Ljava/lang/String;") statics[it.key] = toJava(it.name);
        },
        bind: (message: JavaObject) => message,
      },
    };
    boot(files, natives);
  }

  compile(source: string): Compiled {
    [this.#classes, this.#namesAbsent] = [new Map(), false];
    // `javac` takes a spare semicolon among the imports, and Eclipse does not.
    const copy = source.replace(/^\ufeff/, "").replace(/^(\s*(?:import|package)\s[\w\s.*]+;)[ \t;]+/gm, "$1");
    const key = "compile(Ljava/lang/String;Ljava/lang/String;)Ljava/lang/String;";
    const refused = { isBuilt: false, copyName: FILE_NAME };
    try {
      const messages = fromJava(call("gridwave/Compile", key, toJava(FILE_NAME), toJava(copy)));
      if (!/^\S+ error: /m.test(messages))
        return { ...refused, isBuilt: true, messages, classes: this.#classes };
      const isDoubtful = this.#namesAbsent || /^\S+ error: .*(preview|level \d|Java \d)/im.test(messages);
      return { ...refused, messages, doubt: isDoubtful ? "otherCompiler" : undefined };
    } catch (error) {
      const cause = isJava(error) ? error.$class.name : error;
      return { ...refused, messages: `The compiler failed: ${cause}\n`, doubt: "otherCompiler" };
    }
  }
}
