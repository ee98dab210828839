title = 내 프로그램 한 줄씩 따라가기
needs-script-to-step = 프로그램을 따라가려면 JavaScript가 필요합니다.
run-ended = 모두 { $steps }단계를 실행하고 { $line }번 줄에서 끝납니다.
run-crashed = { $steps }단계, { $line }번 줄에서 런타임 에러가 납니다.
run-cut = { $steps }단계까지만 기록했습니다. 프로그램은 그때까지 끝나지 않았습니다.
steps-left-out = 긴 반복문에서 { $count }단계를 생략했습니다.
go-to-end = 마지막 단계로

step-controls = 단계 이동
round-back = 이전 라운드
line-back = 이전 줄
line-forward = 다음 줄
round-forward = 다음 라운드
run-play = 재생
run-pause = 멈춤
scrubber = 단계
step-of = { $step }/{ $last }단계
round-of = { $round }/{ $last }라운드
click-help = 칸을 누르면 그 칸을 마지막으로 바꾼 줄로, 줄을 누르면 그 줄이 다음에 실행되는 때로
    갑니다. 줄 끝의 숫자는 그 줄의 문장들이 실행된 단계 수, 줄 옆의 막대는 발견된 사실이 있는 줄입니다. 네모 테두리는
    그 줄에 나오는 칸, 동그라미는 큐에서 마지막으로 꺼낸 칸이고, 칸 모서리의 글자는 입력에 적힌 값입니다.
keys-line = 한 줄씩
keys-round = + 방향키 한 라운드씩
keys-run = 재생

source = 소스 코드
line = { $line }번 줄
visit-of = { $last }번 중 { $visit }번째
is-true = 참
is-false = 거짓
cells-written = { $count }칸에 값을 씁니다
put-in = 넣음 { $entries }
taken-out = 꺼냄 { $entries }
given-at-the-start = 전역 변수는 프로그램이 시작할 때의 값입니다. 칸을 눌러 여기로 왔다면 그 칸은 그 뒤로 바뀌지 않은 것입니다.
skipped-here = 이 뒤의 { $count }단계는 생략했습니다. 그동안 바뀐 값도 여기에 함께 표시합니다.

variables = 변수
globals = 전역 변수
printed = 출력
layer = { $layer }층
settled = 이후 변화 없음
queue-empty = 비어 있음
queue-length = 길이 { $count }
never-filled = 항상 비어 있음
next-change = 다음에 바뀌는 단계로
last-taken = 마지막에 꺼냄

rounds-legend = 배열과 변수는 바뀐 것만 보여 주며, 바뀐 칸 뒤에는 < 표시를 합니다.
whole-run = { $last }단계를 모두 실행한 뒤
before-rounds = 첫 라운드 전 ({ $first }~{ $last }단계)
after-round = { $round }라운드 뒤 ({ $first }~{ $last }단계)
rounds-left-out = ... { $count }개 라운드 생략 ...
no-table-changed = 바뀐 배열이 없습니다.
