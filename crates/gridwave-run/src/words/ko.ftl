## The source

cant-read = { $path } 파일을 읽을 수 없습니다
source-too-large = { $path } 파일은 소스 코드라기에는 너무 큽니다
language-unknown = { $path } 파일의 언어를 알 수 없습니다. 알아보는 확장자는 { $extensions
    }입니다.{"\u000A"}이 가운데 한 언어로 작성했다면 --language 옵션으로 알려 주세요. 다른 언어라면
    프로그램을 실행하는 명령을 `--` 뒤에 적어 주세요.
language-lacking = { $path } 파일은 { $language } 프로그램인데, 이 언어는 gridwave가 직접 지원하지
    않습니다.{"\u000A"}그래도 프로그램을 실행하는 명령을 `--` 뒤에 적으면 채점할 수 있습니다. 예를
    들면 다음과 같습니다.{"\u000A"}{ $example }{"\u000A"}이때는 추가 시간과 메모리 없이 문제의 제한이
    그대로 적용됩니다. 제한은 --time-limit, --memory-limit 옵션으로 바꿀 수 있습니다.

## Building

tool-missing = { $language } 코드를 채점하려면 `{ $tool }` 명령이 필요한데 PATH에 없습니다. 설치하거나,
    실행할 명령을 `--` 뒤에 적어 주세요
compilers-missing = { $language } 코드를 채점하려면 PATH에 `{ $tool }` 명령이 있거나 Visual Studio의 C++
    도구가 설치되어 있어야 하는데 둘 다 없습니다. 하나를 설치하거나, 실행할 명령을 `--` 뒤에 적어 주세요
tool-is-a-stub = Python이 설치되어 있지 않습니다. 이 컴퓨터의 `{ $tool }` 명령은 Microsoft Store로 안내만
    합니다. Store나 python.org에서 Python을 설치한 뒤 터미널을 새로 열어 주세요
tool-broken = `{ $tool }` 명령이 제대로 동작하지 않습니다: { $errors }
compiler-died = 컴파일러가 비정상 종료했거나, 메모리를 너무 많이 썼습니다.
compiler-too-slow = 컴파일이 { $time } 뒤에도 끝나지 않아 중단했습니다. 느린 컴퓨터라면 --time-scale 옵션으로
    시간을 늘릴 수 있습니다.
arrays-too-large = 전역 배열이 너무 큽니다. 모두 합치면 2 GB가 넘습니다.
encoding-guessed = 참고: 유니코드 파일이 아니어서 { $encoding } 인코딩으로 짐작하고 읽었습니다. UTF-8로
    저장해 주세요
source-not-copied = 소스 코드를 복사할 수 없습니다

## The system

system-unsupported = 이 시스템에서는 `gridwave judge` 명령을 쓸 수 없습니다. Linux, macOS, Windows 중 하나가
    필요합니다
no-temporary-folder = 임시 폴더를 만들 수 없습니다
input-not-written = 테스트 입력을 파일에 쓸 수 없습니다
no-process = 프로세스를 시작할 수 없습니다
keeper-killed = 프로그램을 감시하던 프로세스가 강제로 종료되었습니다
cant-run = `{ $command }` 명령을 실행할 수 없습니다
