// The standard library in one header, for compilers that lack GCC's header of this name.
#pragma once

#include "../usual/bits/stdc++.h"

#include <any>
#include <atomic>
#include <cerrno>
#include <cfenv>
#include <charconv>
#include <chrono>
#include <cinttypes>
#include <clocale>
#include <complex>
#include <condition_variable>
#include <csetjmp>
#include <csignal>
#include <cstdarg>
#include <cwchar>
#include <cwctype>
#include <exception>
#include <filesystem>
#include <forward_list>
#include <future>
#include <initializer_list>
#include <locale>
#include <memory>
#include <mutex>
#include <new>
#include <optional>
#include <random>
#include <ratio>
#include <regex>
#include <shared_mutex>
#include <string_view>
#include <system_error>
#include <thread>
#include <type_traits>
#include <typeindex>
#include <typeinfo>
#include <valarray>
#include <variant>

#if __cplusplus >= 202002L
#include <bit>
#include <compare>
#include <concepts>
#include <numbers>
#include <ranges>
#include <span>
#if __has_include(<format>)
#include <format>
#endif
#endif
