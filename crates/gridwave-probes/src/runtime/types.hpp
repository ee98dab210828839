
// What C++ can find out of a type. A container is known by its members, so no header is needed.

namespace gw {
template <class T>
const T &any();
template <int>
void get();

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
template <class T>
constexpr gw_type describe();
template <class T>
struct Of {
    static constexpr gw_type type = describe<T>();
};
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
void show(const T &value) {
    gw_value(__builtin_addressof(value), &Of<T>::type);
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
void list(gw_address at) {
    const T &items = *(const T *)at;
    size_t count = items.size() < absurd ? items.size() : 0, index = 0;
    if constexpr (is_contiguous<T>)
        gw_items(items.data(), count, &Of<typename T::value_type>::type);
    else if (gw_open("[")) {
        if constexpr (is_bitset<T>)
            for (; index < count && gw_has_room(index); index++) show<bool>(items[index]);
        else
            for (auto it = items.begin(); index < count && gw_has_room(index); ++index, ++it)
                show<typename T::value_type>(*it);
        gw_close("]", count);
    }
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
void from(const T &items) {
    if (index) gw_sign(",");
    show(get<index>(items));
    if constexpr (index + 1 < arity<T>) from<T, index + 1>(items);
}

template <class T>
void tuple(gw_address at) {
    if (gw_open("[")) from<T, 0>(*(const T *)at), gw_close("]", arity<T>);
}

// A variant has `get` too, but only one of its items.
gw_trait(is_variant, any<T>().index())

template <class T>
constexpr gw_type describe() {
    if constexpr (form_of_number<T> != 0) return {form_of_number<T>, 1, sizeof(T), 0, 0};
    else if constexpr (__is_enum(T)) return {'i', 1, sizeof(T), 0, 0};
    else if constexpr (!__is_class(T)) return {};
    else if constexpr (!is_sized<T>) return {};
    else {
        constexpr char is_plain = __is_trivially_constructible(T, const T &);
        if constexpr (is_own<T>) return {'o', is_plain, sizeof(T), 0, own<T>};
        else if constexpr (has_letters<T>) return {'s', 0, sizeof(T), 0, string<T>};
        else if constexpr (is_container<T>)
            return {is_set<T> ? 'm' : is_deque<T> ? 'q' : 'l', 0, sizeof(T), 0, list<T>};
        else if constexpr (is_array<T> || is_bitset<T>)
            return {'l', is_plain, sizeof(T), 0, list<T>};
        else if constexpr (is_adapter<T>) return {'q', 0, sizeof(T), 0, Adapter<T>::entries};
        else if constexpr (is_bit<T>) return {'b', 0, sizeof(T), 0, bit<T>};
        else if constexpr (arity<T> == 0 || is_variant<T>) return {};
        else if constexpr (is_tuple<T>) return {'t', is_plain, sizeof(T), 0, tuple<T>};
        else return {};
    }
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
    template <> \
    constexpr char gw::form_of_number<T> = form; \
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
    gw_note_side(which, (gw_address)__builtin_addressof(value), gw_of(value));
    return static_cast<T &&>(value);
}

template <size_t N>
const char *gw_side(int which, const char (&letters)[N]) {
    static constexpr gw_type type = {'s', 0, N, 0,
                                     [](gw_address at) { gw_text((const char *)at, N - 1); }};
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
