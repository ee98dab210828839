rule = 해마다 얼음은 이웃한 물의 수만큼 낮아집니다.
splits = { $years }년이 지나면 빙산이 갈라집니다.
has-pieces = 그때 변을 맞대지 않은 { $pieces }개의 덩어리가 됩니다.
never-splits = 빙산이 갈라지지 않으므로 답은 0입니다.
is-gone = { $years }년째에 다 녹을 때까지 한 덩어리입니다.
some-marked = 처음 { $most }개의 덩어리만 표시

water = 물
melted = 녹은 곳
melted-tip = { $year }년째에 다 녹는 얼음
height = 높이 { $height }
ice-tip = 마지막 높이가 { $height }인 얼음
piece = 덩어리
