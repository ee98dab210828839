
/* The only memory that a pointer is followed into: what was allocated, and variables. */
static struct gw_block {
    gw_address start;
    size_t size;
} gw_blocks[1 << 14];
static size_t gw_product = 1;

static struct gw_block *gw_block_at(gw_address start) {
    static struct gw_block none;
    size_t first = (size_t)((gw_hash)(size_t)start * 0x9e3779b97f4a7c15ull >> 50), at;
    for (at = first; at < first + 16 && start; at++) {
        struct gw_block *block = &gw_blocks[at % (1 << 14)];
        if (!block->start || block->start == start) return block;
    }
    none.size = 0;
    return &none;
}

static void gw_note_block(gw_address start, size_t size) {
    struct gw_block *block = gw_block_at(start);
    if (size || block->start) block->start = start, block->size = size;
}

static size_t gw_times(size_t factor) {
    gw_product *= factor;
    return factor;
}

static void *gw_made(void *start) {
    gw_note_block(start, gw_product);
    gw_product = 1;
    return start;
}
