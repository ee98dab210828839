## The source

cant-read = can't read { $path }
source-too-large = { $path } is too large to be a source file
language-unknown = can't tell the language of { $path }: its name ends in none of { $extensions
    }{"\u000A"}If it is in one of these languages, name that with --language. Otherwise, give the
    command that runs it after `--`.
language-lacking = { $path } is in { $language }, which gridwave has no support for{"\u000A"}You can
    still judge it, by giving the command that runs it after `--`. For
    example:{"\u000A"}{ $example }{"\u000A"}A command gets the problem's own limits; --time-limit
    and --memory-limit change them.

## Building

tool-missing = { $language } needs `{ $tool }`, which is not on the PATH; install it, or give a
    command after `--`
compilers-missing = { $language } needs `{ $tool }` on the PATH, or Visual Studio with its C++ tools,
    and neither was found; install one, or give a command after `--`
tool-is-a-stub = Python is not installed: `{ $tool }` here only points to the Microsoft Store. Install
    it from there or from python.org, and open a new terminal
tool-broken = `{ $tool }` does not work: { $errors }
compiler-died = The compiler crashed, or took too much memory.
compiler-too-slow = The compiler was still at work after { $time }, and was stopped. On a slow machine,
    --time-scale gives it longer.
arrays-too-large = The global arrays are too large: together they take more than 2 GB.
encoding-guessed = note: the text is not Unicode, and was read as { $encoding }, a guess; save it as
    UTF-8
source-not-copied = can't copy the source

## The system

system-unsupported = `gridwave judge` is unavailable on this system; it needs Linux, macOS or Windows
no-temporary-folder = can't make a temporary folder
input-not-written = can't write a test's input
no-process = can't start a process
keeper-killed = the process that watched the program was killed
cant-run = can't run `{ $command }`
