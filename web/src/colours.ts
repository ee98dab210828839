// How an editor looks. The colours themselves are in `style.css`.

import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import { EditorView } from "@codemirror/view";
import { tags } from "@lezer/highlight";

export const LOOKS = [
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
