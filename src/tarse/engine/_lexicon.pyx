"""The kernels, for Python. See `_lexicon.pyi` for what each call does."""

from cpython cimport array
from libc.math cimport INFINITY
from libc.stdint cimport int64_t, uint64_t, uintptr_t
from libc.stdlib cimport free, malloc
from libc.string cimport memset

from tarse.engine.system cimport Thread, join_thread, now, shared_add, start_thread

import array

include "interrupts.pxi"


cdef extern from "kernels/kernels.h" nogil:
    const Kernels* tarse_kernels(int rank, int length)


cdef array.array IDS = array.array("I"), CODES = array.array("H"), SCORES = array.array("d")

# A thread is worth starting for this many guess-answer pairs.
cdef uint64_t PAIRS_PER_THREAD = 500_000
# A batch takes a few milliseconds, and has enough guesses to repay the set-up of its rows.
cdef uint64_t PAIRS_PER_BATCH = 2_000_000, LEAST_BATCH = 128


def supported_kernels():
    names = []
    while tarse_kernels(len(names), 5) != NULL:
        names.append(tarse_kernels(len(names), 5).name.decode())
    return names


cdef class Scratch:
    """Aligned memory that lives as long as this object."""

    cdef void* pieces  # each starts with a pointer to the one before

    cdef void* take(self, size_t size) except NULL:
        cdef void** piece = <void**>malloc(sizeof(void*) + ALIGNMENT + size)
        if piece == NULL:
            raise MemoryError
        piece[0] = self.pieces
        self.pieces = piece
        return <void*>aligned(<uintptr_t>(piece + 1))

    def __dealloc__(self):
        cdef void* piece
        while self.pieces != NULL:
            piece = self.pieces
            self.pieces = (<void**>piece)[0]
            free(piece)


cdef struct Scoring:
    const Kernels* kernels
    const Columns* columns
    int measure
    double* scores
    int64_t batch, taken  # in columns
    double deadline


cdef struct Scorer:
    Thread thread
    bint started
    Scoring* scoring
    Rows* rows
    void* memory


cdef bint score_batch(Scorer* scorer) noexcept nogil:
    """Score the next batch of guesses, if there is one and time is left."""
    cdef Scoring* s = scorer.scoring
    if now() >= s.deadline:
        return False
    cdef int64_t end = shared_add(&s.taken, s.batch), begin = end - s.batch
    if begin >= s.columns.count:
        return False
    end = min(end, <int64_t>s.columns.count)
    s.kernels.measure(scorer.memory, scorer.rows, s.columns, begin, end, s.measure, s.scores)
    return True


cdef void score_batches(void* scorer) noexcept nogil:
    while score_batch(<Scorer*>scorer):
        pass


cdef int score_all(Scorer* scorers, uint32_t threads) except -1:
    """The first scorer is the calling thread."""
    cdef uint32_t i
    cdef bint ended = False
    cdef double next_check = now() + SECONDS_PER_CHECK
    with nogil:
        for i in range(1, threads):
            scorers[i].started = start_thread(&scorers[i].thread, score_batches, &scorers[i])
        while not ended and score_batch(scorers):
            if now() >= next_check:
                ended, next_check = interrupted(), now() + SECONDS_PER_CHECK
        shared_add(&scorers.scoring.taken, scorers.scoring.columns.count)
        for i in range(1, threads):
            if scorers[i].started:
                join_thread(&scorers[i].thread)
    return raise_if(ended)


cdef int raise_if(bint ended) except -1:
    """Raise the exception that `interrupted` has set."""
    return -1 if ended else 0


cdef inline uint32_t* ids_of(array.array ids) except? NULL:
    if ids is None or ids.ob_descr.typecode != b"I":
        raise TypeError("expected an array of unsigned ints")
    return ids.data.as_uints


cdef class Lexicon:
    def __cinit__(self, bytes letters not None, int length, str kernel):
        if not 1 <= length <= MAX_LENGTH or len(letters) % length:
            raise ValueError("the letters do not make words of that length")
        self.kernels = tarse_kernels(supported_kernels().index(kernel), length)
        self.count = len(letters) // length
        self.letters = letters
        self.copies = bytearray(len(letters))
        cdef const uint8_t* text = letters
        cdef uint8_t* copies = self.copies
        cdef size_t word, i, j
        for word in range(self.count):
            for i in range(word * length, (word + 1) * length):
                for j in range(word * length, i):
                    copies[i] += text[j] == text[i]
        self.words.letters, self.words.copies, self.words.length = text, copies, length
        self.words.patterns = 1
        for i in range(length):
            self.words.patterns *= 3

        cdef Scratch memory = Scratch()
        cdef uint32_t* ids = <uint32_t*>memory.take(self.count * sizeof(uint32_t))
        for word in range(self.count):
            ids[word] = word
        self.everything = self.kernels.columns(
            memory.take(self.kernels.columns_bytes(&self.words, self.count)),
            &self.words, ids, self.count,
        )
        self.everything_memory = memory

    cdef int check(self, const uint32_t* ids, size_t count) except -1:
        cdef uint32_t highest = 0
        cdef size_t i
        for i in range(count):
            highest = max(highest, ids[i])
        if count and highest >= self.count:
            raise IndexError("no such word")
        return 0

    cdef Columns lay_out(self, object scratch, const uint32_t* ids, uint32_t count) except *:
        cdef uint32_t i, moved = count != self.count
        for i in range(count):
            moved |= ids[i] ^ i
        if not moved:
            return self.everything
        self.check(ids, count)
        cdef void* memory = (<Scratch>scratch).take(self.kernels.columns_bytes(&self.words, count))
        return self.kernels.columns(memory, &self.words, ids, count)

    def patterns(self, uint32_t guess, array.array answers):
        self.check(&guess, 1)
        cdef Scratch scratch = Scratch()
        cdef Columns columns = self.lay_out(scratch, ids_of(answers), len(answers))
        cdef array.array codes = array.clone(CODES, aligned(columns.count), False)
        with nogil:
            self.kernels.color_answers(&self.words, guess, &columns, codes.data.as_ushorts)
        array.resize(codes, columns.count)
        return codes

    def row(self, uint32_t answer):
        self.check(&answer, 1)
        cdef Scratch scratch = Scratch()
        cdef void* memory = scratch.take(self.kernels.rows_bytes(&self.words, 1))
        cdef array.array codes = array.clone(CODES, aligned(self.count), False)
        with nogil:
            self.kernels.color_guesses(
                self.kernels.rows(memory, &self.words, &answer, NULL, 1),
                &self.everything, codes.data.as_ushorts,
            )
        array.resize(codes, self.count)
        return codes

    def table(self, array.array guesses, array.array answers, bint by_guess):
        cdef array.array down = guesses if by_guess else answers
        cdef array.array across = answers if by_guess else guesses
        cdef Scratch scratch = Scratch()
        cdef Columns columns = self.lay_out(scratch, ids_of(across), len(across))
        cdef const uint32_t* ids = ids_of(down)
        cdef size_t row, height = len(down), width = columns.count
        self.check(ids, height)
        cdef void* memory = scratch.take(self.kernels.rows_bytes(&self.words, 1))
        # A row is written with padding, which the next one overwrites.
        cdef array.array codes = array.clone(CODES, height * width + ALIGNMENT, False)
        cdef uint16_t* start
        with nogil:
            for row in range(height):
                start = codes.data.as_ushorts + row * width
                if by_guess:
                    self.kernels.color_answers(&self.words, ids[row], &columns, start)
                else:
                    self.kernels.color_guesses(
                        self.kernels.rows(memory, &self.words, ids + row, NULL, 1), &columns, start
                    )
        array.resize(codes, height * width)
        return codes

    def parts(self, uint32_t guess, array.array candidates, array.array weights):
        cdef array.array codes = self.patterns(guess, candidates)
        cdef const uint32_t* weight = weights_of(weights, len(candidates))
        cdef Scratch scratch = Scratch()
        cdef size_t patterns = self.words.patterns, code, i
        cdef uint64_t* sizes = <uint64_t*>scratch.take(2 * patterns * sizeof(uint64_t))
        cdef uint64_t* sums = sizes + patterns
        memset(sizes, 0, 2 * patterns * sizeof(uint64_t))
        for i in range(len(codes)):
            sizes[codes.data.as_ushorts[i]] += 1
            sums[codes.data.as_ushorts[i]] += weight[i]
        found = [code for code in range(patterns) if sizes[code]]
        return found, [sizes[code] for code in found], [sums[code] for code in found]

    def split(self, uint32_t guess, array.array candidates, array.array weights):
        cdef array.array codes = self.patterns(guess, candidates), members, shares
        cdef const uint32_t* ids = ids_of(candidates)
        cdef const uint32_t* weight = weights_of(weights, len(candidates))
        cdef Scratch scratch = Scratch()
        cdef size_t patterns = self.words.patterns, code, i
        cdef uint32_t* sizes = <uint32_t*>scratch.take(patterns * sizeof(uint32_t))
        cdef uint32_t** targets = <uint32_t**>scratch.take(2 * patterns * sizeof(uint32_t*))
        memset(sizes, 0, patterns * sizeof(uint32_t))
        for i in range(len(codes)):
            sizes[codes.data.as_ushorts[i]] += 1
        parts = {}
        for code in range(patterns):
            if sizes[code]:
                members = array.clone(IDS, sizes[code], False)
                shares = array.clone(IDS, sizes[code], False)
                targets[2 * code] = members.data.as_uints
                targets[2 * code + 1] = shares.data.as_uints
                parts[code] = members, shares
        for i in reversed(range(len(codes))):
            code = codes.data.as_ushorts[i]
            sizes[code] -= 1
            targets[2 * code][sizes[code]] = ids[i]
            targets[2 * code + 1][sizes[code]] = weight[i]
        return parts

    def legal(self, uint32_t guess, uint32_t code, int mode, array.array guesses):
        if mode == MODE_NORMAL:
            return guesses
        self.check(&guess, 1)
        cdef Scratch scratch = Scratch()
        cdef const uint32_t* ids = ids_of(guesses)
        cdef Columns columns = self.lay_out(scratch, ids, len(guesses))
        cdef array.array result = array.clone(IDS, columns.count + 1, False)
        cdef uint32_t* kept = result.data.as_uints
        cdef uint32_t i, count
        with nogil:
            count = self.kernels.legal(&self.words, guess, code, mode, &columns, kept)
            for i in range(count):
                kept[i] = ids[kept[i]]
        return result[:count]

    def add_clashes(
        self, array.array candidates, array.array weights, array.array guesses, array.array totals,
        uint32_t limit, double seconds=INFINITY,
    ):
        check_cancelled()
        cdef double deadline = now() + seconds, next_check = now() + SECONDS_PER_CHECK
        cdef uint32_t* ids = ids_of(guesses)
        cdef uint32_t* sums = ids_of(totals)
        cdef uint32_t i, column, found, cursor = 0, kept = 0, count = len(guesses)
        if len(totals) != count:
            raise ValueError("each guess needs one total")
        cdef Scratch scratch = Scratch()
        cdef Rows* rows = make_rows(self, scratch, candidates, weights)
        cdef Columns columns = self.lay_out(scratch, ids, count)
        cdef Hit* hits = <Hit*>scratch.take(count * sizeof(Hit))
        cdef uint32_t batch = aligned(max(PAIRS_PER_BATCH // len(candidates), LEAST_BATCH))
        cdef uint64_t total
        cdef bint ended = False
        with nogil:
            while cursor < count and not ended and now() < deadline:
                found = self.kernels.sift(
                    rows, &columns, &cursor, min(cursor + batch, count), limit, count, hits
                )
                for i in range(found):
                    column = hits[i].column
                    total = <uint64_t>sums[column] + hits[i].clash
                    ids[kept], sums[kept] = ids[column], total
                    kept += total < limit
                if now() >= next_check:
                    ended, next_check = interrupted(), now() + SECONDS_PER_CHECK
        raise_if(ended)
        del guesses[kept:cursor], totals[kept:cursor]

    def stand_ins(self, array.array candidates, int mode):
        cdef Scratch scratch = Scratch()
        cdef array.array guesses = array.array("I", range(self.count))
        cdef array.array result = array.clone(IDS, self.count, False)
        self.check(ids_of(candidates), len(candidates))
        self.kernels.needed(
            scratch.take(self.kernels.needed_bytes(&self.words, len(candidates), self.count)),
            &self.words, ids_of(candidates), len(candidates), ids_of(guesses), self.count, mode,
            ids_of(result),
        )
        return result

    def scores(
        self, int measure, array.array candidates, array.array weights, array.array guesses,
        uint32_t threads, double seconds=INFINITY,
    ):
        check_cancelled()
        cdef double deadline = now() + seconds
        cdef Scratch scratch = Scratch()
        cdef Columns columns = self.lay_out(scratch, ids_of(guesses), len(guesses))
        cdef array.array scores = array.clone(SCORES, columns.count, False)
        cdef uint64_t pairs = <uint64_t>columns.count * len(candidates)
        threads = max(1, min(threads, pairs // PAIRS_PER_THREAD))
        cdef Scorer* scorers = <Scorer*>scratch.take(threads * sizeof(Scorer))
        cdef size_t memory_bytes = self.kernels.measure_bytes(&self.words, len(candidates))
        cdef uint32_t i, batch = max(PAIRS_PER_BATCH // max(len(candidates), 1), LEAST_BATCH)
        batch = aligned(min(batch, columns.count // threads + 1))
        cdef Scoring scoring = Scoring(
            self.kernels, &columns, measure, scores.data.as_doubles, batch, 0, deadline
        )
        for i in range(columns.count):
            scoring.scores[i] = INFINITY
        for i in range(threads):
            scorers[i].scoring = &scoring
            scorers[i].rows = make_rows(self, scratch, candidates, weights)
            scorers[i].memory = scratch.take(memory_bytes)
        score_all(scorers, threads)
        return scores


cdef const uint32_t* weights_of(array.array weights, Py_ssize_t count) except? NULL:
    if len(weights) != count:
        raise ValueError("each candidate needs one weight")
    return ids_of(weights)


cdef Rows* make_rows(
    Lexicon lexicon, Scratch scratch, array.array candidates, array.array weights
) except NULL:
    cdef uint32_t count = len(candidates)
    if count == 0:
        raise ValueError("there are no candidates")
    lexicon.check(ids_of(candidates), count)
    cdef const uint32_t* weight = weights_of(weights, count)
    cdef uint32_t i, uneven = 0
    for i in range(count):
        uneven |= weight[i] ^ 1
    return lexicon.kernels.rows(
        scratch.take(lexicon.kernels.rows_bytes(&lexicon.words, count)),
        &lexicon.words, ids_of(candidates), weight if uneven else NULL, count,
    )


def add_scaled(array.array totals not None, array.array scores not None, double factor):
    cdef Py_ssize_t i
    cdef bint doubles = totals.ob_descr.typecode == b"d" and scores.ob_descr.typecode == b"d"
    if not doubles or len(totals) != len(scores):
        raise ValueError("each total needs one score, and both are doubles")
    for i in range(len(totals)):
        totals.data.as_doubles[i] += factor * scores.data.as_doubles[i]


def places_in(tuple words not None, tuple subset not None):
    cdef array.array places = array.clone(IDS, len(subset), False)
    cdef Py_ssize_t at = 0, found = 0
    while at < len(words) and found < len(subset):
        if <str?>words[at] == <str?>subset[found]:
            places.data.as_uints[found] = at
            found += 1
        at += 1
    return places if found == len(subset) else None


def lowest(array.array scores, array.array guesses, array.array candidates, Py_ssize_t top):
    cdef const uint32_t* ids = ids_of(guesses)
    cdef Py_ssize_t i, count = len(guesses)
    if scores.ob_descr.typecode != b"d" or len(scores) != count:
        raise ValueError("each guess needs one score, a double")
    top = min(top, count)
    if top <= 0:
        return []
    cdef const double* values = scores.data.as_doubles
    cdef double bar = nth_lowest(values, count, top)
    cdef Scratch scratch = Scratch()
    cdef uint32_t highest = 0, place = len(candidates)
    for i in range(count):
        highest = max(highest, ids[i])
    cdef uint32_t* ranks = <uint32_t*>scratch.take((highest + 1) * sizeof(uint32_t))
    for i in range(count):
        ranks[ids[i]] = place + ids[i]
    for i in range(place):
        if ids_of(candidates)[i] <= highest:
            ranks[ids_of(candidates)[i]] = i

    # Thousands of guesses may tie at the bar, so the last places are settled before any sorting.
    cdef double* tied = <double*>scratch.take(count * sizeof(double))
    cdef Py_ssize_t ties = 0, places = top
    for i in range(count):
        places -= values[i] < bar
        if values[i] == bar:
            tied[ties] = ranks[ids[i]]
            ties += 1
    if not 0 < places <= ties:
        raise ValueError("a score is not a number")
    cdef double last = nth_lowest(tied, ties, places)
    chosen = [
        (values[i], ranks[ids[i]], ids[i])
        for i in range(count)
        if values[i] < bar or (values[i] == bar and ranks[ids[i]] <= last)
    ]
    return [entry[2] for entry in sorted(chosen)[:top]]


cdef double nth_lowest(const double* values, Py_ssize_t count, Py_ssize_t n) except? -1:
    """By a heap of the `n` lowest so far, with the highest of them at the root."""
    cdef Scratch scratch = Scratch()
    cdef double* heap = <double*>scratch.take(n * sizeof(double))
    cdef Py_ssize_t i, parent, child
    for i in range(n):
        heap[i] = float("inf")
    for i in range(count):
        if values[i] < heap[0]:
            parent, child = 0, 1
            while child < n:
                child += child + 1 < n and heap[child + 1] > heap[child]
                if heap[child] <= values[i]:
                    break
                heap[parent] = heap[child]
                parent, child = child, 2 * child + 1
            heap[parent] = values[i]
    return heap[0]
