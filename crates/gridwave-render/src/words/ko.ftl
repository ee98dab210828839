moment = { $unit ->
        [year] { $time }년째
        [day] { $time }일째
        [hour] { $time }시간
        [minute] { $time }분
        [second] { $time }초
        [tick] { $time }초
        [step] { $time }단계
       *[other] { $unit } { $time }
    }
moment-of = { $moment } / { $last }
frames-shown = { $unit ->
        [year] { $all }년 중 { $shown }년만 표시
        [day] { $all }일 중 { $shown }일만 표시
        [hour] { $all }개 장면 중 { $shown }개만 표시
        [minute] { $all }개 장면 중 { $shown }개만 표시
        [second] { $all }개 장면 중 { $shown }개만 표시
        [tick] { $all }개 장면 중 { $shown }개만 표시
        [step] { $all }단계 중 { $shown }단계만 표시
       *[other] { $unit } { $all }개 중 { $shown }개만 표시
    }

route = 경로
trail = { $who }의 발자취
has-left = { $who } 탈출
size = { $rows } x { $cols }칸
layered-size = { $rows } x { $cols }칸, 격자 { $layers }개
several-sizes = 크기가 다른 격자 { $layers }개
layers-shown = 격자 { $all }개 중 { $shown }개만 표시
scaled-characters = 축소: 글자 하나가 { $rows } x { $cols }칸
scaled-dots = 축소: 점 하나가 { $rows } x { $cols }칸
moved-apart = 한 글자에 겹치는 표시는 옆으로 옮김
stretched = 잘 보이도록 늘림
positions = 위치는 [행, 열]
numbered-names = 글꼴에 없는 이름은 0부터 센 번호로 표시

needs-script = 그림을 보려면 JavaScript를 켜야 합니다.
own-placement = 직접 배치하기
restore = 최선의 배치로 되돌리기
controls = 조작
step-back = 이전
step-forward = 다음
play = 재생
pause = 멈춤
play-or-pause = 재생 또는 멈춤
time = 시간
zoom-out = 축소
zoom-in = 확대
fit = 맞춤
show-whole = 격자 전체 보기
legend = 범례
pointer-help = 칸을 가리키면 설명이 나오고, 끌면 이동하며, Ctrl+스크롤하거나 두 손가락을 벌리면 확대됩니다
keys-play = 재생
keys-step = 시간 이동
keys-zoom = 확대와 축소
keys-pan = + 방향키 화면 이동
latest-listed = 전체 { $all }개 중 마지막 { $shown }개입니다. 나머지는 격자를 가리키면 볼 수 있습니다.
so-far = { $total } 중 { $part }
in-all-layers = 모든 층을 합쳐 { $score }
is-here = { $who }: { $when }에 도착
is-here-and-leaves = { $who }: { $when }에 도착, { $then }에 탈출

help = 도움말
