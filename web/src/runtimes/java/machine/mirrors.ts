// The objects of `java.lang.Class`.

import type { JavaClass, JavaObject } from "./model";
import { allocate } from "./objects";

export type Mirror = JavaObject & { $mirrored: JavaClass };

export function mirrorOf(type: JavaClass | null): JavaObject | null {
  if (!type) return null;
  return (type.mirror ??= Object.assign(allocate("java/lang/Class"), {
    $mirrored: type,
    _componentType: mirrorOf(type.element),
  }));
}
