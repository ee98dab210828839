rule = 한 시간마다 공기에 닿은 치즈가 모두 녹습니다.
is-gone = { $hours }시간이 지나면 치즈가 다 녹고, 마지막 한 시간에 { $last }칸이 녹습니다.
holes-wait = 구멍에는 둘레의 치즈가 뚫릴 때까지 공기가 없습니다.

cheese = 치즈
air = 공기
hole = 막힌 구멍
opened = 뚫린 구멍
opens-tip = { $hour }시간째에 뚫리는 구멍
melts-tip = { $hour }시간째에 녹는 치즈
melted-in = 녹은 시각
just-melted = 방금 녹음
last = 마지막에 녹은 치즈
