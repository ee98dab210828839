swans-side-by-side = 호수에 서로 이웃한 두 백조만 있어서 하루도 기다리지 않아도 됩니다.
one-cell-of-ice = 두 백조 사이에 얼음이 한 칸 있고, 물은 백조가 있는 칸뿐입니다.
no-water-but-the-swans =
    물은 백조가 있는 두 칸뿐이고, 이 두 칸이 사이의 얼음 두 칸을 하나씩 녹입니다.
corners-touch = 두 백조가 꼭짓점만 맞닿아 있어서 얼음이 녹기를 기다려야 합니다.
other-corners-touch = 두 백조가 꼭짓점만 맞닿아 있어서 얼음이 녹기를 기다려야 합니다.
two-days-of-ice = 두 백조 사이의 얼음 네 칸이 양쪽에서 하루에 한 칸씩 녹습니다.
pond-between = 두 백조 사이의 얼음 속에 백조가 없는 물이 한 칸 있고, 이 물도 얼음을 녹입니다.
open-water = 두 백조가 처음부터 물 한 칸으로 이어져 있고, 헤엄치는 데에는 시간이 들지 않습니다.
two-ponds-one-cell-apart = 두 백조가 있는 물 사이에 얼음이 한 칸 있고, 첫날에 녹습니다.
two-ponds-two-cells-apart = 두 백조가 있는 물 사이에 얼음이 두 칸 있고, 둘 다 첫날에 녹습니다.
two-ponds-three-cells-apart =
    두 백조가 있는 물 사이에 얼음이 세 칸 있고, 가운데 칸은 둘째 날에야 녹습니다.
two-ponds-four-cells-apart =
    두 백조가 있는 물 사이에 얼음이 네 칸 있고, 가운데 두 칸은 둘째 날에 함께 녹습니다.
first-swan-on-the-shore =
    첫째 백조의 이웃은 얼음뿐이지만, 백조가 있는 칸도 물이어서 그 얼음이 녹습니다.
second-swan-on-the-shore =
    둘째 백조의 이웃은 얼음뿐이지만, 백조가 있는 칸도 물이어서 그 얼음이 녹습니다.
water-behind-the-swans =
    다른 물은 백조들의 뒤쪽에 있어서, 사이의 얼음은 백조가 있는 칸에서만 녹기 시작합니다.
ice-behind-the-swans = 두 백조가 처음부터 물로 이어져 있어서 뒤쪽의 얼음은 상관없습니다.
side-by-side-in-ice =
    나머지는 모두 얼음이지만 두 백조가 서로 이웃해 있어서 하루도 기다리지 않아도 됩니다.
pond-between-two-ponds =
    두 백조가 있는 물 사이에 백조가 없는 물이 있어서 첫날에 얼음이 모두 녹습니다.
two-ponds-between =
    두 백조 사이의 얼음 세 군데가 동시에 녹으므로, 가장 두꺼운 곳이 녹는 날에 만납니다.
wide-ponds-far-apart =
    두 백조가 있는 물 사이에 얼음이 여섯 칸 있고, 시간은 얼음이 녹는 데에만 들고 헤엄치는 데에는
    들지 않습니다.
no-ice = 호수에 얼음이 전혀 없어서 하루도 기다리지 않아도 됩니다.
ponds-touch-at-a-corner = 두 백조가 있는 물이 꼭짓점만 맞닿아 있어서 처음에는 이어져 있지 않습니다.
ponds-touch-at-the-other-corner =
    두 백조가 있는 물이 꼭짓점만 맞닿아 있어서 처음에는 이어져 있지 않습니다.
way-round-below = 두 백조 사이에 얼음이 있지만, 처음부터 물을 따라 돌아갈 수 있습니다.
way-round-above = 두 백조 사이에 얼음이 있지만, 처음부터 물을 따라 돌아갈 수 있습니다.
thin-ice-round-the-back =
    두 백조 사이의 곧은 길은 얼음이 두꺼워서, 멀리 돌아가는 길이 먼저 열립니다.
thin-ice-round-the-front =
    두 백조 사이의 곧은 길은 얼음이 두꺼워서, 멀리 돌아가는 길이 먼저 열립니다.
pond-off-the-way = 두 백조 사이의 곧은 길 옆에 물이 한 칸 있어서 그 길이 하루 일찍 열립니다.
solid-strip = 두 백조가 좁고 긴 호수의 마주 보는 구석에 있고, 나머지 칸은 모두 얼음입니다.
solid-square =
    두 백조가 얼어붙은 정사각형 호수의 마주 보는 구석에 있고, 가운데 칸은 둘째 날에 녹습니다.
knights-move = 두 백조가 여섯 칸짜리 호수의 마주 보는 구석에 있고, 첫날에 얼음이 모두 녹습니다.
first-water-is-the-second-swans =
    둘째 백조만 물과 이웃해 있지만, 얼음은 두 백조가 있는 칸 모두에서 녹기 시작합니다.
wall-across = 한 칸 두께의 얼음이 호수를 둘로 가르고, 양쪽에 백조가 한 마리씩 있습니다.
