// The editor for programs and for grids.

import { indentWithTab, isolateHistory, redo, redoDepth, undo, undoDepth } from "@codemirror/commands";
import { cpp } from "@codemirror/lang-cpp";
import { javascript } from "@codemirror/lang-javascript";
import { python } from "@codemirror/lang-python";
import { indentUnit } from "@codemirror/language";
import { type Diagnostic, lintGutter, lintKeymap, setDiagnostics } from "@codemirror/lint";
import { Annotation, Compartment, EditorState, type Extension, type StateCommand } from "@codemirror/state";
import { EditorView, keymap, lineNumbers, placeholder } from "@codemirror/view";
import { minimalSetup } from "codemirror";
import { LOOKS } from "./colours";

export interface Remark {
  /** Both count from 1. Without a column, the whole line is marked. */
  line: number;
  column?: number | null;
  message: string;
  severity: Diagnostic["severity"];
}

/** One that the user has made. If it `replacesMost` of the text, what is left is another text. */
export interface Edit {
  replacesMost: boolean;
  isPaste: boolean;
}
type OnEdit = (edit: Edit) => void;

const BY_THE_PAGE = Annotation.define<true>();
const A_FEW_LETTERS = 20;

const GRAMMARS: Record<string, (() => Extension) | undefined> = {
  python,
  javascript,
  c: cpp,
  cpp,
  java: cpp,
};

export class Editor {
  readonly #view: EditorView;
  readonly #options = new Compartment();
  #chosen: Extension = [];
  #settings = "";
  #isStill = false;
  readonly #onEdit: OnEdit;

  constructor(parent: HTMLElement, onEdit: OnEdit) {
    this.#onEdit = onEdit;
    this.#view = new EditorView({ parent, state: this.#fresh("") });
  }

  get text(): string {
    return this.#view.state.doc.toString();
  }

  /** An edit that is undone in one step. */
  set text(text: string) {
    const insert = text.replace(/\r\n?/g, "\n");
    const [from, end] = sharedEnds(this.text, insert);
    this.#view.dispatch({
      changes: {
        from,
        to: this.#view.state.doc.length - end,
        insert: insert.slice(from, insert.length - end),
      },
      annotations: [BY_THE_PAGE.of(true), isolateHistory.of("full")],
    });
  }

  get canUndo(): boolean {
    return undoDepth(this.#view.state) > 0;
  }

  get canRedo(): boolean {
    return redoDepth(this.#view.state) > 0;
  }

  undo(): void {
    this.#unseen(undo);
  }

  redo(): void {
    this.#unseen(redo);
  }

  /** Starts on another text, with nothing to undo. */
  open(text: string): void {
    this.#view.setState(this.#fresh(text));
  }

  configure({ label, prompt, language }: { label: string; prompt: string; language?: string }): void {
    const settings = JSON.stringify([label, prompt, language]);
    if (settings === this.#settings) return;
    this.#settings = settings;
    // In a grid, Tab is left to move on. In a program it indents, unless Escape came before it.
    const forCode = language
      ? [GRAMMARS[language]?.() ?? [], indentUnit.of("    "), keymap.of([indentWithTab])]
      : [];
    this.#chosen = [EditorView.contentAttributes.of({ "aria-label": label }), placeholder(prompt), forCode];
    this.#view.dispatch({ effects: this.#options.reconfigure(this.#chosen) });
  }

  /** It gives their offsets. To show the first, it `scrolls` the editor, or the page too if need be. */
  mark(remarks: Remark[], scrolls?: "editor" | "page"): number[] {
    const { state, scrollDOM } = this.#view;
    const marks = remarks.map(({ line, column, message, severity }): Diagnostic => {
      const { from, to, text } = state.doc.line(Math.max(1, Math.min(line, state.doc.lines)));
      const start = Math.min(
        to,
        from + (column ? [...text].slice(0, column - 1).join("").length : Math.max(0, text.search(/\S/))),
      );
      return { from: start, to: column ? Math.min(to, start + 1) : to, message, severity };
    });
    this.#view.dispatch(setDiagnostics(state, marks));
    const offsets = marks.map((it) => it.from);
    if (scrolls === "editor" && marks[0])
      scrollDOM.scrollTop = this.#view.lineBlockAt(offsets[0]).top - scrollDOM.clientHeight / 2;
    if (scrolls === "page" && marks[0])
      this.#view.dispatch({ effects: EditorView.scrollIntoView(offsets[0], { xMargin: 40, yMargin: 60 }) });
    return offsets;
  }

  /** Runs a command without the scroll to the cursor that it asks for. */
  #unseen(command: StateCommand): void {
    this.#isStill = true;
    command(this.#view);
  }

  #fresh(doc: string): EditorState {
    const listener = EditorView.updateListener.of(({ docChanged, transactions, changes, startState }) => {
      if (!docChanged || transactions.some((it) => it.annotation(BY_THE_PAGE))) return;
      const isUserEvent = (kind: string) => transactions.some((it) => it.isUserEvent(kind));
      let kept = 0;
      changes.iterGaps((_, __, length) => (kept += length));
      const { length } = startState.doc;
      this.#onEdit({
        replacesMost: kept === 0 || length - kept > Math.max(kept, A_FEW_LETTERS),
        isPaste: isUserEvent("input.paste") || isUserEvent("input.drop"),
      });
    });
    const holdStill = EditorView.scrollHandler.of(() => {
      const isStill = this.#isStill;
      this.#isStill = false;
      return isStill;
    });
    // Ctrl+Enter belongs to the page.
    const keys = keymap.of([{ key: "Mod-Enter", run: () => true }, ...lintKeymap]);
    const extensions = [
      keys,
      minimalSetup,
      lintGutter(),
      lineNumbers(),
      LOOKS,
      listener,
      holdStill,
      this.#options.of(this.#chosen),
    ];
    return EditorState.create({ doc, extensions });
  }
}

/** How many characters two texts share at their start, and how many more at their end. */
function sharedEnds(a: string, b: string): [start: number, end: number] {
  const most = Math.min(a.length, b.length);
  let [start, end] = [0, 0];
  while (start < most && a[start] === b[start]) start++;
  while (start + end < most && a.at(-1 - end) === b.at(-1 - end)) end++;
  return [start, end];
}
