// Which language a pasted program is in. The list shows the guess, so a wrong one is easily put right.

const SIGNS: [id: string, sign: RegExp][] = [
  ["java", /^\s*import\s+java\.|static\s+void\s+main\s*\(/m],
  ["cpp", /^\s*#\s*include\s*<(\w+|bits\/stdc\+\+\.h)>|\busing\s+namespace\b|\bstd::/m],
  ["c", /^\s*#\s*include\b/m],
  ["javascript", /\brequire\s*\(|\bconsole\.log\s*\(/],
  ["python", /^\s*(import \w|from \w+ import |def \w+\(|print\()|\binput\(\)/m],
];

export const guessLanguage = (source: string): string | undefined =>
  SIGNS.find(([, sign]) => sign.test(source))?.[0];
