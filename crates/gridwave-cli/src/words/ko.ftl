error = 오류
warning = 경고
note = 참고

time-left = { $time } 남음
solving = 푸는 중
tracing = 과정을 따라가는 중
building = 컴파일 중

cant-read = { $path } 경로를 읽을 수 없습니다
cant-write = { $path } 파일을 쓸 수 없습니다
is-a-folder = 폴더입니다
is-not-plain = 일반 파일이 아닙니다
is-read-only = 읽기 전용입니다
has-no-folder = 그런 폴더가 없습니다
is-an-input = { $path } 파일은 입력이므로 덮어쓰지 않습니다. 다른 이름을 지정하세요
cant-draw = { $path } 파일에 그릴 수 없습니다. 확장자는 .png, .gif, .html 중 하나여야 합니다
no-such-file = 파일이 없습니다
permission-denied = 권한이 없습니다
help = 도움말
name-a-file = 폴더 안의 파일을 지정하세요
check-the-name = 파일 이름과 확장자, 현재 폴더를 확인하세요
get-the-right = 읽기 권한을 주세요
check-the-path = 경로를 확인하거나 파일을 다른 곳에 복사하세요
waiting = 입력을 기다립니다. 입력하거나 붙여 넣은 뒤 새 줄에서 { $keys } 키를 누르세요 (Ctrl-C: 종료)

time-limit-too-long = 시간 제한이 너무 깁니다
nothing-to-save = 저장할 반례가 없습니다
nothing-to-draw = 그릴 반례가 없습니다. 페이지(.html)로는 채점 결과만이라도 볼 수 있습니다
no-program = { $path } 폴더에 소스 파일이 없습니다
several-programs = { $path } 폴더에 프로그램이 여러 개 있습니다. 하나를 지정하세요: { $names }
no-cases = { $path } 폴더에 .in 파일이 없습니다
not-an-input = { $path } 파일은 { $problem } 문제의 입력 형식에 맞지 않습니다
case-needs-answer = { $path } 입력은 문제의 제한을 벗어나므로 .out 또는 .ans 파일이 필요합니다
case-past-limits = { $path } 입력은 문제의 제한을 벗어납니다
case-without-answer = { $path } 입력에는 .out 또는 .ans 파일이 없어 gridwave의 답을 정답으로 씁니다
case-with-other-answer = { $path } 옆의 답을 정답으로 쓰지만, gridwave의 답은 { $answer }입니다

no-submissions = { $path } 폴더에 제출이 없습니다
no-source = 폴더에 소스 파일이 없습니다
left-out = 소스 옆에 있지만 채점하지 않는 파일: { $names }
left-out-many = 소스 옆에 있지만 채점하지 않는 파일: { $names } 외 { $more }개
not-reached = 이 제출을 채점하기 전에 중단되었습니다
how-to-go-on = 끝난 결과는 저장해 두었습니다. 같은 명령을 다시 실행하면 이어서 채점합니다
cant-go-on = 끝난 결과를 저장하지 못해, 다시 실행하면 처음부터 채점합니다: { $reason }
went-on = 결과 { $count }개는 중단된 채점에서 가져왔습니다. 소스와 설정은 그때와 같습니다
kept-as-it-was = 새 결과가 완전하지 않아 { $path } 파일은 그대로 두었습니다
page-only = { $path } 파일을 쓸 수 없습니다. 반 전체의 결과는 페이지로만 만들 수 있으니 확장자를 .html로
    지정하세요
is-a-program = { $path } 파일은 소스 코드여서 덮어쓸 수 없습니다. 다른 이름을 지정하세요
same-output = --csv와 --render에 같은 파일을 지정했습니다

judge-problem = 채점할 문제의 이름 또는 백준 번호
judge-source = 소스 파일 (C, C++, Java, Kotlin, Python, JavaScript, Go, Rust) 또는 프로그램의 폴더
judge-command = 또는 표준 입력을 읽는 명령. 현재 폴더에서 실행합니다
judge-input = 이 입력만 실행해 정답과 비교합니다. `-`는 표준 입력
judge-stress = 모두 통과하면 이 시간 동안 랜덤 입력을 더 넣어 봅니다
judge-save = 반례나 틀린 테스트를 이 파일에 저장합니다
judge-render = 실행을 한 줄씩 따라가는 결과 페이지(.html)나 반례 그림(.png, .gif)도 만듭니다
judge-trace = 탐색의 라운드마다 내 프로그램의 배열과 큐도 출력합니다
judge-verbose = 작은 테스트도 하나씩 표시합니다
judge-json = 결과를 JSON으로 출력합니다
option-language = 파일 이름으로 알 수 없을 때 지정하는 프로그래밍 언어
option-cases = 이 폴더의 NAME.in도 실행합니다 (답은 .out 또는 .ans)
option-time-limit = 테스트당 CPU 시간 [기본값: 문제의 제한과 언어별 추가 시간]
option-time-scale = 느린 컴퓨터를 위해 시간 제한에 곱하는 수
option-memory-limit = 테스트당 메모리 [기본값: 문제의 제한과 언어별 추가 메모리]
option-shrink-time = 반례를 줄이는 데 쓸 최대 시간
option-locale = 결과를 표시할 언어 [기본값: 시스템 언어]
grade-problem = 채점할 문제의 이름 또는 백준 번호
grade-paths = 제출이 들어 있는 폴더 또는 소스 파일들
grade-csv = 제출마다 한 줄씩 적은 스프레드시트용 파일도 만듭니다
grade-render = 통계와 모든 제출의 결과를 담은 페이지도 만듭니다
grade-json = 결과와 통계를 JSON으로 출력합니다
examples = 예시
judge-exit = 종료 코드는 맞으면 0, 그 밖의 결과이면 1입니다.
judge-rights = 샌드박스가 아닙니다. 직접 실행해도 괜찮은 코드만 채점하세요.
grade-folder = 폴더에는 학생마다 파일이나 하위 폴더를 하나씩 두면 됩니다.{"\u000A"}서로 느려지지 않도록
    하나씩 차례로 채점하며, 종료 코드는 결과와 상관없이 0입니다.{"\u000A"}Ctrl-C로 멈춘 뒤 같은 명령을
    다시 실행하면 이어서 채점합니다.
grade-rights = 샌드박스가 아닙니다. 컨테이너나 중요한 것이 없는 계정에서 채점하세요.

problem-heading = { $title } ({ $name }, 백준 { $number }번)
problem-input = 입력: { $format }
problem-output = 출력: { $first }.{ $rest } 위 입력의 답은 { $answer }입니다.
problem-then = 그다음{" "}
problem-limits = 제한: 테스트마다 { $time }, { $megabytes } MB.
problem-own-times = 다음 언어는 추가 시간 대신 시간 제한이 따로 정해져 있습니다: { $times }.
