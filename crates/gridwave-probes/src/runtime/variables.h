
/* Tells of each variable whose value has changed. */

typedef struct gw_variable {
    size_t number;
    const char *label;
} gw_variable;

/* What was last told of each variable, and of each field of one that holds lists. */
static gw_hash gw_told[1 << 10][32];
/* Where each such variable is, so that `this` or a pointer to it can go by its name. */
static struct {
    gw_address at;
    const gw_type *type;
    const char *label;
} gw_holders[1 << 10];
static size_t gw_holders_end;
static int gw_has_changed_a_list, gw_has_a_list;

/* What `gw_field` is called for. */
static enum { gw_to_show, gw_to_find_lists, gw_to_watch } gw_task;
static gw_variable gw_holder;
static size_t gw_field_count;

static int gw_is_list(gw_address at, const gw_type *type) {
    char form = type->form;
    if (form == '*') return gw_count_behind(at, type) > (type->item->form == 'o' ? 1u : 0u);
    return form == '[' || form == 'l' || form == 'q' || form == 'm';
}

static void gw_watch(gw_variable variable, size_t index, const char *field, gw_address at,
                     const gw_type *type) {
    size_t start = gw_used;
    if (!type->form || index >= 32 || (type->form == '*' && !gw_count_behind(at, type))) return;
    gw_whole_value(at, type, 1);
    if (gw_told[variable.number][index] == gw_sum) return;
    gw_told[variable.number][index] = gw_sum;
    gw_has_changed_a_list |= gw_is_list(at, type);
    gw_begin("set");
    gw_write(variable.label);
    if (field) gw_put('.'), gw_write(field);
    gw_write(type->form == 'q'   ? "\",\"queue\","
             : type->form == 'm' ? "\",\"set\","
                                 : "\",\"other\",");
    gw_whole_value(at, type, 0);
    gw_write("]\n");
    if (gw_used == sizeof gw_buffer) gw_used = start;
    if (gw_used > sizeof gw_buffer / 2) gw_send();
}

static void gw_each_field(gw_address at, void (*fields)(gw_address)) {
    size_t outer = gw_field_count;
    int is_shown = gw_task == gw_to_show;
    if (is_shown && !gw_open("{")) return;
    gw_field_count = 0;
    fields(at);
    gw_field_count = outer;
    if (is_shown) gw_close("}", 0);
}

static int gw_holds_lists(gw_address at, const gw_type *type) {
    if (type->form != 'o') return 0;
    gw_has_a_list = 0;
    gw_task = gw_to_find_lists;
    type->show(at);
    gw_task = gw_to_show;
    return gw_has_a_list;
}

static void gw_watch_fields(gw_variable variable, gw_address at, const gw_type *type) {
    gw_holder = variable;
    gw_task = gw_to_watch;
    type->show(at);
    gw_task = gw_to_show;
}

/* A struct that is reached through a pointer. */
static void gw_this(size_t number, const char *label, gw_address at, const gw_type *type) {
    gw_variable variable = {number, label};
    size_t other;
    if (number >= 1 << 10 || !at) return;
    if (!gw_holds_lists(at, type)) {
        gw_watch(variable, 0, 0, at, type);
        return;
    }
    for (other = 0; other < gw_holders_end; other++)
        if (gw_holders[other].at == at && gw_holders[other].type == type)
            variable.number = other, variable.label = gw_holders[other].label;
    gw_watch_fields(variable, at, type);
}

/* The type that has `item` within the arrays and pointers of `shape`, which have these sizes. */
static const gw_type *gw_shaped(gw_type *levels, const gw_type *item, const char *shape,
                                va_list sizes) {
    int count = 0;
    for (; shape[count] && count < 8; count++) levels[count].size = va_arg(sizes, size_t);
    if (shape[count]) return 0;
    while (count--) {
        gw_type level = {shape[count], (char)(item->is_plain && shape[count] == '['),
                         levels[count].size, item, 0};
        levels[count] = level;
        item = &levels[count];
    }
    return item;
}

static void gw_see(size_t number, const char *label, gw_address at, const gw_type *type,
                   const char *shape, ...) {
    gw_variable variable = {number, label};
    gw_type levels[8];
    va_list sizes;
    va_start(sizes, shape);
    type = gw_shaped(levels, type, shape, sizes);
    va_end(sizes);
    if (!type || number >= 1 << 10) return;
    if (type->form == '[' || type->form == 'o') gw_note_block(at, type->size);
    if (type->form == '*' && type->item->form == 'o' && gw_count_behind(at, type) == 1)
        gw_this(number, label, *(const gw_address *)at, type->item);
    else if (gw_holds_lists(at, type)) {
        gw_holders[number].at = at, gw_holders[number].type = type,
        gw_holders[number].label = label;
        if (number >= gw_holders_end) gw_holders_end = number + 1;
        gw_watch_fields(variable, at, type);
    } else gw_watch(variable, 0, 0, at, type);
}

static void gw_field(const char *name, gw_address at, const gw_type *type, const char *shape, ...) {
    gw_type levels[8];
    va_list sizes;
    va_start(sizes, shape);
    type = gw_shaped(levels, type, shape, sizes);
    va_end(sizes);
    if (!type || !type->form) return;
    if (gw_task == gw_to_find_lists) gw_has_a_list |= gw_is_list(at, type);
    else if (gw_task == gw_to_watch) {
        gw_task = gw_to_show;
        gw_watch(gw_holder, ++gw_field_count, name, at, type);
        gw_task = gw_to_watch;
    } else {
        gw_sign(gw_field_count++ ? ",\"" : "\"");
        gw_sign(name);
        gw_sign("\":");
        gw_value(at, type);
    }
}
