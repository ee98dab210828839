
// What C++ can find out of a type. A container is known by its members, so no header is needed.
// This is C++14, since many a learner's MinGW is GCC 5 or 6.

namespace gw {
template <class T>
const T &any();
template <int>
void get();
template <bool>
struct Is {};

#define gw_trait(name, ...) \
    template <class T, class = void> \
    constexpr bool name = false; \
    template <class T> \
    constexpr bool name<T, decltype((void)(__VA_ARGS__))> = true;
gw_trait(is_sized, sizeof(T))
gw_trait(is_own, any<T>().gw_fields())
gw_trait(has_letters, static_cast<const char *>(any<T>().c_str()), any<T>().size())
gw_trait(is_container, any<T>().get_allocator(), any<T>().size())
gw_trait(is_array, sizeof(&T::fill))
gw_trait(is_contiguous, *any<T>().data())
gw_trait(is_adapter, sizeof(typename T::container_type), any<T>().size())
gw_trait(is_deque, sizeof(&T::pop_front))
gw_trait(is_set, sizeof(typename T::key_type))
gw_trait(is_bitset, any<T>().test(0), any<T>().size())
gw_trait(is_bit, sizeof(&T::flip), static_cast<bool>(any<T>()))
gw_trait(is_tuple, get<0>(any<T>()))

template <class T>
constexpr char form_of_number = 0;
// The first case that holds describes a type. The later ones are not tried, and might not compile.
template <class T, int rank>
struct Case;
template <class T, int rank = 0, bool = Case<T, rank>::holds>
struct Fitting : Fitting<T, rank + 1> {};
template <class T, int rank>
struct Fitting<T, rank, true> : Case<T, rank> {};
template <class T>
struct Of {
    static constexpr gw_type type = Fitting<T>::describe();
};
template <class T>
constexpr gw_type Of<T>::type;
template <class T>
struct Of<const T> : Of<T> {};
template <class T>
struct Of<T &> : Of<T> {};
template <class T>
struct Of<T &&> : Of<T> {};
template <class T, size_t N>
struct Array {
    static constexpr gw_type type = {'[', Of<T>::type.is_plain, sizeof(T[N]), &Of<T>::type, 0};
};
template <class T, size_t N>
constexpr gw_type Array<T, N>::type;
template <class T, size_t N>
struct Of<T[N]> : Array<T, N> {};
template <class T, size_t N>
struct Of<const T[N]> : Array<T, N> {};
// What is not plain may lie in memory that no constructor has run on.
template <class T>
struct Of<T *> {
    static constexpr gw_type type = {Of<T>::type.is_plain ? '*' : '\0', 1, sizeof(T *),
                                     &Of<T>::type, 0};
};
template <class T>
constexpr gw_type Of<T *>::type;

// A class may have a `&` of its own.
template <class T>
gw_address address(T &value) {
    return (gw_address)&reinterpret_cast<const volatile char &>(value);
}

template <class T>
void show(const T &value) {
    gw_value(gw::address(value), &Of<T>::type);
}

template <class T>
void fields(gw_address at) {
    ((const T *)at)->gw_fields();
}
template <class T>
void own(gw_address at) {
    gw_each_field(at, fields<T>);
}

// Such a length comes of taking from an empty container, or of writing over one.
constexpr size_t absurd = 100000000;

template <class T>
void string(gw_address at) {
    const T &text = *(const T *)at;
    gw_text(text.c_str(), text.size() < absurd && text.c_str() ? text.size() : 0);
}

template <class T>
void bit(gw_address at) {
    show<bool>(*(const T *)at);
}

template <class T>
void each(const T &bits, size_t count, Is<true>) {
    for (size_t index = 0; index < count && gw_has_room(index); index++) show<bool>(bits[index]);
}
template <class T>
void each(const T &items, size_t count, Is<false>) {
    size_t index = 0;
    for (auto it = items.begin(); index < count && gw_has_room(index); ++index, ++it)
        show<typename T::value_type>(*it);
}

template <class T>
void first(const T &items, size_t count, Is<true>) {
    gw_items(items.data(), count, &Of<typename T::value_type>::type);
}
template <class T>
void first(const T &items, size_t count, Is<false>) {
    if (gw_open("[")) gw::each(items, count, Is<is_bitset<T>>()), gw_close("]", count);
}

template <class T>
void list(gw_address at) {
    const T &items = *(const T *)at;
    gw::first(items, items.size() < absurd ? items.size() : 0, Is<is_contiguous<T>>());
}

template <class T>
struct Adapter : T {
    static void entries(gw_address at) {
        list<typename T::container_type>(&(((const T *)at)->*&Adapter::c));
    }
};

template <class T>
constexpr int arity = 0;
template <template <class...> class T, class... Items>
constexpr int arity<T<Items...>> = sizeof...(Items);

template <class T, int index>
void from(const T &, Is<false>) {}
template <class T, int index>
void from(const T &items, Is<true>) {
    if (index) gw_sign(",");
    show(get<index>(items));
    from<T, index + 1>(items, Is<(index + 1 < arity<T>)>());
}

template <class T>
void tuple(gw_address at) {
    if (gw_open("[")) from<T, 0>(*(const T *)at, Is<true>()), gw_close("]", arity<T>);
}

// A variant has `get` too, but only one of its items.
gw_trait(is_variant, any<T>().index())

template <class T>
constexpr char is_plain = __is_trivially_constructible(T, const T &);

#define gw_case(rank, test, ...) \
    template <class T> \
    struct Case<T, rank> { \
        static constexpr bool holds = test; \
        static constexpr gw_type describe() { return {__VA_ARGS__}; } \
    };
gw_case(0, form_of_number<T> != 0, form_of_number<T>, 1, sizeof(T), 0, 0)
gw_case(1, __is_enum(T), 'i', 1, sizeof(T), 0, 0)
gw_case(2, !__is_class(T), 0, 0, 0, 0, 0)
gw_case(3, !is_sized<T>, 0, 0, 0, 0, 0)
gw_case(4, is_own<T>, 'o', is_plain<T>, sizeof(T), 0, own<T>)
gw_case(5, has_letters<T>, 's', 0, sizeof(T), 0, string<T>)
gw_case(6, is_container<T>, is_set<T> ? 'm' : is_deque<T> ? 'q' : 'l', 0, sizeof(T), 0, list<T>)
gw_case(7, is_array<T> || is_bitset<T>, 'l', is_plain<T>, sizeof(T), 0, list<T>)
gw_case(8, is_adapter<T>, 'q', 0, sizeof(T), 0, Adapter<T>::entries)
gw_case(9, is_bit<T>, 'b', 0, sizeof(T), 0, bit<T>)
gw_case(10, arity<T> == 0 || is_variant<T>, 0, 0, 0, 0, 0)
gw_case(11, is_tuple<T>, 't', is_plain<T>, sizeof(T), 0, tuple<T>)
gw_case(12, true, 0, 0, 0, 0, 0)

template <size_t N>
void literal(gw_address at) {
    gw_text((const char *)at, N - 1);
}

// It is made after all of the program's globals, and ends before them.
struct Life {
    Life() { gw_globals_live = 1; }
    ~Life() { gw_globals_live = 0; }
};
}  // namespace gw

#define gw_of(...) (&gw::Of<decltype(__VA_ARGS__)>::type)

// A number is taken by value, since a bit-field or a class's constant has no address.
#define gw_scalar(T, form) \
    namespace gw { \
    template <> \
    constexpr char form_of_number<T> = form; \
    } \
    static inline T gw_side(int which, T value) { \
        return gw_note_side(which, &value, &gw::Of<T>::type), value; \
    }
gw_scalar(char, 'c')
gw_scalar(bool, 'b')
gw_scalar(signed char, 'i')
gw_scalar(unsigned char, 'u')
gw_scalar(short, 'i')
gw_scalar(unsigned short, 'u')
gw_scalar(int, 'i')
gw_scalar(unsigned, 'u')
gw_scalar(gw_narrow_long, 'i')
gw_scalar(unsigned gw_narrow_long, 'u')
gw_scalar(long long, 'i')
gw_scalar(unsigned long long, 'u')
gw_scalar(float, 'f')
gw_scalar(double, 'f')
gw_scalar(long double, 'f')

template <class T>
T &&gw_side(int which, T &&value) {
    gw_note_side(which, gw::address(value), gw_of(value));
    return static_cast<T &&>(value);
}

template <size_t N>
const char *gw_side(int which, const char (&letters)[N]) {
    static constexpr gw_type type = {'s', 0, N, 0, gw::literal<N>};
    return gw_note_side(which, letters, &type), letters;
}

template <class T>
T *gw_new(T *start) {
    gw_times(sizeof(T));
    return (T *)gw_made((void *)start);
}

template <class T>
T gw_gone(T start) {
    return gw_note_block((gw_address)start, 0), start;
}
