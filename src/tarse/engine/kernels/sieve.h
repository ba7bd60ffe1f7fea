/* A cap on the parts that a guess makes, from letter counts alone. It costs about as much as one
 * row, and rules out most guesses before any pattern is computed.
 *
 * Take the tiles of a guess one at a time. A tile sorts the candidates into three classes: those
 * without its letter, those with it there, and those with it elsewhere only. Each of the k parts
 * so far gives at most one piece to each class, and a class has no more pieces than members. So
 * with the two smaller classes of sizes a and b, there are at most k + min(k, a) + min(k, b)
 * parts. Any order of the tiles gives a true cap, and the largest classes first give the lowest.
 *
 * A tile whose letter came earlier in the guess asks instead "there or not?" and "twice or not?",
 * which makes four classes. The two smallest count as one here. Telling them apart at the end, and
 * telling apart the candidates with three copies of a letter, adds at most `extra` parts.
 *
 * With weights, the cap is for the first `heavy` rows.
 */

/* Class sizes are rounded up to one of these, so that a tile's two fit a byte. No more than 81
 * parts come before the last of five tiles, so 81 stands for any larger size. */
static const uint8_t CLASS_SIZES[16] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 10, 12, 15, 20, 27, 42, 81};

/* Letters share an entry if they are equal modulo this, and the entry covers them all. */
enum { SIEVE_LETTERS = 32, SIEVE_PLACES = 5 };

typedef struct {
    uint8_t tiles[SIEVE_PLACES][2 * SIEVE_LETTERS]; /* for first copies, then for later ones */
    uint32_t heavy;                                 /* 0 until the sieve is made */
    uint8_t extra;
} Sieve;

INLINE void cover(uint8_t *entry, uint32_t a, uint32_t b, uint32_t c) {
    static const uint8_t ROUNDED[44] = {0,  1,  2,  3,  4,  5,  6,  7,  8,  9,  9,  10, 10, 11, 11,
                                        11, 12, 12, 12, 12, 12, 13, 13, 13, 13, 13, 13, 13, 14, 14,
                                        14, 14, 14, 14, 14, 14, 14, 14, 14, 14, 14, 14, 14, 15};
    const uint32_t least = smaller(smaller(a, b), c);
    const uint32_t middle = a + b + c - least - bigger(bigger(a, b), c);
    *entry = bigger(ROUNDED[smaller(middle, 43)], *entry >> 4) << 4 |
             bigger(ROUNDED[smaller(least, 43)], *entry & 15);
}

/* `present` lists at least the letters of the first `heavy` of `ids`. */
INLINE void make_sieve(Sieve *sieve, const Words *words, const uint32_t *ids, uint32_t heavy,
                       const uint8_t *present, uint32_t letters, int length) {
    struct {
        uint32_t copies[3], there[SIEVE_PLACES], there_and_twice[SIEVE_PLACES];
    } counts[LETTERS];
    for (uint32_t i = 0; i < letters; i++) memset(&counts[present[i]], 0, sizeof counts[0]);
    for (uint32_t row = 0; row < heavy; row++) {
        const uint8_t *word = words->letters + (size_t)ids[row] * length;
        const uint8_t *copies = words->copies + (size_t)ids[row] * length;
        unsigned repeated = 0;
        UNROLLED for (int i = 0; i < length; i++) {
            counts[word[i]].copies[smaller(copies[i], 2)]++;
            counts[word[i]].there[i]++;
            repeated |= (copies[i] == 1) << i;
        }
        for (; repeated; repeated &= repeated - 1) {
            const uint8_t letter = word[__builtin_ctz(repeated)];
            UNROLLED for (int i = 0; i < length; i++)
                counts[letter].there_and_twice[i] += word[i] == letter;
        }
    }
    memset(sieve->tiles, 0, sizeof sieve->tiles);
    uint32_t extra = 0;
    for (uint32_t i = 0; i < letters; i++) {
        const uint8_t letter = present[i];
        const uint32_t once = counts[letter].copies[0], twice = counts[letter].copies[1];
        UNROLLED for (int place = 0; place < length; place++) {
            uint8_t *entry = &sieve->tiles[place][letter % SIEVE_LETTERS];
            const uint32_t there = counts[letter].there[place];
            const uint32_t both = counts[letter].there_and_twice[place];
            cover(entry, heavy - once, there, once - there);
            if (place == 0) continue;
            const uint32_t a = there - both, b = twice - both;
            const uint32_t largest = bigger(bigger(a, b), both);
            const uint32_t least = smaller(smaller(a, b), both);
            cover(entry + SIEVE_LETTERS, heavy - there - b, largest, a + b + both - largest);
            extra = bigger(extra, least + counts[letter].copies[2]);
        }
    }
    sieve->heavy = heavy;
    sieve->extra = (uint8_t)smaller(extra, 255);
}

#if LANE_BITS == 8
INLINE vec part_caps(const Sieve *sieve, const vec *block, int length) {
    vec tiles[SIEVE_PLACES] = {{0}}, extra = splat(0);
    UNROLLED for (int i = 0; i < length; i++) {
        vec later = splat(0);
        UNROLLED for (int j = 0; j < i; j++) later |= equal(block[i], block[j]);
        tiles[i] = look_up_letter(sieve->tiles[i], block[i], later, i > 0);
        extra = add_capped(extra, later & splat(sieve->extra));
    }
    static const uint8_t PAIRS[9][2] = {{0, 1}, {3, 4}, {2, 4}, {2, 3}, {1, 4},
                                        {0, 3}, {0, 2}, {1, 3}, {1, 2}};
    UNROLLED for (int i = 0; i < 9; i++) order(&tiles[PAIRS[i][0]], &tiles[PAIRS[i][1]]);
    vec parts = splat(1);
    UNROLLED for (int i = SIEVE_PLACES - 1; i >= 0; i--)
        parts += lesser(parts, look_up(CLASS_SIZES, tiles[i] >> 4)) +
                 lesser(parts, look_up(CLASS_SIZES, tiles[i] & 15));
    return add_capped(parts, extra);
}

/* Appends the columns from `begin` to `end` that may make more than `too_few` parts. */
INLINE uint32_t pass_sieve(const Sieve *sieve, const Columns *columns, uint32_t begin, uint32_t end,
                           uint32_t too_few, uint32_t *queue, uint32_t queued, int length) {
    for (uint32_t first = begin / 64 * 64; first < end; first += 64) {
        uint64_t passed = 0;
        for (uint32_t i = 0; i < 64 && first + i < end; i += LANES) {
            vec block[SIEVE_PLACES] = {{0}};
            load_block(block, columns, first + i, length);
            passed |= lane_bits(greater(part_caps(sieve, block, length), splat(too_few))) << i;
        }
        if (first < begin) passed &= ~0ull << (begin - first);
        if (end - first < 64) passed &= (1ull << (end - first)) - 1;
        queued = append_bits(queue, queued, first, passed);
    }
    return queued;
}
#endif
