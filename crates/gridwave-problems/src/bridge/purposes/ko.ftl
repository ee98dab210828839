straight-across = 두 섬 사이에 바다가 한 칸 있고, 그 한 칸이 곧 다리입니다.
corners-touch = 땅 두 칸이 꼭짓점만 맞닿아 있으므로 서로 다른 섬이고, 다리가 필요합니다.
other-corners-touch = 땅 두 칸이 꼭짓점만 맞닿아 있으므로 서로 다른 섬이고, 다리가 필요합니다.
far-corners = 두 섬이 마주 보는 구석에 있어서 같은 행에도 같은 열에도 있지 않습니다.
even-length = 긴 섬 두 개가 바다 두 칸을 사이에 두고 마주 보고 있어서 다리의 칸 수가 짝수입니다.
first-touch-is-not-the-best =
    세 섬 가운데 한 쌍은 3칸짜리 다리가 필요하고, 다른 한 쌍은 2칸짜리로 충분합니다.
first-island-is-far = 세 섬 가운데 왼쪽 위 구석의 섬에는 가장 짧은 다리가 닿지 않습니다.
last-island-is-far = 세 섬 가운데 오른쪽 아래 구석의 섬에는 가장 짧은 다리가 닿지 않습니다.
later-pair-is-nearer = 네 섬 가운데 가장 가까운 한 쌍은 다른 두 쌍보다 딱 한 칸 더 가깝습니다.
narrow-strait-comes-last =
    네 섬 가운데 왼쪽 위의 섬에서는 다리가 2칸 필요하지만, 다른 두 섬 사이는 1칸이면 됩니다.
bay-of-one-island = 같은 섬의 두 갈래 사이에 바다가 한 칸 있지만, 다리는 다른 섬에 닿아야 합니다.
straight-beats-a-bend =
    작은 섬이 다른 섬의 길게 꺾인 해안을 마주 보고 있고, 가장 가까운 곳은 한 군데뿐입니다.
island-in-a-lagoon = 한 섬이 다른 섬을 고리처럼 둘러싸고 있고, 바다는 두 섬 사이에만 있습니다.
