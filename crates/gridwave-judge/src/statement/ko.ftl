list = { $others }, { $last }
field = { $name }({ $least }~{ $most })
header = 첫 줄에는 { $count ->
        [1] 정수 하나가 있습니다
       *[other] 다음 정수가 차례로 있습니다
    }: { $fields }.
series = 첫 줄에는 정수 하나가 있습니다: { $series }. 각 지도의 첫 줄에는 다음 정수가 차례로 있습니다: { $fields }.
packed-rows = 이어서 한 줄에 한 행씩, 칸 사이를 띄우지 않고 적습니다. 칸의 뜻은 { $legend }입니다.
spaced-rows = 이어서 한 줄에 한 행씩, 칸 사이를 공백으로 띄워 적습니다. 칸의 뜻은 { $legend }입니다.
layers = 층은 맨 아래부터 차례로, 사이에 빈 줄 없이 적습니다.
token = `{ $first }`({ $meaning })
tokens = `{ $first }`~`{ $last }`({ $meaning })
exactly = 격자마다 정확히 { $things } 있습니다.
at-most = 많아야 { $things } 있습니다.
