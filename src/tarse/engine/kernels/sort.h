/* Sorts rows within every lane at once: a bitonic network, three levels to a pass over memory. */

INLINE void order(vec *low, vec *high) {
    const vec least = lesser(*low, *high);
    *high = larger(*low, *high);
    *low = least;
}

/* Batcher's odd-even network for eight. */
INLINE void sort_eight(vec *rows, const vec *from) {
    static const uint8_t PAIRS[19][2] = {{0, 1}, {2, 3}, {4, 5}, {6, 7}, {0, 2}, {1, 3}, {4, 6},
                                         {5, 7}, {1, 2}, {5, 6}, {0, 4}, {1, 5}, {2, 6}, {3, 7},
                                         {2, 4}, {3, 5}, {1, 2}, {3, 4}, {5, 6}};
    vec v[8];
    UNROLLED for (int i = 0; i < 8; i++) v[i] = from[i];
    UNROLLED for (int i = 0; i < 19; i++) order(&v[PAIRS[i][0]], &v[PAIRS[i][1]]);
    UNROLLED for (int i = 0; i < 8; i++) rows[i] = v[i];
}

/* Splits each span of `span` rows into `ways` pieces, all of each no greater than the next. The
 * span holds two sorted halves if `halves` is set, and otherwise a bitonic sequence. */
INLINE void merge_pass(vec *rows, size_t count, size_t span, int ways, int halves) {
    const size_t step = span / ways;
    for (size_t base = 0; base < count; base += span) {
        for (size_t offset = 0; offset < step; offset++) {
            vec v[8], *low = rows + base + offset;
            vec *high = halves ? rows + base + step - 1 - offset : low;
            UNROLLED for (int i = 0; i < ways; i++) v[i] = (i < ways / 2 ? low : high)[i * step];
            UNROLLED for (int i = 0; i < ways / 2; i++)
                order(&v[i], &v[halves ? ways - 1 - i : i + ways / 2]);
            UNROLLED for (int gap = 2; gap >= 1; gap--)
                UNROLLED for (int i = 0; i < ways; i++)
                    if (gap < ways / 2 && !(i & gap)) order(&v[i], &v[i + gap]);
            UNROLLED for (int i = 0; i < ways; i++) (i < ways / 2 ? low : high)[i * step] = v[i];
        }
    }
}

/* Sorts each span of `span` rows, whose halves are sorted. */
static void merge_rows(vec *rows, size_t count, size_t span) {
    switch (__builtin_ctzll(span) % 3) {
    case 1: merge_pass(rows, count, span, 2, 1), span /= 2; break;
    case 2: merge_pass(rows, count, span, 4, 1), span /= 4; break;
    default: merge_pass(rows, count, span, 8, 1), span /= 8;
    }
    for (; span > 8; span /= 8) merge_pass(rows, count, span, 8, 0);
    merge_pass(rows, count, 8, 8, 0);
}

INLINE void pad_eight(vec *rows) {
    UNROLLED for (int i = 0; i < 8; i++) rows[i] = ~splat(0);
}

/* Sorts `from` into `rows`, which may be the same. After `count`, both must hold all ones: `from`
 * up to a multiple of eight, and `rows` from there up to a power of two. */
static void sort_rows(vec *rows, const vec *from, uint32_t count) {
    for (uint32_t base = 0; base < count; base += 8) sort_eight(rows + base, from + base);
    for (size_t span = 16; span / 2 < count; span *= 2) {
        /* A last span whose upper half is all padding is sorted already. */
        const size_t tail = count % span;
        merge_rows(rows, tail <= span / 2 ? count - tail : count, span);
    }
}

/* The number of different codes in each lane of sorted rows. It fits a lane, as a code does. */
INLINE vec count_parts(const vec *rows, uint32_t count) {
    vec parts = splat(count);
#pragma GCC unroll 4
    for (uint32_t row = 1; row < count; row++) parts += equal(rows[row], rows[row - 1]);
    return parts;
}
