rule = 다리는 바다 칸을 이어 두 섬을 잇습니다. 꺾여도 됩니다.
is-built = 가장 짧은 다리는 { $length }칸입니다.
joins = 섬 { $islands }개 가운데 { $from }의 섬과 { $to }의 섬을 잇습니다. 양쪽 땅은 세지 않습니다.

sea = 바다
one-island = 한쪽 섬
other-island = 건너편 섬
island = 다른 섬
bridge = 다리
bridge-tip = 다리의 { $step }번째 칸
landing = 다리의 끝
