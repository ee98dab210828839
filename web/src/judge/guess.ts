// Which language a pasted program is in. The list shows the guess, so a wrong one is easily put right.

/** The first that fits holds. Kotlin imports Java's classes too, and all three look like Python's `import`. */
const SIGNS: [id: string, sign: RegExp][] = [
  ["kotlin", /^\s*(\w+\s+)?fun\s+main\s*\(/m],
  ["go", /^\s*func\s+main\s*\(/m],
  ["rust", /^\s*(pub\s+)?fn\s+main\s*\(/m],
  ["java", /^\s*import\s+java\.|static\s+void\s+main\s*\(/m],
  ["cpp", /^\s*#\s*include\s*<(\w+|bits\/stdc\+\+\.h)>|\busing\s+namespace\b|\bstd::/m],
  ["c", /^\s*#\s*include\s*[<"]/m],
  ["javascript", /\brequire\s*\(|\bconsole\.log\s*\(/],
  ["python", /^\s*(import \w|from \w+ import |def \w+\(|print\()|\binput\(\)/m],
];

export const guessLanguage = (source: string): string | undefined =>
  SIGNS.find(([, sign]) => sign.test(source))?.[0];

/** Whether a program that looks like `guess` may well be in `language`. */
export const mayBe = (guess: string | undefined, language: string): boolean =>
  guess === language || (guess === "c" && language === "cpp");
