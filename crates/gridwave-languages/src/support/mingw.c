/* Linked into MinGW's second build, as C or as C++. MinGW has GCC's checks, but not the library that
   reports them. This stands in for it: at a failed check, a crash or Ctrl-C, it writes the reason
   and the calls that led there, and ends the program. addr2line then turns those into lines. */
#ifndef _WIN32_WINNT
#define _WIN32_WINNT 0x0501
#endif
#define WIN32_LEAN_AND_MEAN
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <windows.h>

#ifdef __cplusplus
extern "C" {
#endif

enum { MOST_CALLS = 60 };
static const DWORD FAILED_CHECK = 0xE0475701;

static HANDLE first_thread;
static char reason[400];

/* It takes no lock and no memory, since the program may have been stopped holding them. */
static void say(const char *text) {
    DWORD written;
    WriteFile(GetStdHandle(STD_ERROR_HANDLE), text, (DWORD)strlen(text), &written, NULL);
}

/* As an offset into the program's code, which is the same wherever that was loaded. */
static void say_place(ULONG_PTR address) {
    char *image = (char *)GetModuleHandleA(NULL), line[] = "0x00000000\n";
    IMAGE_NT_HEADERS *headers = (IMAGE_NT_HEADERS *)(image + ((IMAGE_DOS_HEADER *)image)->e_lfanew);
    IMAGE_SECTION_HEADER *code = IMAGE_FIRST_SECTION(headers);
    ULONG_PTR offset = address - (ULONG_PTR)image - code->VirtualAddress;
    if (offset >= code->Misc.VirtualSize) return;
    for (int at = 9; at > 1; at--, offset /= 16) line[at] = "0123456789abcdef"[offset % 16];
    say(line);
}

/* A return address is already past its call, and may be on the next line; hence the `- 1`. */
static void say_calls(CONTEXT *at) {
#if defined(__x86_64__)
    for (int depth = 0; depth < MOST_CALLS && at->Rip; depth++) {
        DWORD64 image, frame;
        void *handler_data;
        PRUNTIME_FUNCTION function = RtlLookupFunctionEntry(at->Rip, &image, NULL);
        say_place(at->Rip - (depth > 0));
        if (function) {
            RtlVirtualUnwind(0, image, at->Rip, function, at, &handler_data, &frame, NULL);
        } else {
            at->Rip = *(DWORD64 *)at->Rsp;
            at->Rsp += 8;
        }
    }
#else
    MEMORY_BASIC_INFORMATION stack;
    DWORD *frame = (DWORD *)at->Ebp;
    say_place(at->Eip);
    for (int depth = 1; depth < MOST_CALLS; depth++, frame = (DWORD *)frame[0]) {
        if (!VirtualQuery(frame, &stack, sizeof stack) || stack.Protect != PAGE_READWRITE) break;
        say_place(frame[1] - 1);
    }
#endif
}

static void stop(const char *why, CONTEXT *at) {
    static LONG is_stopping;
    if (!InterlockedExchange(&is_stopping, 1)) {
        say("\nstopped by gridwave: ");
        say(why);
        say("\n");
        say_calls(at);
    }
    TerminateProcess(GetCurrentProcess(), 1);
}

static LONG WINAPI on_exception(EXCEPTION_POINTERS *exception) {
    DWORD code = exception->ExceptionRecord->ExceptionCode;
    const char *why = code == FAILED_CHECK                    ? reason
                      : code == EXCEPTION_ACCESS_VIOLATION    ? "access violation"
                      : code == EXCEPTION_STACK_OVERFLOW      ? "stack-overflow"
                      : code == EXCEPTION_INT_DIVIDE_BY_ZERO  ? "division by zero"
                      : code == EXCEPTION_ILLEGAL_INSTRUCTION ? "illegal instruction"
                                                              : NULL;
    if (why) stop(why, exception->ContextRecord);
    return EXCEPTION_CONTINUE_SEARCH;
}

static BOOL WINAPI on_key(DWORD key) {
    static CONTEXT at;
    at.ContextFlags = CONTEXT_FULL;
    SuspendThread(first_thread);
    if (GetThreadContext(first_thread, &at)) stop("interrupt", &at);
    return FALSE;
}

#define FAIL(...) \
    (_snprintf(reason, sizeof reason - 1, __VA_ARGS__), RaiseException(FAILED_CHECK, 0, 0, NULL))

static void on_abort(int number) { FAIL("abort"); }

__attribute__((constructor(101))) static void start(void) {
    first_thread = OpenThread(THREAD_ALL_ACCESS, FALSE, GetCurrentThreadId());
    AddVectoredExceptionHandler(1, on_exception);
    SetConsoleCtrlHandler(on_key, TRUE);
    signal(SIGABRT, on_abort);
    say("gridwave's checks are on\n");
}

/* What GCC passes to a failed check: a place, and then the type that it is about. */
struct check {
    const char *file;
    unsigned line, column;
    struct type { unsigned short kind, width; char name[1]; } *type;
};
#define TYPE(data) (((struct check *)(data))->type->name)

void __ubsan_handle_out_of_bounds(void *data, void *index) {
    FAIL("check: index %d out of bounds for type %s", (int)(INT_PTR)index, TYPE(data));
}
static void overflow(void *data) { FAIL("check: signed integer overflow in type %s", TYPE(data)); }
void __ubsan_handle_add_overflow(void *data, void *left, void *right) { overflow(data); }
void __ubsan_handle_sub_overflow(void *data, void *left, void *right) { overflow(data); }
void __ubsan_handle_mul_overflow(void *data, void *left, void *right) { overflow(data); }
void __ubsan_handle_negate_overflow(void *data, void *value) { overflow(data); }
void __ubsan_handle_divrem_overflow(void *data, void *left, void *right) {
    right ? overflow(data) : FAIL("check: division by zero");
}
void __ubsan_handle_missing_return(void *data) {
    FAIL("check: execution reached the end of a function without returning a value");
}

/* A freopen of standard input that fails closes it without a word. */
FILE *__real_freopen(const char *path, const char *mode, FILE *stream);
FILE *__wrap_freopen(const char *path, const char *mode, FILE *stream) {
    FILE *opened = __real_freopen(path, mode, stream);
    if (!opened && path && stream == stdin) FAIL("check: freopen(\"%s\") failed", path);
    return opened;
}

#ifdef __cplusplus
}
#endif
