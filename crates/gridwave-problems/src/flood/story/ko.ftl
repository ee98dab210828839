rule = 1분마다 물이 먼저 한 칸 퍼지고, 그다음에 고슴도치가 한 칸 움직입니다.
is-out = { $time }분 만에 굴에 닿습니다.
last-step = { $cell }의 굴에는 물이 차지 않습니다.
is-trapped = 굴에 닿을 수 없으므로 답은 KAKTUS입니다.
is-cut-off = 물이 모든 길을 막습니다. { $time }분에 { $cell }에서 물에 따라잡힙니다.
is-walled-in = 굴로 가는 길이 모두 바위에 막혀 있습니다.

floor = 마른 땅
floor-tip = 물이 끝까지 닿지 않는 칸
wall = 바위
wall-tip = 바위
fire = 물
fire-tip = 처음부터 물인 칸
burns-tip = { $time }분에 물이 차는 칸
fire-comes = 숫자: 물이 차는 시각(분)
runner = 고슴도치
