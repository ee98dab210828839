/* Comes before the learner's source. `checks.ts` supplies these functions. */
#ifdef __cplusplus
extern "C" {
#endif
int __gridwave_refuel(void);
int __gridwave_junk(void);
void __gridwave_failed(const char *check);
#ifdef __cplusplus
}
#endif

/* The calls in loops are put in after linking, so this keeps the function until then. */
__attribute__((export_name("keep"))) int __gridwave_keep(void) { return __gridwave_refuel(); }

/* The library checks its indexes and tells us, but goes on as it would in a contest. */
#define _LIBCPP_HARDENING_MODE _LIBCPP_HARDENING_MODE_EXTENSIVE
#define _LIBCPP___ASSERTION_HANDLER
#define _LIBCPP_ASSERTION_HANDLER(check) __gridwave_failed(check)

/* Otherwise <iostream> brings in std::visit, and that clashes with an array called `visit`. */
#define _LIBCPP_REMOVE_TRANSITIVE_INCLUDES

/* GCC's library keeps what C++17 dropped. */
#define _LIBCPP_ENABLE_CXX17_REMOVED_BINDERS
#define _LIBCPP_ENABLE_CXX17_REMOVED_RANDOM_SHUFFLE
#define _LIBCPP_ENABLE_CXX17_REMOVED_UNARY_BINARY_FUNCTION

/* Baekjoon's C library still has this. */
#ifndef __cplusplus
int getchar(void);
__attribute__((weak)) char *gets(char *line) {
    int length = 0, next;
    while ((next = getchar()) >= 0 && next != '\n') line[length++] = (char)next;
    line[length] = 0;
    return next < 0 && length == 0 ? 0 : line;
}
#endif
