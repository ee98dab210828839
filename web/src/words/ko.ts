import type { Words } from "./en";

export const ko: Words = {
  ownName: "한국어",
  tagline: "코드를 붙여 넣으면 왜 틀렸는지 보여 줍니다.",
  private: "모든 일은 이 브라우저 안에서 이루어지며, 코드는 어디로도 전송되지 않습니다.",
  licences: "라이선스",
  retry: "다시 시도",
  problem: "문제",
  judgeTab: "채점",
  exploreTab: "둘러보기",
  share: "공유",
  link: "링크",
  linkCopied: "링크를 복사했습니다.",
  linkMade: "이 링크를 복사하세요.",
  damagedLink: "링크가 손상되었거나 잘려서 내용을 가져오지 못했습니다.",
  close: "닫기",
  open: "파일 열기",
  tooLarge: (name) => `${name} 파일은 이 페이지에서 열기에 너무 큽니다.`,

  versions: (count) => `저장본 (${count})`,
  origins: {
    reader: "내 것",
    example: "예시 코드",
    link: "링크에서 받음",
    generated: "생성함",
    sample: "예시 입력",
  },
  edited: (origin) => `${origin}, 수정함`,
  lines: (count) => `${count}줄`,
  remove: "삭제",
  reallyRemove: "이 저장본을 완전히 삭제할까요? 다른 저장본은 그대로 남습니다.",
  notKept:
    "저장 공간이 가득 찼거나 꺼져 있어서 작업이 저장되지 않습니다. 페이지를 떠나기 전에 복사해 두세요.",

  rules: (question) => `규칙: ${question}`,
  input: (text) => `입력: ${text}`,
  output: (text) => `출력: ${text}`,
  contestLimits: ({ seconds, megabytes }) => `제한: 테스트마다 ${seconds}초, ${megabytes} MB.`,
  sampleInput: "예시 입력",
  sampleOutput: "정답",

  language: "언어",
  commandOnly: (language) => `${language} (명령 전용)`,
  example: "예시 코드",
  program: "내 코드",
  programPrompt: (languages) => `${languages.join(", ")} 코드를 여기에 붙여 넣으세요.`,
  editorKeys: "Ctrl+Enter 채점 · F8 표시된 줄로 이동 · Esc 다음 Tab으로 편집기에서 나가기",
  run: "채점하기",
  stop: "중지",
  stopped: "중지했습니다.",
  progress: "진행 상황",
  report: "채점 결과",
  welcome:
    "백 개가 넘는 테스트로 코드를 채점합니다. 틀린 테스트가 있으면 아주 작은 반례로 줄이고, 정답이 나오는 과정을 " +
    "보여 주고, 알 수 있을 때는 어떤 실수인지도 알려 줍니다.",
  noProgram: "먼저 코드를 붙여 넣으세요.",
  fromLink: "링크에 담겨 온 코드이며 아직 실행하지 않았습니다. 읽어 본 뒤에 채점하세요.",
  looksLike: (guess, chosen) => `${guess} 코드로 보이는데, 선택한 언어는 ${chosen}입니다.`,
  switchTo: (language) => `${language} 선택`,
  outdated: "코드를 고친 뒤 아직 채점하지 않았습니다.",
  earlierReport: "지난 채점 결과는 고치기 전의 코드에 대한 것입니다.",
  show: "보기",
  hide: "숨기기",
  downloading: (language, done, all) => `${language} 내려받는 중: ${done} / ${all} MB`,
  building: (language) => `${language} 준비 중…`,
  preparing: "테스트를 만드는 중…",
  notFetched: (cause) => `필요한 파일을 내려받지 못했습니다 (${cause}). 인터넷 연결을 확인하세요.`,
  broke: (cause) => `페이지에 오류가 생겼습니다 (${cause}). 코드가 틀렸다는 뜻은 아닙니다.`,
  needsCommand: (language) =>
    `${language} 코드는 이 페이지에서 실행할 수 없어서 gridwave 명령이 필요합니다. 내 운영체제에 맞는 설치 파일을 ` +
    "선생님께 받아 gridwave 저장소의 docs/install.md대로 설치한 뒤, 다음을 실행하세요.",
  lastWord: "최종 판정은 gridwave 명령으로 확인하세요.",
  doubts: {
    unchecked:
      "여기서 실행할 수 없는 테스트가 있으며, 그 테스트는 틀린 것으로 치지 않았습니다. 브라우저에서는 재귀 " +
      "깊이에 한계가 있고, C++ 예외를 잡을 수 없고, Node 기능과 Python 모듈, Java 라이브러리도 일부만 있습니다.",
    slow: "시간이나 메모리가 제한에 가까워서 브라우저에서는 판정할 수 없습니다.",
    otherCompiler: "이 페이지의 컴파일러는 거부했지만, 실제 채점 환경의 컴파일러는 받아들일 수도 있습니다.",
    undefined:
      "C와 C++에서 정의되지 않은 동작이 있습니다. 배열 범위를 벗어나거나, 초기화하지 않은 변수를 읽거나, 값을 " +
      "반환하지 않고 함수를 끝냅니다. 그 결과는 컴퓨터마다 다르니 이것부터 고치세요.",
  },
  limitsTitle: "브라우저와 실제 채점 환경의 차이",
  limits: (factors, hasJava) => [
    `브라우저는 더 느립니다. 큰 테스트에서는 시간을 더 주고, 표시되는 시간도 그만큼 나눈 값입니다: ${factors}.`,
    "JavaScript의 메모리는 재지 않습니다. 다른 언어는 힙 크기로 대신하며, C와 C++은 제한의 두 배까지 허용합니다.",
    "JavaScript, C, C++은 재귀가 수천 단계까지만 됩니다. 더 깊은 재귀가 필요한 테스트는 채점하지 않고 넘어갑니다.",
    ...(hasJava
      ? [
          "Java는 버전 17이며 Eclipse 컴파일러로 빌드합니다. 메모리는 JVM이 쓸 양을 추정한 값이고, 재귀는 약 백만 단계까지 됩니다.",
        ]
      : []),
    "C와 C++은 GCC가 아닌 Clang으로 빌드합니다. 잘못된 인덱스나 포인터가 백준에서와 달리 런타임 에러를 내지 않을 수 있습니다.",
    "gridwave 명령에는 이런 제약이 없으며, 최종 판정은 명령의 결과를 따릅니다.",
  ],

  shape: "모양",
  rows: "행",
  cols: "열",
  generate: "생성",
  sample: "예시 입력",
  clear: "칸 지우기",
  grid: "입력",
  gridPrompt: "입력을 여기에 붙여 넣거나 생성하세요.",
  draw: "그리기",
  fingers: "칸을 누르면 칠해집니다. 선을 그리려면 잠시 누르고 있다가 드래그하세요.",
  undo: "되돌리기",
  redo: "다시 실행",
  layer: (number) => `${number}층`,
  map: (number) => `지도 ${number}`,
  noDrawing: {
    tooLarge: "격자가 너무 커서 그릴 수 없습니다. 글자로는 계속 고칠 수 있습니다.",
    unread: "입력을 격자로 읽을 수 있게 되면 그림이 나타납니다.",
    waiting: "",
  },
  advice: {
    otherProblem: "다른 문제의 입력이라면 맨 위에서 그 문제를 고른 뒤 다시 붙여 넣으세요.",
    seeRules: "문제의 규칙은 이 페이지 맨 위에 있습니다.",
  },
  noSuchGrid: "이 모양으로는 그 크기의 격자를 만들 수 없습니다. 다른 크기를 골라 보세요.",
  tooHard: "경우의 수가 너무 많아서 모두 따져 볼 수 없는 입력입니다.",
  solving: "푸는 중…",
  replay: "정답이 나오는 과정",
};
