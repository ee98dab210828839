answers = 지도마다의 답: { $answers }.
in-the-last = 마지막 지도: { $answer } { $detail }
map = 지도 { $number }
some-maps = 지도 { $all }개 중 뒤쪽만 그림
den = 굴
den-tip = 물이 차지 않는 굴
outside = 지도 바깥
