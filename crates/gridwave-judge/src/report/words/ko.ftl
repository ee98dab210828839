testing = { $name } 채점 중
stress-passes = 랜덤 입력 { $count }개 통과
shrinking = 반례를 줄이는 중
diagnosing = 원인을 찾는 중
inspecting = 문제가 있는 줄을 찾는 중

limits = 시간 제한 { $time }, 메모리 제한 { $megabytes } MB
seconds = { $seconds }초
small-tests = 작은 테스트 { $count }개 중 최댓값
stress-passed = 스트레스 테스트에서 랜덤 입력 { $count }개 통과

verdict-AC = 맞았습니다!!
verdict-WA = 틀렸습니다
verdict-TLE = 시간 초과
verdict-MLE = 메모리 초과
verdict-OLE = 출력 초과
verdict-RE = 런타임 에러
verdict-CE = 컴파일 에러
on-all-tests = (테스트 { $count }개 모두 통과)
undecided = 판정 보류
in-this-browser = (이 브라우저에서)
tests-not-run = 여기서 실행할 수 없었던 테스트: { $count }개
on-test = ({ $number }번 테스트, { $name })
on-own-input = (직접 넣은 입력, { $name })

input-minimal = 더 줄일 수 없는 반례
input-partly-shrunk = --shrink-time 안에 줄일 수 있는 만큼 줄인 반례
input-partly-shrunk-in-playground = 시간 안에 줄일 수 있는 만큼 줄인 반례
input-whole = 입력
input-untidy = 형식이 어긋난 입력 (문제의 형식대로 고치면 통과합니다)
input-unsteady = 실행할 때마다 결과가 달라지는 입력
too-large = 너무 커서 표시하지 않습니다
too-large-save = 너무 커서 표시하지 않습니다. `judge --save FILE` 명령으로 저장할 수 있습니다
copy = 복사
copied = 복사했습니다
save = 저장
expected = 정답
your-program = 내 출력
more-lines = 이하 { $count }줄 생략
printed-nothing = 출력 없음
standard-error = 표준 에러
end-of-standard-error = 표준 에러의 끝부분
why = 정답이 { $answer }인 이유
counter-example = 반례

ending-exit = 종료 코드 { $code }번으로 끝남
ending-signal = { $signal } 시그널로 종료됨
ending-crash = { $crash ->
        [BadAccess] 액세스 위반으로 종료됨: 자기 것이 아닌 메모리를 사용함
        [StackOverflow] 스택 오버플로로 종료됨: 호출이 너무 깊거나 지역 배열이 너무 큼
        [DivisionByZero] 0으로 나누어 종료됨
        [BadInstruction] 잘못된 명령어로 종료됨: `return`이 빠졌을 수 있음
        [DamagedHeap] 힙 손상으로 종료됨: 배열의 끝을 넘어 썼을 수 있음
        [Abort] 실행이 중단됨: 잡지 않은 예외가 있거나 지역 배열의 끝을 넘어 썼을 수 있음
        [MissingLibrary] 시작하지 못함: 필요한 DLL이 없거나 버전이 다름
       *[Other] 비정상 종료됨
    }, 코드 { $code }
ending-unchecked = 여기서는 실행할 수 없음
ending-time = { $time } 뒤에도 실행 중
ending-asleep = { $time } 뒤에도 대기 중
ending-memory = 메모리를 { $megabytes } MB 넘게 사용함
ending-output = { $megabytes } MB 넘게 출력함
ending-files = 파일에 { $megabytes } MB 넘게 쓰거나 파일을 { $files }개 넘게 만듦
ending-arrays = 비정상 종료함. 전역 배열의 크기가 { $megabytes } MB여서 대부분의 시스템에서 메모리에 올릴 수
    없음

findings = 살펴볼 줄
findings-though-accepted = 답은 맞았지만, 다른 환경에서는 문제가 될 수 있는 줄
kind-warning = 컴파일러가 경고한 줄
kind-sanitizer = 새니타이저가 오류를 찾은 줄
kind-crash = 런타임 에러가 난 줄
kind-hang = 강제 종료될 때 실행 중이던 줄
kind-run = 프로그램의 실행 과정에서 확인한 사실
seen-on-test = { $what } ({ $name } 테스트)
hang = 이 줄이 들어 있는 반복문이나 재귀가 끝나지 않았습니다.
cause-out-of-bounds = 인덱스나 포인터가 배열의 범위를 벗어났습니다.
cause-stack-overflow = 호출이 너무 깊어져 스택이 넘쳤습니다.
cause-missing-file = 파일을 열지 못했습니다. 입력은 표준 입력으로 주어집니다.
cause-out-of-memory = 메모리가 부족합니다.
cause-integer-overflow = 값이 자료형의 범위를 넘었습니다.
cause-uninitialised = 초기화하지 않은 값을 읽을 수 있습니다.
gloss-missing-return = 값을 반환해야 하는 함수가 return 없이 끝날 수 있습니다.
gloss-assignment = `=`는 대입이고, 비교는 `==`입니다.
gloss-precedence = 연산자가 의도와 다른 순서로 계산될 수 있습니다.
gloss-empty-body = 조건문이나 반복문의 본문이 `;` 하나뿐입니다.
gloss-indentation = 중괄호가 없으면 첫 문장만 본문에 속합니다.
gloss-format = 서식 지정자와 인자가 서로 맞지 않습니다.
gloss-no-effect = 값을 계산만 하고 쓰지 않습니다.
gloss-constant = 이 조건의 결과는 항상 같습니다.
gloss-hidden-global = 같은 이름의 지역 변수를 새로 선언해서 전역 변수에는 값이 들어가지 않습니다.
gloss-identity = `is`는 같은 객체인지를, `==`는 같은 값인지를 묻습니다.
gloss-empty = 비어 있는 큐나 리스트에서 원소를 꺼내려 했습니다.
gloss-zero = 0으로 나눕니다.
gloss-null = 값이 없는(null) 대상을 사용했습니다.
gloss-number = 숫자가 아닌 것을 숫자로 읽었습니다. 입력 형식과 읽는 코드를 비교해 보세요.
gloss-end-of-input = 입력이 끝났는데 더 읽으려 했습니다.
gloss-name = 정의되지 않은 이름입니다. 철자와 정의한 위치를 확인하세요.

sanitizers-missing = 새니타이저를 넣어 빌드할 수 없어서 배열 범위를 벗어나는 접근 같은 오류를
    놓칠 수 있습니다. Linux에서는 libasan과 libubsan을, Windows에서는 MinGW의 GCC를 설치하세요
sanitizers-do-not-start = 새니타이저를 넣어 빌드한 프로그램이 이 환경(`ulimit -v` 등)에서는 실행되지
    않아, 배열 범위를 벗어나는 접근 같은 오류를 놓칠 수 있습니다
stack-capped = 이 시스템은 스택을 { $megabytes } MB까지만 허용합니다. 실제 채점 환경보다 작으므로,
    여기서 터지는 깊은 재귀가 거기서는 통과할 수도 있습니다

right-so-far = 지금까지 낸 답은 모두 맞았습니다
tests-passed = 앞의 테스트 { $count }개를 통과했습니다.
time-needed = 시간을 더 주자 이 테스트도 { $needed } 만에 맞혔습니다.
may-be-milder = 이 테스트는 문제의 제한을 지키지만 일부러 어렵게 만든 것입니다. 실제 채점 데이터는 더
    쉬워서 통과할 수도 있습니다.
test-tries = 틀린 테스트는 { $name }입니다. { $purpose }
test-tried = 위의 입력은 테스트 { $name }에서 줄인 것입니다. 줄이기 전의 테스트는 이렇습니다. { $purpose }
other-inputs = 다른 작은 입력에서는
diagnosis = 진단: { $id }
also = 추가 진단: { $id }
no-diagnosis = 진단 없음
nothing-fits = 알려진 실수 중에는 들어맞는 것이 없습니다.
start-from-findings = 찾아낸 줄부터 살펴보세요.
only-one-input = 이 입력 하나만 실행했습니다.
judge-without-input = --input 없이 채점하면 가장 작은 반례와 실수의 종류를 찾아 줍니다.

input-other = 다른 작은 입력
input-above = 위의 입력
other-input-numbered = 다른 입력 { $number }
on-other-input = 다른 입력에서: { $input }
see-step = 이 단계 보기
see-step-on-other = 다른 입력에서 이 단계 보기
by-rounds = 내 프로그램의 라운드별 실행
how-to-see-steps = 내 프로그램의 실행을 한 줄씩 보려면 `--render report.html` 또는 `--trace` 옵션을 붙이세요.
nothing-to-trace = 틀린 실행이 없어서 보여 줄 단계가 없습니다. --input 옵션으로 입력을 주면 그 실행을
    볼 수 있습니다.
untraced-language = 실행 단계는 C, C++, Java, JavaScript, Python 소스만 보여 줄 수 있습니다.
untraced-several-files = 파일이 여러 개인 프로그램은 실행 단계를 보여 줄 수 없습니다.
untraced-source = 소스에 추적 코드를 넣을 수 없어서 실행 단계를 보여 줄 수 없습니다.
untraced-differs = 추적할 때 프로그램이 다르게 동작해서 실행 단계를 보여 줄 수 없습니다.
untraced-too-large = 입력이 너무 커서 실행 단계를 보여 줄 수 없습니다.

both-answers = 정답: { $expected } / 내 출력: { $got }
compiler-said = 컴파일러 메시지
tests = 테스트
column-verdict = 결과
column-time = 시간
column-memory = 메모리
column-test = 테스트
