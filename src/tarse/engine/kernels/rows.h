/* Candidates as rows: the pattern codes of each against one block of guesses.
 *
 * Letters colour independently of each other, so a code is a sum of one term for each distinct
 * letter of the answer, and a term depends only on the letter and the places that hold it.
 * Candidates share most of their terms. For each block the terms are computed once, and a row
 * then costs `length` additions. Rows come in stages, so that a kernel that can give up on a
 * block early never computes the terms of the later ones.
 */

enum { STAGE_ROWS = 8, NO_TERM = 0, MOST_SHARES = 64, MOST_LAYERED = 512 };

/* A letter that an answer holds more than once. */
typedef struct {
    uint32_t slot;
    uint32_t previous; /* the same letter's last entry before this one, counted from 1 */
    uint16_t places;
    uint8_t letter;
} Repeat;

/* How many letters and repeats the rows up to some stage use. */
typedef struct {
    uint32_t letters, repeats;
} Stage;

struct Rows {
    int length;
    uint32_t patterns, count;
    const Words *words;
    const uint32_t *ids, *weights;
    Sieve sieve;
    uint32_t shares[MOST_SHARES]; /* see share_out; each is repeated to fill its 32 bits */
    uint32_t shared_limit;        /* the limit that they are for */
    uint32_t held[MOST_LAYERED + 1]; /* the weight of the rows before each; see share_out */
    uint32_t *summands; /* for each row, the byte offsets in `terms` of its `length` terms */
    Stage *stages;
    Repeat *repeats;
    vec *terms;
    vec *codes;    /* one vector a row, with room for padding to a power of two */
    vec *sorted;   /* as much room again, up to MOST_LAYERED */
    uint8_t *seen; /* one byte a pattern */
    uint8_t letters[LETTERS];
    uint32_t letter_slots[LETTERS]; /* where the terms of `letters[i]`, one a place, start */
};

INLINE uint32_t padded_rows(uint32_t count) {
    return count <= 16 ? 16 : 2u << (31 - __builtin_clz(count - 1));
}

INLINE size_t most_repeats(const Words *words, uint32_t count) {
    const size_t held = (size_t)count * (words->length / 2);
    const size_t possible = (size_t)LETTERS << words->length;
    return held < possible ? held : possible;
}

INLINE size_t most_terms(const Words *words, uint32_t count) {
    const size_t tiles = (size_t)count * words->length;
    return 1 + (tiles < LETTERS ? tiles : LETTERS) * words->length + most_repeats(words, count);
}

static size_t rows_bytes(const Words *words, uint32_t count) {
    return aligned(sizeof(Rows)) + aligned((size_t)count * words->length * sizeof(uint32_t)) +
           aligned((count / STAGE_ROWS + 2) * sizeof(Stage)) +
           aligned(most_repeats(words, count) * sizeof(Repeat)) +
           aligned(padded_rows(count) * sizeof(vec)) +
           aligned(smaller(padded_rows(count), MOST_LAYERED) * sizeof(vec)) +
           aligned(most_terms(words, count) * sizeof(vec)) + aligned(words->patterns);
}

INLINE void list_terms(Rows *rows, const Words *words, const uint32_t *ids, int length) {
    uint16_t first_slot[LETTERS] = {0}; /* 1 + the letter's index in rows->letters */
    uint32_t last_repeat[LETTERS];
    uint32_t slots = NO_TERM + 1;
    Stage used = {0, 0};
    rows->stages[0] = used;
    for (uint32_t row = 0; row < rows->count; row++) {
        const uint8_t *word = words->letters + (size_t)ids[row] * length;
        const uint8_t *copies = words->copies + (size_t)ids[row] * length;
        uint32_t *summands = rows->summands + (size_t)row * length;
        unsigned repeated = 0;
        UNROLLED for (int i = 0; i < length; i++) {
            if (!first_slot[word[i]]) {
                last_repeat[word[i]] = 0;
                rows->letters[used.letters] = word[i];
                rows->letter_slots[used.letters] = slots;
                first_slot[word[i]] = ++used.letters;
                slots += length;
            }
            summands[i] = (rows->letter_slots[first_slot[word[i]] - 1] + i) * sizeof(vec);
            repeated |= (copies[i] == 1) << i;
        }
        for (; repeated; repeated &= repeated - 1) {
            const int second = __builtin_ctz(repeated);
            const uint8_t letter = word[second];
            uint16_t places = 0;
            UNROLLED for (int i = 0; i < length; i++) {
                places |= (word[i] == letter) << i;
                summands[i] = word[i] == letter ? NO_TERM : summands[i];
            }
            uint32_t entry = last_repeat[letter];
            while (entry && rows->repeats[entry - 1].places != places)
                entry = rows->repeats[entry - 1].previous;
            if (!entry) {
                const Repeat repeat = {slots++, last_repeat[letter], places, letter};
                rows->repeats[used.repeats] = repeat;
                entry = last_repeat[letter] = ++used.repeats;
            }
            summands[second] = rows->repeats[entry - 1].slot * sizeof(vec);
        }
        rows->stages[row / STAGE_ROWS + 1] = used;
    }
}

static Rows *make_rows(void *memory, const Words *words, const uint32_t *ids,
                       const uint32_t *weights, uint32_t count) {
    Rows *rows = carve(&memory, sizeof(Rows));
    rows->length = words->length;
    rows->patterns = words->patterns;
    rows->count = count;
    rows->words = words;
    rows->ids = ids;
    rows->weights = weights;
    rows->sieve.heavy = rows->shared_limit = 0;
    rows->summands = carve(&memory, (size_t)count * words->length * sizeof(uint32_t));
    rows->stages = carve(&memory, (count / STAGE_ROWS + 2) * sizeof(Stage));
    rows->repeats = carve(&memory, most_repeats(words, count) * sizeof(Repeat));
    rows->codes = carve(&memory, padded_rows(count) * sizeof(vec));
    rows->sorted = carve(&memory, smaller(padded_rows(count), MOST_LAYERED) * sizeof(vec));
    rows->terms = carve(&memory, most_terms(words, count) * sizeof(vec));
    rows->seen = carve(&memory, words->patterns);
    rows->terms[NO_TERM] = splat(0);
    WITH_LENGTH(words->length, list_terms(rows, words, ids, length))
    return rows;
}

/* A letter that the answer holds once, at each place in turn: green if the guess has it there,
 * and otherwise yellow at its first copy in the guess, which has the largest value. */
INLINE void single_terms(vec *terms, const vec *block, uint8_t letter, int length) {
    vec here[MAX_LENGTH] = {{0}}, yellow = splat(0);
    UNROLLED for (int i = 0; i < length; i++) {
        here[i] = equal(block[i], splat(letter));
        yellow = larger(yellow, here[i] & splat(place_value(length, i)));
    }
    UNROLLED for (int i = 0; i < length; i++)
        terms[i] = choose(here[i], splat(2 * place_value(length, i)), yellow);
}

/* Greens first; then yellows from the left while the answer has copies to spare. */
INLINE vec repeat_term(const Repeat *repeat, const vec *block, int length) {
    vec here[MAX_LENGTH] = {{0}}, term = splat(0), spare = splat(0);
    UNROLLED for (int i = 0; i < length; i++) {
        here[i] = equal(block[i], splat(repeat->letter));
        if (repeat->places >> i & 1) {
            term += here[i] & splat(2 * place_value(length, i));
            spare -= ~here[i];
        }
    }
    UNROLLED for (int i = 0; i < length; i++) {
        if (repeat->places >> i & 1) continue;
        const vec yellow = here[i] & ~equal(spare, splat(0));
        term += yellow & splat(place_value(length, i));
        spare += yellow;
    }
    return term;
}

/* Computes the terms that the rows from `begin`, a multiple of STAGE_ROWS, to `end` add to those
 * of the rows before them. */
INLINE void fill_terms(const Rows *rows, const Columns *columns, uint32_t column, uint32_t begin,
                       uint32_t end, int length) {
    const Stage from = rows->stages[begin / STAGE_ROWS];
    const Stage to = rows->stages[(end + STAGE_ROWS - 1) / STAGE_ROWS];
    vec *const terms = rows->terms;
    const Repeat *const repeats = rows->repeats;
    vec block[MAX_LENGTH] = {{0}};
    load_block(block, columns, column, length);
    for (uint32_t i = from.letters; i < to.letters; i++)
        single_terms(terms + rows->letter_slots[i], block, rows->letters[i], length);
    for (uint32_t i = from.repeats; i < to.repeats; i++)
        terms[repeats[i].slot] = repeat_term(repeats + i, block, length);
}

INLINE vec row_codes(const vec *terms, const uint32_t *summands, int length) {
    vec codes = splat(0);
    UNROLLED for (int i = 0; i < length; i++)
        codes += *(const vec *)((const uint8_t *)terms + summands[i]);
    return codes;
}

INLINE void fill_rows(const Rows *rows, const Columns *columns, uint32_t column, uint32_t begin,
                      uint32_t end, int length) {
    fill_terms(rows, columns, column, begin, end, length);
    vec *const terms = rows->terms, *const codes = rows->codes;
    const uint32_t *const summands = rows->summands;
    for (size_t row = begin; row < end; row++)
        codes[row] = row_codes(terms, summands + row * length, length);
}

/* Fills rows->codes from `begin` to `end`. Those before `begin` must be of the same block. */
static void fill(const Rows *rows, const Columns *columns, uint32_t column, uint32_t begin,
                 uint32_t end) {
    WITH_LENGTH(rows->length, fill_rows(rows, columns, column, begin, end, length))
}

static void color_guesses(Rows *rows, const Columns *columns, uint16_t *codes) {
    for (uint32_t column = 0; column < columns->count; column += LANES) {
        fill(rows, columns, column, 0, 1);
        store_codes(codes + column, rows->codes[0]);
    }
}
