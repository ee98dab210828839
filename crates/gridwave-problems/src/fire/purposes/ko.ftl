no-fire = 불이 난 칸이 없어서 사람이 불에 막히는 일이 없습니다.
runner-alone = 건물이 사람이 서 있는 한 칸뿐이고, 격자 밖으로 나가는 걸음도 셉니다.
walled-in = 불은 없지만 사람이 벽에 둘러싸여 있어서 나갈 수 없습니다.
tie-for-the-exit = 하나뿐인 출구에 사람이 들어가려는 바로 그 시각에 불이 붙습니다.
fire-just-behind = 사람이 막 떠나는 칸마다 불이 붙지만, 그래도 빠져나갈 수 있습니다.
fire-walled-off = 불은 사람이 있는 칸과 꼭짓점만 맞닿아 있고, 벽에 막혀 번지지 못합니다.
first-fire-blocks = 불이 난 두 칸 중 입력에서 먼저 나오는 불이 하나뿐인 출구를 막습니다.
last-fire-blocks = 불이 난 두 칸 중 입력에서 나중에 나오는 불이 하나뿐인 출구를 막습니다.
on-the-rim-beside-fire = 사람이 불과 이웃한 가장자리 칸에서 출발해 첫 걸음에 밖으로 나갑니다.
exit-only-at-a-corner =
    가장자리의 하나뿐인 바닥이 사람이 있는 칸과 꼭짓점만 맞닿아 있어서 나갈 수 없습니다.
fire-well-behind = 나가는 길에 결국 모두 불이 붙지만, 사람이 지나간 뒤의 일입니다.
near-exit-burns = 가장 가까운 출구에 불이 먼저 붙어서 더 먼 출구로 나가야 합니다.
fire-well-ahead = 하나뿐인 출구에 처음부터 불이 나 있어서 나갈 수 없습니다.
one-wide-fire = 불이 좁은 통로로 번져 와서, 하나뿐인 탈출로를 사람보다 1분 먼저 막습니다.
fire-shut-in-a-room = 불이 사방의 벽에 갇혀 있어서 나가는 길에는 끝내 불이 붙지 않습니다.
fire-behind-the-wall-above = 불과 나가는 길 사이에 벽이 한 겹뿐이지만, 불은 벽을 넘지 못합니다.
fire-behind-the-wall-below = 불과 나가는 길 사이에 벽이 한 겹뿐이지만, 불은 벽을 넘지 못합니다.
