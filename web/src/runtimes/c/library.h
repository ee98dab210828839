
// What the playground's `bits/stdc++.h` has besides the usual headers.
#include <chrono>
#include <memory>
#include <optional>
#include <random>
#include <string_view>

// GCC's library has this, and learners use it.
namespace std {
template <class Number> constexpr Number __gcd(Number a, Number b) { return b ? std::__gcd(b, Number(a % b)) : a; }
}
