// The editor for programs and for grids.

import { indentWithTab } from "@codemirror/commands";
import { cpp } from "@codemirror/lang-cpp";
import { javascript } from "@codemirror/lang-javascript";
import { python } from "@codemirror/lang-python";
import { HighlightStyle, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { type Diagnostic, lintGutter, lintKeymap, setDiagnostics } from "@codemirror/lint";
import { Annotation, Compartment, EditorState, type Extension } from "@codemirror/state";
import { EditorView, keymap, lineNumbers, placeholder } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { minimalSetup } from "codemirror";

export interface Remark {
  /** Both count from 1. Without a column, the whole line is marked. */
  line: number;
  column?: number | null;
  message: string;
  severity: Diagnostic["severity"];
}

/** `byUser` is false for a text that the page has put in. */
export type OnEdit = (edit: { byUser: boolean; isWholePaste: boolean }) => void;

const BY_THE_PAGE = Annotation.define<true>();

const GRAMMARS: Record<string, (() => Extension) | undefined> = {
  python,
  javascript,
  c: cpp,
  cpp,
  java: cpp,
};

const LOOKS = [
  EditorView.theme({
    "&": { fontSize: "13.5px" },
    "&.cm-focused": { outline: "none" },
    ".cm-scroller": { fontFamily: "var(--mono)" },
    ".cm-gutters, .cm-tooltip, .cm-panels": {
      background: "var(--panel)",
      color: "var(--faint)",
      borderColor: "var(--line)",
    },
    ".cm-diagnostic": { color: "var(--ink)" },
    ".cm-cursor": { borderLeftColor: "var(--ink)" },
    ".cm-placeholder": { color: "var(--faint)" },
    ".cm-selectionBackground": { background: "#4d90d655 !important" },
    ".cm-lintRange": { backgroundColor: "#e5484d26" },
  }),
  syntaxHighlighting(
    HighlightStyle.define([
      { tag: [tags.keyword, tags.processingInstruction], color: "var(--keyword)" },
      { tag: [tags.number, tags.bool], color: "var(--literal)" },
      { tag: [tags.string, tags.character], color: "var(--text)" },
      { tag: tags.typeName, color: "var(--accent)" },
      { tag: tags.comment, color: "var(--faint)", fontStyle: "italic" },
    ]),
  ),
];

export class Editor {
  readonly #view: EditorView;
  readonly #options = new Compartment();
  #chosen: Extension = [];
  readonly #onEdit: OnEdit;

  constructor(parent: HTMLElement, onEdit: OnEdit) {
    this.#onEdit = onEdit;
    this.#view = new EditorView({ parent, state: this.#fresh("") });
  }

  get text(): string {
    return this.#view.state.doc.toString();
  }

  /** An edit that can be undone. */
  set text(insert: string) {
    this.#view.dispatch({
      changes: { from: 0, to: this.#view.state.doc.length, insert },
      annotations: BY_THE_PAGE.of(true),
    });
  }

  /** Starts on another text, with nothing to undo. */
  open(text: string): void {
    this.#view.setState(this.#fresh(text));
  }

  configure({ label, prompt, language }: { label: string; prompt: string; language?: string }): void {
    // In a grid, Tab is left to move on. In a program it indents, unless Escape came before it.
    const forCode = language
      ? [GRAMMARS[language]?.() ?? [], indentUnit.of("    "), keymap.of([indentWithTab])]
      : [];
    this.#chosen = [EditorView.contentAttributes.of({ "aria-label": label }), placeholder(prompt), forCode];
    this.#view.dispatch({ effects: this.#options.reconfigure(this.#chosen) });
  }

  mark(remarks: Remark[], { scrolls = false } = {}): void {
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
    // The editor's own way would scroll the page too.
    if (scrolls && marks[0])
      scrollDOM.scrollTop = this.#view.lineBlockAt(marks[0].from).top - scrollDOM.clientHeight / 2;
  }

  #fresh(doc: string): EditorState {
    const listener = EditorView.updateListener.of(({ docChanged, transactions, changes }) => {
      if (!docChanged) return;
      const byUser = !transactions.some((it) => it.annotation(BY_THE_PAGE));
      let keepsSome = false;
      changes.iterGaps(() => (keepsSome = true));
      this.#onEdit({
        byUser,
        isWholePaste: !keepsSome && transactions.some((it) => it.isUserEvent("input.paste")),
      });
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
      this.#options.of(this.#chosen),
    ];
    return EditorState.create({ doc, extensions });
  }
}
