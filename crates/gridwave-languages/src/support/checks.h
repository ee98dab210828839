/* Comes before the learner's source in the build with sanitizers. */

/* Only libstdc++'s debug mode checks vector<bool> and iterators; its assertions do not. */
#define _GLIBCXX_DEBUG 1
#define _LIBCPP_HARDENING_MODE _LIBCPP_HARDENING_MODE_DEBUG

/* Even at -Og, Clang merges like statements, and what it has merged has no line. */
#ifdef __clang__
#pragma clang optimize off
#endif
