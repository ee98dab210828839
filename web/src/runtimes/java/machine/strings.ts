// Java's strings, which hold Latin-1 or else UTF-16 in an array of bytes, to JavaScript's and back.

import { gauge } from "./gauge";
import type { JavaObject } from "./model";
import { allocate } from "./objects";

export function toJava(text: string): JavaObject {
  const [string, isWide] = [allocate("java/lang/String"), /[\u0100-\uffff]/.test(text)];
  const units = new (isWide ? Uint16Array : Int8Array)(text.length);
  for (let at = 0; at < text.length; at++) units[at] = text.charCodeAt(at);
  string._value = isWide ? new Int8Array(units.buffer) : units;
  string._coder = Number(isWide);
  gauge.words += 2 + (units.byteLength >> 3);
  return string;
}

export function fromJava(string: unknown): string {
  if (string === null) return "null";
  const { _value: bytes, _coder: isWide } = string as { _value: Int8Array; _coder: number };
  let text = "";
  for (let at = 0; at < bytes.length; at += 1 + isWide)
    text += String.fromCharCode((bytes[at] & 255) | (isWide ? (bytes[at + 1] & 255) << 8 : 0));
  return text;
}

const interned = new Map<string, JavaObject>();

export function intern(text: string, string?: JavaObject): JavaObject {
  if (!interned.has(text)) interned.set(text, string ?? toJava(text));
  return interned.get(text) as JavaObject;
}
