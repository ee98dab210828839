// After `sync_with_stdio(false)`, GCC's `cin` and `cout` have buffers of their own, so a program that
// uses `scanf` or `printf` too loses input or prints out of order. Clang's library ignores the call,
// and the linker puts this one in its place. `checks.ts` supplies the two functions.
#include <cstdio>
#include <iostream>

extern "C" int __gridwave_read(char *bytes, int most);
extern "C" void __gridwave_write(const char *bytes, int count);

struct __gridwave_buffer : std::streambuf {
    char bytes[8191];

    int underflow() override {
        setg(bytes, bytes, bytes + __gridwave_read(bytes, sizeof bytes));
        return gptr() < egptr() ? traits_type::to_int_type(*gptr()) : traits_type::eof();
    }

    int overflow(int next) override {
        sync();
        return next == traits_type::eof() ? 0 : sputc(char(next));
    }

    int sync() override {
        if (pptr() > pbase()) __gridwave_write(pbase(), pptr() - pbase());
        setp(bytes, bytes + sizeof bytes);
        return 0;
    }
};

extern "C" bool __wrap__ZNSt3__28ios_base15sync_with_stdioEb(bool is_wanted) {
    static bool is_synced = true;
    if (is_wanted || !is_synced) return is_synced;
    is_synced = false;
    // This C library would send the first line at once.
    setvbuf(stdout, nullptr, _IOFBF, 0);
    // They are never freed, since the library flushes `cout` after the last destructor.
    std::cin.rdbuf(new __gridwave_buffer);
    std::cout.rdbuf(new __gridwave_buffer);
    return true;
}
