place = { $line }번째 줄 { $column }번째 글자
or = 또는
both = { $one }. { $more }
space = 공백
unprintable = 보이지 않는 { $code }
legend = `{ $first }`{ $count ->
        [1] {""}
       *[other] ~`{ $last }`
    }({ $meaning })
format = { $kind ->
        [series] 맨 위에 { $series } 값을 적고, 격자마다
       *[single] { $noun } 입력의
    } 첫 줄에는 정수 { $numbers }개를 적습니다({ $fields })

## Warnings

text-below = 격자 아래의 글은 { $line }번째 줄부터 무시했습니다
guessed-encoding = 유니코드가 아니어서 { $name } 인코딩으로 짐작해 읽었습니다. UTF-8로 저장하세요

## The text as a whole

io = 입력을 읽을 수 없습니다: { $reason }
empty = 입력이 비어 있습니다
    .help = { format }
binary = 입력이 텍스트가 아닙니다: 값이 0인 바이트가 들어 있습니다
    .help = 압축 파일이면 압축을 풀고, 아니면 UTF-8 텍스트나 CSV로 저장하세요
out-of-memory = 메모리가 부족합니다: 격자를 읽으려면 { $megabytes } MB가 더 필요합니다
    .help = 첫 줄의 크기를 확인하거나, 메모리를 더 쓸 수 있게 하세요
long-text = 대회 형식이 아닌 부분이 너무 깁니다: { $megabytes } MiB, { $most }줄까지 읽습니다
    .help = 이렇게 큰 격자는 대회 형식대로 적으세요. 크기를 적은 줄 다음에 한 줄에 한 행씩 적고,
        제목과 BOM과 빈 줄은 넣지 않습니다
wrong-problem = { $noun } 입력이 아니라 { $nouns } 입력입니다
    .label = { $cause }
    .help = { $commands } 명령을 쓰세요
or-use = { $nouns } 입력이라면 { $commands } 명령을 쓰세요

## The header

no-grid = 크기를 적은 줄도, { $noun } 격자도 찾지 못했습니다
    .label = 크기가 있어야 할 자리입니다
    .help = { format }
missing-header = 크기를 적은 줄이 없습니다
    .label = 이 줄은 격자의 행으로 보입니다
    .help = { format }
text-with-no-header = 크기를 적지 않은 { $noun } 입력에는 격자의 행만 있어야 합니다
    .label = 격자의 행이 아닙니다
    .help = 이 줄을 지우거나 크기를 적으세요. { format }
number-count = 크기를 적은 줄에 수가 { $needed }개 있어야 하는데 { $found }개 있습니다
    .help = { format }
mistyped-header = 크기를 적은 줄에 수가 아닌 것이 있습니다
    .label = 오타인가요?
    .help = { format }
bad-number = { $name } 값이 { $how ->
        [negative] 음수입니다
        [fraction] 정수가 아닙니다
       *[zero] 0입니다
    }
    .label = 1 이상의 정수여야 합니다
    .help = { format }
vast-number = { $name } 값이 너무 큽니다
    .label = 한도를 넘습니다
    .help = { format }
large-grid = { $size } 격자는 너무 큽니다: 모두 { $most }칸, 한 변에 { $side }칸까지 읽습니다
    .label = 너무 큽니다
    .help = 첫 줄의 크기를 확인하세요
swapped = 크기의 순서가 바뀐 것 같습니다: 격자는 { $cols }칸짜리 행 { $rows }개입니다
    .label = { $before } 자리입니다
    .help = { $before }, { $after } 순서입니다. 이렇게 적으세요: `{ $write }`
other-width = 모든 행이 { $cols }칸입니다. 크기를 `{ $write }`처럼 적어야 하지 않나요?
other-layers = 행이 { $found }묶음으로 나뉘어 있는데, 첫 줄에 적힌 층과 다릅니다
    .label = { $rows }행짜리 { $layers }층이라고 적혀 있습니다
    .help = 크기를 고치거나, 빈 줄을 모든 층 사이에만 넣으세요

## The rows

stray = { $noun } 격자에 쓸 수 없는 글자입니다: { $what }
    .label = 칸이 아닙니다
    .help = 쓸 수 있는 칸은 { $legend }입니다
written-line-end = 줄바꿈이 `\n`이라는 글자로 적혀 있습니다
    .label = 줄바꿈이 아니라 역슬래시와 글자입니다
    .help = 실제로 줄을 바꾸세요. 셸에서는 `echo` 대신 `printf`를 쓰면 됩니다
note-beside = 행 뒤에 다른 글이 있습니다
    .label = 행은 이 앞에서 끝나야 합니다
    .help = 그 글을 지우거나 격자 아래로 옮기세요
empty-cell = 이 행에 값이 없는 칸이 있습니다
    .label = 이 앞에 한 칸이 빠졌습니다
    .help = 모든 칸을 채우세요: { $legend }
decimal-comma = 이 행에는 쉼표와 다른 구분자가 섞여 있어, 쉼표가 소수점처럼 보입니다
    .label = 소수 부분인가요?
    .help = `2,0` 대신 `2`처럼 정수로 적고, 구분자는 한 가지만 쓰세요
out-of-line = 값이 없는 칸이 있는 것처럼, 이 행의 위치가 첫 행과 어긋납니다
    .label = 위치가 어긋납니다
    .help = 모든 칸을 채우고 행을 나란히 맞추세요: { $legend }
row-width = { $row }번째 행은 { $found }칸인데, { $norm ->
        [first] 첫 행은 { $cols }칸입니다
       *[header] 크기에는 { $cols }칸이라고 적혀 있습니다
    }
short-row = { row-width }
    .label = { $count }칸이 모자랍니다
    .help = 그 행을 끝까지 다시 복사하거나, 열의 수를 고치세요
long-row = { row-width }
    .label = { $count }칸이 남습니다
    .help = 남는 칸을 지우거나, 열의 수를 고치세요
cells-on-a-line = 이 줄은 { $found }칸인데, 격자에는 { $needed }칸이 필요합니다
    .help = 한 줄에 한 행씩 적으면 어느 행이 틀렸는지 알 수 있습니다
missing-rows = 격자가 { $read }행에서 끝나는데, 크기에는 { $layers ->
        [1] { $rows }행
       *[other] { $rows }행짜리 { $layers }층
    }이라고 적혀 있습니다
    .help = 뒤에 행이 더 있으면 이 줄을 지우거나 다시 입력하세요. 없으면 { input-ends.help }
input-ends = { missing-rows }
    .help = 격자를 끝까지 다시 복사하거나, 행의 수를 고치세요
extra-row = 행이 더 있습니다: 크기에는 { $rows }행이라고 적혀 있습니다
    .label = 격자의 일부일 수 있습니다
    .help = 이 줄을 지우거나, 행의 수를 고치세요
further-grid = 입력 뒤에 격자가 더 있습니다
    .label = 여기서 시작합니다
    .help = { $kind ->
            [series] 이 격자를 지우거나, { $series } 값을 고치세요
           *[single] 입력은 한 번에 하나만 넣으세요
        }

## A series of grids

missing-count = { $series } 값을 맨 위에 따로 한 줄로 적어야 합니다
    .label = 이 줄 위에 있어야 합니다
    .help = { format }
not-a-header = 크기를 적은 줄이 아닙니다
    .label = { $grid }번째 격자가 시작할 자리입니다
    .help = { format }
missing-grids = 격자 { $count }개 가운데 { $read }개만 있고 입력이 끝납니다
    .label = 여기에 적힌 수입니다
    .help = 입력을 끝까지 다시 복사하거나, { $series } 값을 고치세요
large-series = 입력이 너무 큽니다: { $series } { $grids }개, 모두 { $cells }칸까지 읽습니다
    .label = 너무 많습니다
    .help = 여러 입력으로 나누어 넣으세요

## The problem's own rules

wrong-count = { $kind ->
        [series] 격자마다
       *[single] { $noun } 격자에는
    } { $thing } 칸이 정확히 { $most }개 있어야 하는데, { $count ->
        [0] 하나도 없습니다
       *[other] { $count }개 있습니다: { $places }
    }
    .label = { $how ->
            [more] 여기부터 남습니다
            *[fewer] 이 뒤로는 `{ $token }` 칸이 없습니다
        }
    .help = { $thing } 칸에만 `{ $token }` 표시를 하세요
too-few-sites = 액체 { $doses }개에는 자리가 하나씩 필요한데, 정원에는 자리가 { $sites }개뿐입니다
    .label = 초록 { $green }개, 빨강 { $red }개
    .help = `2`로 자리를 더 표시하거나, 액체의 수를 줄이세요
broken-guarantee = 입력이 문제의 조건을 어깁니다: { $rule }
    .label = 여기서 어깁니다
    .help = 규칙은 `gridwave problems { $name }` 명령으로 볼 수 있습니다

## Strict reading

outside-limits = { $name } 값이 { $number }인데, 대회에서는 { $least }~{ $most }만 허용합니다
    .label = 범위를 벗어납니다
    .help = 대회의 범위는 `--strict`일 때만 적용됩니다
too-many-for-contest = 대회에서는 { $thing } 칸을 { $most }개까지만 허용합니다
    .label = 여기부터 남습니다
    .help = 그 칸들의 위치: { $places }
forbidden = 대회 형식에서는 여기에 이 글자를 쓸 수 없습니다: { $what }
    .help = 크기와 행만 ASCII 대문자와 숫자로 적고, 공백은 수 사이에 하나씩만 넣으세요
forbidden-return = 대회 형식에서는 캐리지 리턴(CR)을 쓸 수 없습니다
    .help = 줄바꿈을 유닉스 방식(LF)으로 저장하세요
forbidden-end = 대회 형식에서는 마지막 줄도 줄바꿈으로 끝나야 합니다
    .help = 파일 끝에 줄바꿈을 넣으세요
forbidden-mark = 대회 형식에서는 BOM을 쓸 수 없습니다
    .help = ASCII나, BOM 없는 UTF-8로 저장하세요
forbidden-line = 대회 형식에서는 여기서 줄을 바꿀 수 없습니다
    .help = 빈 줄을 지우고, 크기와 각 행을 한 줄씩 적으세요
