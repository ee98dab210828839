
/* What C can find out of a type. Each has a name of ours, since a program may redefine `int`. */

static const gw_type gw_unseen = {0, 0, 0, 0, 0};

#define gw_scalar(name, type, form) \
    typedef type gw_##name; \
    static const gw_type gw_type_##name = {form, 1, sizeof(type), 0, 0}; \
    static type gw_side_##name(int which, type value) { \
        char letter = (char)value; \
        if (which > 1 && letter == value) gw_note_side(which, &letter, &gw_type_char); \
        else gw_note_side(which, &value, &gw_type_##name); \
        return value; \
    }
gw_scalar(char, char, 'c')
gw_scalar(bool, _Bool, 'b')
gw_scalar(schar, signed char, 'i')
gw_scalar(uchar, unsigned char, 'u')
gw_scalar(short, short, 'i')
gw_scalar(ushort, unsigned short, 'u')
gw_scalar(int, int, 'i')
gw_scalar(uint, unsigned, 'u')
gw_scalar(slong, gw_narrow_long, 'i')
gw_scalar(ulong, unsigned gw_narrow_long, 'u')
gw_scalar(llong, long long, 'i')
gw_scalar(ullong, unsigned long long, 'u')
gw_scalar(float, float, 'f')
gw_scalar(double, double, 'f')
gw_scalar(ldouble, long double, 'f')

static void *gw_side_pointer(int which, const volatile void *value) {
    gw_note_side(which, 0, &gw_unseen);
    return (void *)value;
}

#define gw_promoted(each) \
    gw_int: each##int, gw_uint: each##uint, gw_slong: each##slong, gw_ulong: each##ulong, \
    gw_llong: each##llong, gw_ullong: each##ullong, gw_float: each##float, \
    gw_double: each##double, gw_ldouble: each##ldouble
#define gw_of(value) \
    (&_Generic((value), gw_promoted(gw_type_), gw_char: gw_type_char, gw_bool: gw_type_bool, \
               gw_schar: gw_type_schar, gw_uchar: gw_type_uchar, gw_short: gw_type_short, \
               gw_ushort: gw_type_ushort, default: gw_unseen))
#define gw_side(which, value) \
    _Generic(1 ? value : 0, gw_promoted(gw_side_), default: gw_side_pointer)(which, value)

#define gw_describe(number, type, ...) \
    static void gw_fields##number(gw_address gw_at) { __VA_ARGS__ } \
    static void gw_show##number(gw_address gw_at) { gw_each_field(gw_at, gw_fields##number); } \
    static const gw_type gw_struct##number = {'o', 1, sizeof(type), 0, gw_show##number};

static void *gw_gone(gw_address start) {
    gw_note_block(start, 0);
    return (void *)start;
}
