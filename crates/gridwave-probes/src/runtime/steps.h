
/* Counts the steps, keeps to the budget, and tells of lines, tests and turns. */

/* Whether the present step is told. */
static int gw_on;
#ifdef __cplusplus
static int gw_globals_live;
#else
static int gw_globals_live = 1;
#endif
static unsigned long gw_probes, gw_steps, gw_skipped, gw_quiet_steps, gw_line;
/* For each line, the last stretch of quiet steps that it was among, and how often. */
static unsigned gw_stretch = 1, gw_stretch_of[1 << 14], gw_visits[1 << 14];
static int gw_prints;

static int gw_step(unsigned line, int prints) {
    if (!gw_probes++ && getenv("GRIDWAVE_TRACE"))
        sscanf(getenv("GRIDWAVE_TRACE"), "%lu,%lu,%lu", &gw_most_side, &gw_most_steps,
               &gw_most_bytes);
    if (!gw_most_steps) return 0;
    line %= 1 << 14;
    if (gw_quiet_steps >= 300 && gw_stretch_of[line] == gw_stretch && gw_visits[line] >= 20 &&
        gw_skipped < 19999) {
        gw_skipped++;
        return gw_on = 0;
    }
    if (gw_skipped) gw_begin("skip"), gw_digits(gw_skipped), gw_write("]\n");
    gw_skipped = 0;
    gw_line = line;
    gw_prints = prints;
    return gw_on = 1;
}

/* `step` is empty if the probe only looks at the variables. */
static int gw_tell(const char *step) {
    if (gw_globals_live) gw_globals();
    if (*step) {
        if (gw_steps++ >= gw_most_steps || gw_bytes >= gw_most_bytes || gw_probes > 10000000)
            gw_stop();
        if (gw_has_changed_a_list || gw_prints) gw_quiet_steps = 0, gw_stretch++;
        else {
            gw_visits[gw_line] = gw_stretch_of[gw_line] == gw_stretch ? gw_visits[gw_line] + 1 : 1;
            gw_quiet_steps++, gw_stretch_of[gw_line] = gw_stretch;
        }
        gw_has_changed_a_list = 0;
        gw_begin("line"), gw_write(step), gw_write("]\n");
    }
    gw_send();
    return 1;
}

/* A probe follows at once, and sends this too. */
static void gw_turn(unsigned line) {
    if (gw_on) gw_begin("turn"), gw_digits(line), gw_write("]\n");
}

/* The sides of the comparisons under way: a side may call a function that has its own. */
static struct gw_noted {
    size_t height;
    int which;
    char text[240];
} gw_sides[64];
static size_t gw_height;

/* `which` is odd for the right side. */
static void gw_note_side(int which, gw_address at, const gw_type *type) {
    struct gw_noted *side = &gw_sides[++gw_height % 64];
    size_t start = gw_used;
    side->height = 0;
    if (!gw_on || !type->form || type->form == '*') return;
    gw_whole_value(at, type, 0);
    gw_put(0);
    if (gw_used - start <= sizeof side->text) {
        gw_copy(side->text, gw_buffer + start, gw_used - start);
        side->height = gw_height, side->which = which % 2;
    }
    gw_used = start;
}

static int gw_test(const char *test, int has_sides, int outcome) {
    if (gw_on) {
        struct gw_noted *last = &gw_sides[gw_height % 64], *first = &gw_sides[(gw_height - 1) % 64];
        gw_begin("test"), gw_write(test), gw_write(outcome ? ",true" : ",false");
        if (has_sides && last->height == gw_height && first->height == gw_height - 1) {
            gw_put(','), gw_write((last->which ? first : last)->text);
            gw_put(','), gw_write((last->which ? last : first)->text);
        }
        gw_write("]\n");
        gw_send();
    }
    gw_height -= 2 * (size_t)has_sides;
    return outcome;
}
