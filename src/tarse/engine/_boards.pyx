"""Several boards at once, for Python: `_boards.pyi` has the calls, and `boards/` the method."""

from cpython cimport array
from cpython.exc cimport PyErr_CheckSignals
from libc.math cimport INFINITY, sqrt
from libc.stdint cimport int64_t, uint8_t
from libc.stdlib cimport calloc, free

from tarse.engine.boards.model cimport (
    MAX_BOARDS, Board, Split, Splitter, distinct_answers, doubt, first_twin, halted,
    has_earlier_twin, pattern, split,
)
from tarse.engine.boards.playouts cimport PROBES, Sampler, choose_probes, playout
from tarse.engine.boards.solve cimport (
    MEMO_SIZE, Memo, Option, Solver, guess_floor, list_candidates, list_others, play,
)

from tarse.calls.cancel import check_cancelled

cdef enum:
    MAX_PATTERNS = 59049  # of ten letters
    WORK_BETWEEN_CHECKS = 2_000_000

# A board's stride is the root of its prime. That covers the combinations of answers more evenly
# than random draws, and every guess meets the same ones.
cdef int[MAX_BOARDS] PRIMES = [
    2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41, 43, 47, 53,
    59, 61, 67, 71, 73, 79, 83, 89, 97, 101, 103, 107, 109, 113, 127, 131,
]


class OutOfWork(Exception):
    """The allowance of work or of time is spent."""


cdef bint must_stop(void* owner) noexcept with gil:
    cdef Allowance search = <Allowance>owner
    search.s.next_check = min(search.s.work + WORK_BETWEEN_CHECKS, search.most_work)
    try:
        PyErr_CheckSignals()
        check_cancelled()
        if search.s.work >= search.most_work or (search.time_is_up and search.time_is_up()):
            raise OutOfWork
    except BaseException as error:
        search.reason = error
        return True
    return False


cdef class Allowance:
    """A position, with the memory and the work that a search of it may take."""

    cdef Splitter s
    cdef int64_t most_work
    cdef object time_is_up, reason
    cdef array.array codes
    cdef void** blocks  # all its memory, each block starting with a link to the one before

    def __init__(self, lexicon, guesses, weights, boards, int left, unlisted, bint by_guess):
        """The table is laid out `by_guess` for loops that take one guess to many candidates."""
        cdef int candidate, place
        cdef Board* board
        cdef Splitter* s = &self.s
        if not 0 < len(boards) <= MAX_BOARDS or not all(boards):
            raise ValueError("there must be 1 to 32 boards, each with a candidate")
        s.guesses_left = left
        s.guess_count, s.candidate_count = len(guesses), len(weights)
        self.codes = lexicon.table(guesses, guesses[: len(weights)], by_guess)
        s.table = self.codes.data.as_ushorts
        s.guess_stride = s.candidate_count if by_guess else 1
        s.candidate_stride = 1 if by_guess else s.guess_count
        s.weights = <double*>self.allocate(len(weights), sizeof(double))
        s.unlisted = <uint8_t*>self.allocate(len(guesses), sizeof(uint8_t))
        s.any_unlisted = any(unlisted)
        s.seen = <int64_t*>self.allocate(MAX_PATTERNS, sizeof(int64_t))
        s.part_of = <int*>self.allocate(MAX_PATTERNS, sizeof(int))
        for candidate in range(s.candidate_count):
            s.weights[candidate] = weights[candidate]
            s.unlisted[candidate] = unlisted[candidate]
        s.root.count = len(boards)
        for place, words in enumerate(boards):
            board = &s.root.each[place]
            board[0] = Board(<int*>self.allocate(len(words), sizeof(int)), 0, 0)
            for candidate in words:
                board.words[board.size] = candidate
                board.size += 1
                board.weight += s.weights[candidate]
            s.total_size += board.size
        s.must_stop, s.owner = must_stop, <void*>self
        self.allow(INFINITY, None)

    def __dealloc__(self):
        cdef void** block
        while self.blocks:
            block, self.blocks = self.blocks, <void**>self.blocks[0]
            free(block)

    @property
    def work(self):
        return self.s.work

    def allow(self, double work, time_is_up):
        """Raise `OutOfWork` after this much more work, or once `time_is_up()`, if given."""
        self.most_work = self.s.work + <int64_t>min(work, 1e18)
        self.time_is_up = time_is_up
        self.s.next_check = self.s.work

    cdef void* allocate(self, size_t count, size_t size) except NULL:
        cdef void** block = <void**>calloc(count * size + 2 * sizeof(void*), 1)
        if block == NULL:
            raise MemoryError
        block[0] = self.blocks
        self.blocks = block
        return block + 2

    cdef int finish(self) except -1:
        """Raises what halted the search."""
        if self.s.halted:
            reason, self.reason = self.reason, None
            self.s.halted, self.s.next_check = False, self.s.work
            raise reason
        return 0


cdef class Playouts(Allowance):
    """Estimates. With `candidates_only`, which any mode allows, the policy plays no probes."""

    cdef Sampler p
    cdef bint candidates_only
    cdef int* probes  # those of each first guess

    def __init__(self, *position, bint candidates_only):
        Allowance.__init__(self, *position, True)
        cdef Splitter* s = &self.s
        cdef Sampler* p = &self.p
        cdef int place, word, start = 0
        cdef double weight
        self.candidates_only = candidates_only
        self.probes = <int*>self.allocate(s.guess_count * PROBES, sizeof(int))
        p.s = s
        p.parts = <Board*>self.allocate(s.total_size, sizeof(Board))
        p.part_words = <int*>self.allocate(s.total_size, sizeof(int))
        p.live_words = <int*>self.allocate(s.total_size, sizeof(int))
        p.part_places = <int*>self.allocate(s.total_size, sizeof(int))
        p.cumulative = <double*>self.allocate(s.total_size, sizeof(double))
        for place in range(s.root.count):
            p.strides[place] = sqrt(PRIMES[place])
            if has_earlier_twin(&s.root, place):
                p.starts[place] = p.starts[first_twin(&s.root, place)]
                continue
            p.starts[place], weight = start, 0
            for word in range(s.root.each[place].size):
                weight += s.weights[s.root.each[place].words[word]]
                p.cumulative[start + word] = weight
            start += s.root.each[place].size

    def distinct(self):
        """The expected number of different answers, each of which takes a guess."""
        cdef int groups
        return distinct_answers(&self.s, &self.s.root, &groups)

    def rating(self, int guess, double miss):
        """What the policy makes of a first guess that solves no board with that chance."""
        cdef Splitter* s = &self.s
        cdef double[MAX_BOARDS] doubts
        cdef int place, twin
        check_cancelled()
        for place in range(s.root.count):
            twin = first_twin(&s.root, place)
            if twin == place:
                doubts[place] = doubt(s, &s.root.each[place], guess)
            miss += doubts[twin]
        return miss

    def play(self, int guess, int first, int last):
        """Over those samples: the later guesses that solve no board, and the games lost."""
        cdef Splitter* s = &self.s
        cdef Sampler* p = &self.p
        cdef int sample, place, start, word, lost = 0, guesses
        cdef double misses = 0
        cdef Board* board
        cdef Split[MAX_BOARDS] splits
        check_cancelled()
        s.next_check = s.work
        with nogil:
            for place in range(s.root.count):
                board, start = &s.root.each[place], p.starts[place]
                if has_earlier_twin(&s.root, place):
                    s.work += 4 * board.size
                    continue
                splits[place] = split(s, board, guess, p.parts + start, p.part_words + start)
                for word in range(board.size):
                    p.part_places[start + word] = (
                        start + s.part_of[pattern(s, guess, board.words[word])]
                    )
            p.probes = self.probes + guess * PROBES
            if not self.candidates_only and not p.probes[0]:
                choose_probes(p, splits)
            for sample in range(first, last):
                if halted(s):
                    break
                misses += playout(p, sample, &guesses)
                lost += guesses > s.guesses_left
        self.finish()
        return misses, lost


cdef class Endgame(Allowance):
    """Exact costs."""

    cdef Solver e

    def __init__(self, *position, double penalty, bint candidates_only):
        Allowance.__init__(self, *position, False)
        cdef Splitter* s = &self.s
        cdef Solver* e = &self.e
        cdef size_t levels = s.guesses_left + 1
        e.s, e.penalty, e.candidates_only = s, penalty, candidates_only
        e.bounded = penalty >= s.root.count + 1
        e.memo = <Memo*>self.allocate(MEMO_SIZE, sizeof(Memo))
        e.parts = <Board*>self.allocate(levels * s.total_size, sizeof(Board))
        e.part_words = <int*>self.allocate(levels * s.total_size, sizeof(int))
        e.options = <Option*>self.allocate(levels * s.guess_count, sizeof(Option))
        e.labels = <int*>self.allocate(2 * s.total_size, sizeof(int))

    def contenders(self, double ceiling):
        """The guesses that may cost less than `ceiling`, each after its lower bound."""
        cdef Solver* e = &self.e
        cdef int groups, count
        cdef double answers = distinct_answers(e.s, &e.s.root, &groups)
        with nogil:
            count = list_candidates(e, &e.s.root, answers, ceiling, e.options)
            count += list_others(e, &e.s.root, answers, ceiling, e.options + count)
        self.finish()
        return [(e.options[place].floor, e.options[place].guess) for place in range(count)]

    def cost(self, int guess, double miss, double ceiling):
        """The cost of a first guess with its chance of a loss, or None if it reaches `ceiling`."""
        cdef Solver* e = &self.e
        cdef int groups
        cdef double cost
        with nogil:
            cost = distinct_answers(e.s, &e.s.root, &groups) + miss
            cost = guess_floor(e, &e.s.root, guess, cost)
            cost = play(e, &e.s.root, e.s.guesses_left, guess, cost, ceiling)
        self.finish()
        return (cost, e.loss) if cost < ceiling else None
