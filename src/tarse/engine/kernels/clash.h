/* Clashes. A candidate clashes under a guess if an earlier one gets the same pattern. With the
 * heaviest first, the weight that clashes is the whole weight less the heaviest of each part.
 * Each method here gives that weight exactly, or shows that it reaches the limit. */

enum {
    MOST_PAIRED = 32,   /* equal weights: beyond this, sorting beats comparing all pairs */
    MOST_SORTED = 2048, /* and beyond this, a table for each lane beats sorting */
    MOST_PAIRED_WEIGHTED = MOST_SHARES, /* beyond this, only the first layer is paired */
    FIRST_LAYER = 32,
    FEW_LANES = 3, /* for which tables are quicker than another layer */
};

/* Masks of the lanes in which each of the four rows from `row` on repeats an earlier row. */
INLINE void find_repeats(const vec *codes, uint32_t row, vec *repeats) {
    const vec a = codes[row], b = codes[row + 1], c = codes[row + 2], d = codes[row + 3];
    Unmatched ra = ALL_UNMATCHED, rb = unmatched(ra, b, a);
    Unmatched rc = unmatched(unmatched(ra, c, a), c, b);
    Unmatched rd = unmatched(unmatched(unmatched(ra, d, a), d, b), d, c);
    for (const vec *earlier = codes; earlier < codes + row; earlier += 4) {
        UNROLLED for (int i = 0; i < 4; i++) {
            const vec code = earlier[i];
            ra = unmatched(ra, a, code), rb = unmatched(rb, b, code);
            rc = unmatched(rc, c, code), rd = unmatched(rd, d, code);
        }
    }
    repeats[0] = matched(ra), repeats[1] = matched(rb);
    repeats[2] = matched(rc), repeats[3] = matched(rd);
}

/* Equal weights, few rows. */
INLINE uint32_t by_pairs(Rows *rows, const Columns *columns, uint32_t column, uint32_t lanes,
                         uint32_t limit, Hit *hits) {
    const uint32_t count = rows->count;
    const vec bar = splat(smaller(limit, count));
    vec clash = splat(0), repeats[4];
    uint32_t filled = 0, found = 0;
    for (uint32_t row = 0; row < count; row += 4) {
        if (row == filled) {
            /* No block can fail within `limit` rows, and few in half as many again. */
            const uint32_t soon = row ? row : smaller(limit, count) * 3 / 2;
            filled = smaller((soon / STAGE_ROWS + 1) * STAGE_ROWS, count);
            fill(rows, columns, column, row, filled);
        }
        find_repeats(rows->codes, row, repeats);
        UNROLLED for (uint32_t i = 0; i < 4; i++)
            if (row + i < count) clash -= repeats[i];
        if (!any(greater(bar, clash))) return 0;
    }
    for (uint64_t set = set_lanes(greater(bar, clash), lanes); set;) {
        const uint32_t i = next_lane(&set);
        hits[found++] = (Hit){column + i, clash[i]};
    }
    return found;
}

/* Equal weights, many rows: after sorting, a part starts wherever the code changes. */
INLINE uint32_t by_sorting(Rows *rows, const Columns *columns, uint32_t column, uint32_t lanes,
                           uint32_t limit, Hit *hits) {
    const uint32_t count = rows->count;
    fill(rows, columns, column, 0, count);
    sort_rows(rows->codes, rows->codes, count);
    const vec parts = count_parts(rows->codes, count);
    const uint32_t too_few = smaller(limit < count ? count - limit : 0, rows->patterns);
    uint32_t found = 0;
    for (uint64_t set = set_lanes(greater(parts, splat(too_few)), lanes); set;) {
        const uint32_t i = next_lane(&set);
        hits[found++] = (Hit){column + i, count - parts[i]};
    }
    return found;
}

/* One lane, by a table of the patterns seen. */
static uint32_t lane_clash(const Rows *rows, uint32_t index) {
    const lane *codes = (const lane *)rows->codes + index;
    const uint32_t *weights = rows->weights;
    const size_t count = rows->count;
    uint8_t *restrict seen = rows->seen;
    if (rows->patterns <= 16 * count)
        memset(seen, 0, rows->patterns);
    else
        for (size_t row = 0; row < count; row++) seen[codes[row * LANES]] = 0;
    uint32_t clash = 0;
    for (size_t row = 0; row < count; row++) {
        const lane code = codes[row * LANES];
        clash += seen[code] * (weights ? weights[row] : 1);
        seen[code] = 1;
    }
    return clash;
}

#if LANE_BITS == 16 /* too many patterns for the tables of heaviest.h */
INLINE void clashes_by_tables(const Rows *rows, Hit *hits, uint32_t count, uint32_t column) {
    for (uint32_t i = 0; i < count; i++) hits[i].clash = lane_clash(rows, hits[i].column - column);
}
#endif

INLINE uint32_t by_table(Rows *rows, const Columns *columns, uint32_t column, uint32_t lanes,
                         uint32_t limit, Hit *hits) {
    uint32_t found = 0;
    fill(rows, columns, column, 0, rows->count);
    for (uint32_t i = 0; i < smaller(lanes, LANES); i++) {
        hits[found] = (Hit){column + i, lane_clash(rows, i)};
        found += hits[found].clash < limit;
    }
    return found;
}

/* The weights of the rows as shares of `limit`, of which a lane's largest value stands for the
 * whole. They are rounded down, so rows whose shares fill a lane have a clash of `limit` or more. */
static void share_out(Rows *rows, uint32_t limit) {
    const uint64_t whole = (lane)~0, scale = (whole << 32) / limit;
    if (!rows->shared_limit && rows->count > MOST_PAIRED_WEIGHTED) {
        rows->held[0] = 0;
        for (uint32_t row = 0; row < smaller(rows->count, MOST_LAYERED); row++)
            rows->held[row + 1] = rows->held[row] + rows->weights[row];
    }
    rows->shared_limit = limit;
    for (uint32_t row = 0; row < MOST_SHARES && row < rows->count + 3; row++) {
        const uint32_t weight = row < rows->count ? rows->weights[row] : 0;
        const uint32_t share = (uint32_t)(weight < limit ? weight * scale >> 32 : whole);
        rows->shares[row] = share * (UINT32_MAX / (lane)~0);
    }
}

/* The exact clashes of a block, whose lane i is summed in 32 bits at
 * sums[i % LANES_PER_WIDE][i / LANES_PER_WIDE]. */
INLINE void weigh_repeats(const Rows *rows, const vec *repeats, Hit *hits, uint32_t count,
                          uint32_t column) {
    wide sums[LANES_PER_WIDE] = {{0}};
    for (uint32_t row = 1; row < rows->count; row++) {
        UNROLLED for (unsigned part = 0; part < LANES_PER_WIDE; part++) {
            const int little = __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__;
            const int shift = LANE_BITS * (little ? LANES_PER_WIDE - 1 - part : part);
            sums[part] += (wide)((uwide)repeats[row] << shift) >> 31 & (int32_t)rows->weights[row];
        }
    }
    for (uint32_t i = 0; i < count; i++) {
        const uint32_t at = hits[i].column - column;
        hits[i].clash = (uint32_t)sums[at % LANES_PER_WIDE][at / LANES_PER_WIDE];
    }
}

/* Drops the lanes whose clash is sure to reach `limit`, and returns how many are left. Their
 * clashes so far are lower bounds for the first layer. `*filled` rows have their codes.
 *
 * Each layer doubles the rows. Sorting shows how many parts its rows add, and the rest of them
 * clash: at best, the lightest. */
INLINE uint32_t by_layers(Rows *rows, const Columns *columns, uint32_t column, uint32_t limit,
                          Hit *hits, uint32_t alive, uint32_t *filled) {
    const uint32_t count = smaller(rows->count, MOST_LAYERED), *held = rows->held;
    vec *const sorted = rows->sorted;
    vec before = splat(0);
    for (uint32_t begin = FIRST_LAYER; begin < count; begin *= 2) {
        const uint32_t end = smaller(2 * begin, count);
        uint32_t at_risk = 0, kept = 0;
        for (uint32_t i = 0; i < alive; i++)
            at_risk += hits[i].clash + held[count] - held[begin] >= limit;
        if (at_risk <= FEW_LANES) break;
        if (begin == FIRST_LAYER) {
            sort_rows(sorted, rows->codes, begin);
            before = count_parts(sorted, begin);
        }
        fill(rows, columns, column, begin, *filled = end);
        for (uint32_t row = (end + 7) / 8 * 8; row < 2 * begin; row += 8) pad_eight(sorted + row);
        sort_rows(sorted + begin, rows->codes + begin, end - begin);
        merge_rows(sorted, 2 * begin, 2 * begin);
        const vec parts = count_parts(sorted, end), added = parts - before;
        for (uint32_t i = 0; i < alive; i++) {
            const uint32_t clash = held[end] - held[begin + added[hits[i].column - column]];
            hits[kept] = (Hit){hits[i].column, hits[i].clash + clash};
            kept += hits[kept].clash < limit;
        }
        alive = kept, before = parts;
    }
    return alive;
}

/* Any weights. Rough sums over the heaviest rows rule out most lanes, and most whole blocks. */
INLINE uint32_t by_weight(Rows *rows, const Columns *columns, uint32_t column, uint32_t lanes,
                          uint32_t limit, Hit *hits) {
    if (!limit) return 0;
    if (rows->shared_limit != limit) share_out(rows, limit);
    const uint32_t count = rows->count;
    const uint32_t paired = count > MOST_PAIRED_WEIGHTED ? FIRST_LAYER : count;
    vec repeats[MOST_SHARES], room = ~splat(0);
    uint32_t row = 0, filled = 0, alive = 0, found = 0;
    for (; row < paired; row += 4) {
        if (row == filled) fill(rows, columns, column, row, smaller(filled += STAGE_ROWS, count));
        find_repeats(rows->codes, row, repeats + row);
        UNROLLED for (uint32_t i = 0; i < 4; i++) {
            const vec share = repeats[row + i] & (vec)((uwide){0} + rows->shares[row + i]);
            room = larger(room, share) - share;
        }
        if (!any(greater(room, splat(0)))) return 0;
    }
    for (uint64_t set = set_lanes(greater(room, splat(0)), lanes); set;)
        hits[alive++].column = column + next_lane(&set);
    if (paired == count) {
        weigh_repeats(rows, repeats, hits, alive, column);
    } else {
        const uint64_t unit = ((uint64_t)limit << 16) / (lane)~0;
        for (uint32_t i = 0; i < alive; i++)
            hits[i].clash = (uint32_t)((lane)~room[hits[i].column - column] * unit >> 16);
        alive = by_layers(rows, columns, column, limit, hits, alive, &filled);
        if (alive && filled < count) fill(rows, columns, column, filled, count);
        if (alive) clashes_by_tables(rows, hits, alive, column);
    }
    for (uint32_t i = 0; i < alive; i++)
        if (hits[i].clash < limit) hits[found++] = hits[i];
    return found;
}

INLINE int sorts(const Rows *rows) {
    return !rows->weights && rows->count > MOST_PAIRED && rows->count <= MOST_SORTED;
}

/* Must come before clashes_below, after any other use of the rows. */
INLINE void pad_rows(Rows *rows) {
    const uint32_t padded = sorts(rows) ? padded_rows(rows->count) : (rows->count + 7) / 8 * 8;
    for (uint32_t row = rows->count; row < padded; row++) rows->codes[row] = ~splat(0);
}

/* The hits among the first `lanes` of the block at `column`. */
static uint32_t clashes_below(Rows *rows, const Columns *columns, uint32_t column, uint32_t lanes,
                              uint32_t limit, Hit *hits) {
    if (rows->weights) return by_weight(rows, columns, column, lanes, limit, hits);
    if (rows->count <= MOST_PAIRED) return by_pairs(rows, columns, column, lanes, limit, hits);
    if (sorts(rows)) return by_sorting(rows, columns, column, lanes, limit, hits);
    return by_table(rows, columns, column, lanes, limit, hits);
}
