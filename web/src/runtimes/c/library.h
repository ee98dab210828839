
// What the playground's `bits/stdc++.h` has besides the usual headers.
#include <chrono>
#include <memory>
#include <optional>
#include <random>
#include <string_view>
