import type { Doubt, Problem } from "../core/types";

export const en = {
  ownName: "English",
  tagline: "Paste your program, and see why it is wrong.",
  private: "Everything runs in this browser, and your code is sent nowhere.",
  licences: "Licences",
  retry: "Try again",
  problem: "Problem",
  judgeTab: "Judge",
  exploreTab: "Explore",
  share: "Share",
  link: "Link",
  linkCopied: "This link has been copied:",
  linkMade: "Copy this link:",
  damagedLink: "That link is damaged or cut short, so nothing was taken from it.",
  close: "Close",
  open: "Open a file",
  tooLarge: (name: string) => `${name} is too large for this page.`,

  versions: (count: number) => `Saved (${count})`,
  origins: {
    reader: "Mine",
    example: "The example",
    link: "From a link",
    generated: "Generated",
    sample: "The sample",
  },
  edited: (origin: string) => `${origin}, edited`,
  lines: (count: number) => (count === 1 ? "1 line" : `${count} lines`),
  remove: "Delete",
  reallyRemove: "Delete this version for good? The others stay.",
  notKept:
    "This browser is not saving your work: its storage is full or turned off. Copy it before you leave.",

  rules: (question: string) => `Rules: ${question}`,
  input: (text: string) => `Input: ${text}`,
  output: (text: string) => `Output: ${text}`,
  contestLimits: ({ seconds, megabytes }: Problem) => `Limits: ${seconds} s and ${megabytes} MB a test.`,
  sampleInput: "A sample",
  sampleOutput: "Its answer",

  language: "Language",
  commandOnly: (language: string) => `${language} (command only)`,
  example: "Try an example",
  program: "Your program",
  programPrompt: (languages: string[]) =>
    `Paste a program in ${languages.slice(0, -1).join(", ")} or ${languages.at(-1)} here.`,
  editorKeys: "Ctrl+Enter judges · F8 goes to a marked line · Esc, then Tab, leaves the editor",
  run: "Judge it",
  stop: "Stop",
  stopped: "Stopped.",
  progress: "Progress",
  report: "The judge's report",
  welcome:
    "The judge runs your program on a hundred tests or more. If one fails, it shrinks that to a tiny input, " +
    "shows how the right answer comes about, and names the mistake where it can.",
  noProgram: "Paste a program first.",
  fromLink: "This program came with the link, and has not been run. Read it before you judge it.",
  looksLike: (guess: string, chosen: string) => `This looks like ${guess}, but you chose ${chosen}.`,
  switchTo: (language: string) => `Use ${language}`,
  outdated: "Edited, and not judged yet.",
  earlierReport: "The last report is about the code before your edit.",
  show: "Show it",
  hide: "Hide it",
  downloading: (language: string, done: number, all: number) => `Fetching ${language}: ${done} of ${all} MB`,
  building: (language: string) => `Starting ${language}…`,
  preparing: "Making the tests…",
  notFetched: (cause: string) =>
    `A file that is needed could not be fetched (${cause}). Check the connection.`,
  broke: (cause: string) => `The playground failed (${cause}). That says nothing about your program.`,
  needsCommand: (language: string) =>
    `This page can't run ${language}, so it needs the gridwave command. Get its file for your system ` +
    "from your teacher, and install it as docs/install.md in gridwave's repository says. Then run:",
  lastWord: "The gridwave command has the last word:",
  doubts: {
    unchecked:
      "Some tests could not be run here, and don't count against your program. A browser limits how " +
      "deep calls nest, can't catch an exception in C++, and has only a part of Node, of Python's modules " +
      "and of Java's library.",
    slow: "Your program's time or memory is too near the limit for a browser to tell.",
    otherCompiler: "This page's compiler refused something that the contest's may take.",
    undefined:
      "Your program does something that C and C++ leave undefined: it leaves an array, reads a variable that was " +
      "never set, or ends a function without its return value. What happens then depends on the machine, so mend that first.",
  } satisfies Record<Doubt, string>,
  limitsTitle: "How a browser differs from the contest",
  limits: (factors: string, hasJava: boolean) => [
    `A browser is slower. On large tests a program gets more time, and the time that is shown is divided by as much: ${factors}.`,
    "JavaScript's memory is not measured. For the others, the heap's size stands in for it, and C and C++ may take twice the limit.",
    "JavaScript, C and C++ can nest only a few thousand calls. A test that needs more is left unchecked.",
    ...(hasJava
      ? [
          "Java is version 17, built by the Eclipse compiler. Its memory is an estimate of the JVM's, and it can nest about a million calls.",
        ]
      : []),
    "C and C++ are built by Clang, and not by GCC. A bad index or pointer may not crash here, though it would on Baekjoon.",
    "The gridwave command has none of these limits, and has the last word.",
  ],

  shape: "Shape",
  rows: "Rows",
  cols: "Columns",
  generate: "Generate",
  sample: "The sample",
  clear: "Clear the cells",
  grid: "The input",
  gridPrompt: "Paste an input here, or generate one.",
  draw: "Draw with",
  fingers: "Tap a cell to paint it. To draw a line, hold still for a moment, and then drag.",
  undo: "Undo",
  redo: "Redo",
  layer: (number: number) => `Layer ${number}`,
  map: (number: number) => `Map ${number}`,
  noDrawing: {
    tooLarge: "This grid is too large to draw on. Its text can still be edited.",
    unread: "The drawing appears once the text can be read as a grid.",
    waiting: "",
  },
  advice: {
    otherProblem: "If it is for another problem, choose that one at the top, and paste it again.",
    seeRules: "The problem's rules are at the top of this page.",
  },
  noSuchGrid: "This shape has no grid of that size. Try another size.",
  tooHard: "This input has too many cases to try them all.",
  solving: "Solving…",
  replay: "How the answer comes about",
};

export type Words = typeof en;
