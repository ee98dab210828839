rule = 1초마다 불이 먼저 한 칸 번지고, 그다음에 사람이 한 칸 움직입니다.
is-out = { $time }초 만에 탈출합니다.
last-step = { $cell }에서 격자 밖으로 나가는 마지막 걸음에도 1초가 걸립니다.
is-trapped = 탈출할 수 없으므로 답은 IMPOSSIBLE입니다.
is-cut-off = 불이 모든 길을 막습니다. { $time }초에 { $cell }에서 불에 따라잡힙니다.
is-walled-in = 벽에 갇혀 있습니다.

floor = 바닥
floor-tip = 불이 끝까지 닿지 않는 칸
wall = 벽
wall-tip = 벽
fire = 불
fire-tip = 처음부터 불이 난 칸
burns-tip = { $time }초에 불이 붙는 칸
fire-comes = 숫자: 불이 붙는 시각(초)
runner = 사람
