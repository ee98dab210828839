flowers = 꽃 { $count }송이
best-gives = 가장 좋은 배치의 결과는 { $flowers }입니다.
best-found-gives = 찾은 것 중 가장 좋은 배치의 결과는 { $flowers }입니다.
rule = 초록색과 빨간색 배양액은 1초에 한 칸씩 퍼집니다. 둘이 같은 시간에 도착한 칸에는 꽃이 피고,
    거기서는 더 퍼지지 않습니다.
poured-on = 뿌릴 수 있는 땅 { $sites }곳 중 초록색은 { $green }에, 빨간색은 { $red }에 뿌립니다.
sites = { $count }곳
cut-short = 탐색을 도중에 멈췄으므로 꽃이 더 많이 피는 배치가 있을 수 있습니다.
one-shard = 샤드 하나만 탐색했으므로 꽃이 더 많이 피는 배치가 있을 수 있습니다.
some-flowers-marked = 꽃은 { $stride }송이마다 하나만 표시
sites-not-marked = 뿌리지 않은 땅은 너무 많아 표시하지 않음

dry-soil = 빈 땅
dry-soil-tip = 배양액이 닿지 않는 땅
lake = 호수
lake-tip = 호수: 배양액이 들어가지 못함
green = 초록
green-tip = { $tick }초에 초록색 도착
green-from = 초록색이 도착한 시간
red = 빨강
red-tip = { $tick }초에 빨간색 도착
red-from = 빨간색이 도착한 시간
flower = 꽃
flower-tip = { $tick }초에 피는 꽃
unused-site = 뿌리지 않은 땅
green-dose = 초록색 배양액
red-dose = 빨간색 배양액

invitation = 다르게 배치해 보세요. 뿌리지 않은 땅을 누르면 가장 가까운 배양액이 옮겨 오고, 배양액을 먼저
    누르면 원하는 땅으로 옮길 수 있습니다.
yours-gives = 내 배치의 결과는 { $flowers }입니다.
your-placement = 내 배치
the-best = 최선의 배치
the-best-found = 찾은 것 중 최선
