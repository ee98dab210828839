
/* How a value is shown. It is first only hashed, which is quick, and written if that has changed.
 */

/* `form` is one of: i, u, f, b and c for numbers, truths and letters; [ and * for arrays and
   pointers; o for a struct; t for a tuple; s, l, q and m for C++'s strings, lists, queues and sets;
   0 if unseen. */
typedef struct gw_type {
    char form;
    /* Whether its bytes are all that there is to it. */
    char is_plain;
    size_t size;
    const struct gw_type *item;
    void (*show)(gw_address);
} gw_type;

static int gw_is_hashing, gw_depth, gw_is_table, gw_may_be_table;
static gw_hash gw_sum;

/* <string.h> would bring names that the program may use for its own. */
static void gw_copy(void *to, const char *from, size_t size) {
    while (size--) ((char *)to)[size] = from[size];
}

static void gw_mix(gw_address at, size_t size) {
    const unsigned char *bytes = (const unsigned char *)at, *end = bytes + size;
    gw_hash sum = gw_sum, word;
    for (; end - bytes >= 8; bytes += 8) {
        word = *(const gw_hash *)bytes;
        sum = ((sum ^ sum >> 29) + word + 1) * 0x9e3779b97f4a7c15ull;
    }
    for (word = 1; bytes < end; bytes++) word = word << 8 | *bytes;
    gw_sum = ((sum ^ sum >> 29) + word) * 0x9e3779b97f4a7c15ull;
}

static void gw_sign(const char *text) {
    if (gw_is_hashing) gw_sum = gw_sum * 31 + (gw_hash)*text;
    else gw_write(text);
}

/* How many items the pointer at `at` is known to point to. */
static size_t gw_count_behind(gw_address at, const gw_type *type) {
    size_t size = type->item->size;
    return size && type->item->form ? gw_block_at(*(const gw_address *)at)->size / size : 0;
}

/* How many items are shown of a list whose own items lie at the present depth. */
static size_t gw_room(void) {
    size_t square = gw_most_side * gw_most_side;
    return gw_depth > 1 || gw_is_table ? gw_most_side : square > 200 ? square : 200;
}

static int gw_open(const char *bracket) {
    gw_sign(gw_depth < 4 ? bracket : "null");
    return gw_depth < 4 && ++gw_depth;
}

static int gw_has_room(size_t index) {
    if (gw_depth == 1 && index) gw_may_be_table = 0;
    if (index >= gw_room()) return 0;
    if (index) gw_sign(",");
    return 1;
}

static void gw_close(const char *bracket, size_t length) {
    gw_sign(bracket);
    if (--gw_depth == 1 && gw_may_be_table && length > 4) gw_is_table = 1;
}

static void gw_text(const char *letters, size_t length) {
    size_t at, count;
    gw_depth++;
    count = length < gw_room() ? length : gw_room();
    gw_sign("\"");
    if (gw_is_hashing) gw_mix(letters, count);
    for (at = 0; at < count && !gw_is_hashing; at++) {
        unsigned char letter = (unsigned char)letters[at];
        if (letter < ' ' || letter > '~' || letter == '"' || letter == '\\') {
            gw_write("\\u00");
            gw_put("0123456789abcdef"[letter / 16]);
            gw_put("0123456789abcdef"[letter % 16]);
        } else gw_put((char)letter);
    }
    gw_close("\"", length);
}

static void gw_number(gw_address at, char form, size_t size) {
    gw_hash bits = 0, top = 1ull << (size < 8 ? 8 * size - 1 : 63);
    if (form == 'f') {
        char digits[32];
        double number = size == sizeof(float)    ? *(const float *)at
                        : size == sizeof(double) ? *(const double *)at
                                                 : (double)*(const long double *)at;
        snprintf(digits, sizeof digits, size == sizeof(float) ? "%.7g" : "%.15g", number);
        gw_write(number - number == 0 ? digits : "null");
        return;
    }
    gw_copy(&bits, (const char *)at, size < 8 ? size : 8);
    if (form == 'b') gw_write(bits ? "true" : "false");
    else if (form == 'c' && bits >= ' ' && bits <= '~') gw_text((const char *)at, 1);
    else if (form != 'u' && bits & top) gw_put('-'), gw_digits(2 * top - bits);
    else gw_digits(bits);
}

static void gw_value(gw_address at, const gw_type *type);

static void gw_items(gw_address first, size_t count, const gw_type *item) {
    size_t at;
    int is_row = item->form == '*' || (item->form == '[' && item->size > 4 * item->item->size);
    if (!gw_open("[")) return;
    if (gw_is_hashing && item->is_plain && item->size <= 32 && !is_row)
        gw_mix(first, item->size * (count < gw_room() ? count : gw_room()));
    else
        for (at = 0; at < count && gw_has_room(at); at++)
            gw_value((const char *)first + at * item->size, item);
    gw_close("]", count);
}

static void gw_value(gw_address at, const gw_type *type) {
    size_t count;
    if (type->show) type->show(at);
    else if (type->form == '[')
        gw_items(at, type->item->size ? type->size / type->item->size : 0, type->item);
    else if (type->form == '*' && (count = gw_count_behind(at, type))) {
        if (count == 1 && type->item->form == 'o') gw_value(*(const gw_address *)at, type->item);
        else gw_items(*(const gw_address *)at, count, type->item);
    } else if (!type->form || type->form == '*') gw_sign("null");
    else if (gw_is_hashing) gw_mix(at, type->size);
    else gw_number(at, type->form, type->size);
}

static void gw_whole_value(gw_address at, const gw_type *type, int is_hashing) {
    gw_is_hashing = is_hashing;
    gw_sum = 1;
    gw_depth = gw_is_table = 0;
    gw_may_be_table = type->form != 'q' && type->form != 'o';
    gw_value(at, type);
}
