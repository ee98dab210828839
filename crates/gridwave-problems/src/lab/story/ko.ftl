rule = 빈칸에 벽을 세 개 세웁니다. 그다음 바이러스가 갈 수 있는 곳까지 퍼집니다.
stay-safe = 많아야 { $safe }칸을 지킬 수 있습니다.
walls-are-at = 새 벽의 자리는 { $walls }입니다. 새 벽은 세지 않습니다.

empty = 빈칸
wall = 벽
new-wall = 새 벽
virus = 바이러스
virus-tip = 처음부터 있던 바이러스
infected = 감염된 칸
infected-tip = { $step }단계에 감염되는 칸
infected-at = 감염된 단계
safe = 안전한 칸
safe-tip = 바이러스가 끝까지 닿지 않는 칸
