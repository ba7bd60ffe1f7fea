/* Finds the guesses with a clash below a limit: block by block at first, and through the sieve
 * once it is clear that the scan is a long one. */

#if LANE_BITS == 8
enum {
    UNSIEVED = 64,      /* the first guesses often end a scan, or lower its limit */
    SIEVED_FROM = 6000, /* the guess-answer pairs that repay making a sieve */
    SIEVE_RUN = 512,
};

/* With this many parts or fewer, the first `heavy` rows clash by `limit`: at best, the lightest
 * of them are the ones that clash. */
INLINE uint32_t too_few_parts(const Rows *rows, uint32_t heavy, uint32_t limit) {
    if (!rows->weights) return heavy > limit ? heavy - limit : 0;
    uint32_t parts = heavy;
    for (uint32_t clash = 0; parts && clash < limit;) clash += rows->weights[--parts];
    return parts;
}

/* How many of the heaviest rows have to be split most finely for their number. */
static uint32_t choose_heavy(const Rows *rows, uint32_t limit) {
    if (!rows->weights) return rows->count;
    uint32_t best = 1, parts = 0, clash = 0;
    int64_t best_demand = 0;
    for (uint32_t heavy = 1; heavy <= rows->count; heavy++) {
        clash += rows->weights[heavy - 1];
        while (parts < heavy && clash - rows->weights[parts] >= limit)
            clash -= rows->weights[parts++];
        const int64_t demand = 3 * (int64_t)parts - heavy;
        if (demand > best_demand) best = heavy, best_demand = demand;
    }
    return best;
}

static int sieve_pays(Rows *rows, uint32_t columns_left, uint32_t limit) {
    if (!has_fast_look_up && rows->count < 24) return 0;
    if ((uint64_t)columns_left * rows->count < SIEVED_FROM || columns_left < 4 * LANES) return 0;
    const uint32_t heavy = choose_heavy(rows, limit);
    if (too_few_parts(rows, heavy, limit) < 2) return 0;
    const uint32_t letters = rows->stages[(heavy + STAGE_ROWS - 1) / STAGE_ROWS].letters;
    WITH_LENGTH(rows->length, make_sieve(&rows->sieve, rows->words, rows->ids, heavy, rows->letters,
                                         letters, length))
    return 1;
}

INLINE uint32_t sift_sieved(Rows *rows, const Columns *columns, uint32_t *cursor, uint32_t end,
                            uint32_t limit, uint32_t enough, Hit *hits, int length) {
    const uint32_t too_few = smaller(too_few_parts(rows, rows->sieve.heavy, limit), 254);
    uint32_t queue[SIEVE_RUN + LANES + 8], queued = 0, found = 0;
    vec planes[SIEVE_PLACES] = {{0}};
    const Columns gathered = {(uint8_t *)planes, sizeof(vec), LANES};
    for (uint32_t column = *cursor; column < end;) {
        const uint32_t stop = smaller(column / 64 * 64 + SIEVE_RUN, end);
        queued = pass_sieve(&rows->sieve, columns, column, stop, too_few, queue, queued, length);
        column = stop;
        uint32_t done = 0;
        while (queued - done >= (column < end ? LANES : 1)) {
            const uint32_t lanes = smaller(queued - done, LANES);
            const uint8_t *restrict source = columns->planes;
            const size_t stride = columns->stride;
            for (uint32_t i = 0; i < lanes; i++) {
                const uint8_t *word = source + queue[done + i];
                UNROLLED for (int place = 0; place < length; place++)
                    gathered.planes[place * sizeof(vec) + i] = word[place * stride];
            }
            uint32_t hit = found;
            found += clashes_below(rows, &gathered, 0, lanes, limit, hits + found);
            for (; hit < found; hit++) hits[hit].column = queue[done + hits[hit].column];
            done += lanes;
            if (found >= enough) {
                *cursor = done < queued ? queue[done] : column;
                return found;
            }
        }
        queued -= done;
        memmove(queue, queue + done, queued * sizeof queue[0]);
    }
    *cursor = end;
    return found;
}
#endif

static uint32_t sift(Rows *rows, const Columns *columns, uint32_t *cursor, uint32_t end,
                     uint32_t limit, uint32_t enough, Hit *hits) {
    uint32_t found = 0;
    pad_rows(rows);
    for (int asked = 0; *cursor < end && found < enough; *cursor += LANES) {
#if LANE_BITS == 8
        if (*cursor >= UNSIEVED && !asked++ &&
            (rows->sieve.heavy || sieve_pays(rows, end - *cursor, limit))) {
            WITH_LENGTH(rows->length, found += sift_sieved(rows, columns, cursor, end, limit,
                                                           enough - found, hits + found, length))
            break;
        }
#else
        (void)asked;
#endif
        found += clashes_below(rows, columns, *cursor, end - *cursor, limit, hits + found);
    }
    return found;
}
