"""The exact search, for Python. See `_search.pyi` for the calls, and `exact/` for the method."""

from cpython cimport array
from cpython.exc cimport PyErr_Occurred
from libc.math cimport INFINITY
from libc.stdint cimport UINT32_MAX, UINT64_MAX, int64_t, uint32_t, uint64_t, uint8_t
from libc.stdlib cimport calloc, free
from libc.string cimport memcpy, memset

from tarse.engine._lexicon cimport Columns, Kernels, Lexicon, Words
from tarse.engine.exact.arena cimport Arena, empty_arena, free_arena, make_room, take, take_ids
from tarse.engine.exact.branches cimport Branching, start_branching
from tarse.engine.exact.family_index cimport index_bytes, index_families
from tarse.engine.exact.guesses cimport Hits, best_first, pruned, scan
from tarse.engine.exact.heads cimport Head, head_of
from tarse.engine.exact.incumbents cimport admit, tie_rank
from tarse.engine.exact.keys cimport Key, derive, join
from tarse.engine.exact.mask_cache cimport MaskCache
from tarse.engine.exact.model cimport (
    FORBIDDEN, NARROW, NO_LOSS, SHORTEST, SIZE_CLASSES, UNBOUNDED, Game, Guesses, HintKeys, Node,
    Supersets,
)
from tarse.engine.exact.nodes cimport Layout, fill_hint_keys, lay_out, lay_out_for_splits
from tarse.engine.exact.playout cimport Playout, greedy_guess, play
from tarse.engine.exact.precedents cimport Precedents
from tarse.engine.exact.solve cimport ANY_ROUNDS, bound_by_head, branch, evaluate, try_first
from tarse.engine.exact.sorting cimport Item
from tarse.engine.exact.supersets cimport free_supersets, start_supersets
from tarse.engine.exact.table cimport SOLVED, Table, open_table
from tarse.engine.exact.thresholds cimport Thresholds, eager_thresholds, tuned_thresholds
from tarse.engine.exact.workers cimport (
    OUT_OF_MEMORY, RUNNING, Pool, Worker, halted, join_threads, poll, room_for, start_threads,
)
from tarse.engine.system cimport now, shared_load, shared_store

include "interrupts.pxi"

NO_CUTOFF = UNBOUNDED
FORBIDDEN_LOSS = FORBIDDEN

cdef HintKeys hint_keys
fill_hint_keys(&hint_keys)


cdef size_t frame_bytes(const Game* game, uint32_t candidates, uint32_t guesses) noexcept:
    """More than the scratch memory that one position takes, whatever is done with it."""
    cdef const Kernels* kernels = game.kernels
    cdef size_t parts = min(candidates, game.words.patterns)
    return (
        2 * kernels.rows_bytes(game.words, candidates)
        + kernels.measure_bytes(game.words, candidates)
        + kernels.needed_bytes(game.words, candidates, candidates + guesses)
        + 10 * kernels.columns_bytes(game.words, max(candidates, guesses))
        + 160 * (<size_t>guesses + candidates)
        + (2 * sizeof(Node) + 256) * parts
        + 65536
    )


cdef const uint32_t* items_of(array.array items) except? NULL:
    if items is None or items.ob_descr.typecode != b"I":
        raise TypeError("expected an array of unsigned ints")
    return items.data.as_uints


cdef class Problem:
    cdef Lexicon lexicon
    cdef Game game
    cdef Node root
    cdef Guesses alphabetical, offered
    cdef uint32_t* ranks  # by word: candidates by likelihood, then the rest by the alphabet
    cdef int64_t* floors  # by word
    cdef Supersets supersets
    cdef Arena memory

    def __cinit__(
        self, Lexicon lexicon not None, candidate_ids, weight_array, vocabulary_ids, int mode,
        int left, int64_t penalty, bint no_loss=False, bint shortest=False,
    ):
        cdef const uint32_t* candidates = items_of(candidate_ids)
        cdef const uint32_t* weights = items_of(weight_array)
        cdef const uint32_t* vocabulary = items_of(vocabulary_ids)
        cdef uint32_t i, word, count = len(candidate_ids), size = len(vocabulary_ids)
        cdef uint32_t words = lexicon.count
        if not (0 < count == len(weight_array) and left > 0 and penalty > 0):
            raise ValueError("a search needs candidates with weights, and a guess to make")
        lexicon.check(candidates, count)
        lexicon.check(vocabulary, size)
        self.lexicon = lexicon
        cdef size_t planes = lexicon.kernels.columns_bytes(&lexicon.words, size)
        cdef size_t families = index_bytes(&lexicon.words, words, count)
        if not make_room(&self.memory, 56 * <size_t>words + 2 * planes + families + 4096):
            raise MemoryError
        cdef uint32_t* members = take_ids(&self.memory, count)
        cdef uint32_t* weight_of = take_ids(&self.memory, words)
        cdef uint8_t* unlisted = <uint8_t*>take(&self.memory, words)
        cdef Key* keys = <Key*>take(&self.memory, words * sizeof(Key))
        self.ranks = take_ids(&self.memory, words)
        self.floors = <int64_t*>memset(take(&self.memory, 8 * words), 0, 8 * words)
        self.alphabetical = self.listed(vocabulary, size, 1)
        # Neighbours in the alphabet split alike. Spread out, any few guesses are a fair sample.
        self.offered = self.listed(vocabulary, size, 2_654_435_761)

        # The seed makes keys from different games differ, so that one table can serve them all.
        cdef Key seed = derive(derive(Key(1, 2), mode * 16 + lexicon.words.length), penalty)
        cdef Key spelling = Key(0, 0)
        memset(unlisted, True, words)
        for i in range(size):
            spelling = join(spelling, word_key(seed, &lexicon.words, vocabulary[i]))
            unlisted[vocabulary[i]] = False
        seed = derive(join(seed, spelling), 0)

        for i in range(words):
            self.ranks[i] = count + i
        cdef Node* root = &self.root
        for i in range(count):
            word = members[i] = candidates[i]
            weight_of[word], self.ranks[word] = weights[i], i
            keys[word] = derive(seed, 1ULL << 63 | <uint64_t>word << 32 | weights[i])
            if unlisted[word]:
                keys[word] = word_key(keys[word], &lexicon.words, word)
            root.weight += weights[i]
            root.unlisted += unlisted[word]
        root.members, root.count, root.left, root.offered = members, count, left, &self.offered
        root.aim = NO_LOSS * no_loss | SHORTEST * shortest

        cdef Game* game = &self.game
        game.kernels, game.words, game.mode = lexicon.kernels, &lexicon.words, mode
        game.penalty, game.weights, game.unlisted = penalty, weight_of, unlisted
        game.keys, game.hint_keys, game.seed = keys, &hint_keys, seed
        game.guesses = &self.alphabetical
        index_families(&self.memory, game, root, words)
        game.supersets = &self.supersets
        start_supersets(game.supersets, game, root)
        for i in range(SIZE_CLASSES):
            game.frame_bytes[i] = frame_bytes(game, min(1ULL << i, count), size)

    def __dealloc__(self):
        free_supersets(&self.supersets)
        free_arena(&self.memory)

    cdef Guesses listed(self, const uint32_t* words, uint32_t size, uint64_t step) noexcept:
        """The words in the order of a walk by `step`, which is 1 or a prime above their count."""
        cdef const Kernels* kernels = self.lexicon.kernels
        cdef uint32_t i, at = 0, stride = step % max(size, 1)
        cdef uint32_t* ids = take_ids(&self.memory, size)
        for i in range(size):
            ids[i] = words[at]
            at += stride
            at -= size if at >= size else 0
        cdef void* planes = take(&self.memory, kernels.columns_bytes(&self.lexicon.words, size))
        cdef Columns columns = kernels.columns(planes, &self.lexicon.words, ids, size)
        return Guesses(columns, ids, NULL, UINT32_MAX)

    cdef int offer(self, const Guesses* guesses) except -1:
        """Hand down a copy of these from now on."""
        cdef uint32_t size = guesses.columns.count
        cdef size_t planes = self.lexicon.kernels.columns_bytes(&self.lexicon.words, size)
        if not make_room(&self.memory, 8 * <size_t>size + planes + 1024):
            raise MemoryError
        self.offered = self.listed(guesses.ids, size, 1)
        self.offered.pruned_for = guesses.pruned_for
        if guesses.caps != NULL:
            self.offered.caps = <uint32_t*>memcpy(
                take_ids(&self.memory, size), guesses.caps, size * sizeof(uint32_t)
            )
        return 0

    @property
    def weight(self):
        return self.root.weight


cdef inline Key word_key(Key seed, const Words* words, uint64_t id) noexcept:
    """A key for a word's number together with its letters."""
    cdef uint64_t halves[2]
    cdef int place
    halves[0], halves[1] = id, 0
    for place in range(words.length):
        halves[place >= 3] = halves[place >= 3] << 8 | words.letters[id * words.length + place]
    return derive(derive(seed, halves[0]), halves[1])


cdef bint caller_interrupted() noexcept nogil:
    return interrupted()


cdef void report(void* audit, const Node* node) noexcept nogil:
    cdef const Guesses* offered = node.offered
    if node.aim & NARROW:
        return
    with gil:
        (<list>audit).append(
            {
                "candidates": [node.members[i] for i in range(node.count)],
                "offered": [offered.ids[i] for i in range(offered.columns.count)],
                "guess": node.guess,
                "code": node.code,
                "left": node.left,
                "no_loss": node.aim & NO_LOSS != 0,
                "shortest": node.aim & SHORTEST != 0,
                "lower": node.known.lower,
                "solved": node.known.depth == SOLVED,
            }
        )


cdef class Engine:
    cdef Table table
    cdef Pool pool
    cdef Thresholds thresholds
    cdef list audit
    cdef int threads, started
    cdef bint in_use

    def __cinit__(self, int threads, size_t table_bytes, bint eager=False, list audit=None):
        self.thresholds = eager_thresholds() if eager else tuned_thresholds()
        self.audit = audit
        self.pool.workers = <Worker*>calloc(max(threads, 1), sizeof(Worker))
        if self.pool.workers == NULL:
            raise MemoryError
        self.threads = max(threads, 1)
        if not open_table(&self.table, table_bytes):
            raise MemoryError

    def __dealloc__(self):
        cdef int i
        for i in range(self.threads):
            free_arena(&self.pool.workers[i].arena)
            free(self.pool.workers[i].mask_cache)
        free(self.pool.workers)
        free(self.table.block)

    @property
    def nodes(self):
        return sum([self.pool.workers[i].nodes for i in range(self.threads)])

    @property
    def stopped(self):
        return bool(shared_load(&self.pool.stopped))

    def stop(self):
        shared_store(&self.pool.stopped, True)

    cdef int prepare(self, Worker* w, Problem problem, uint32_t breadth) except -1:
        cdef size_t tallies = 2 * problem.game.words.patterns * sizeof(uint32_t)
        cdef size_t marks = problem.lexicon.count
        cdef size_t families = problem.game.family_count * sizeof(uint32_t)
        empty_arena(&w.arena)
        if w.mask_cache == NULL:
            w.mask_cache = <MaskCache*>calloc(1, sizeof(MaskCache))
        if w.mask_cache == NULL or not make_room(
            &w.arena, tallies + marks + families + sizeof(Precedents) + 1024
        ):
            raise MemoryError
        w.pool, w.game, w.table = &self.pool, &problem.game, &self.table
        w.thresholds, w.breadth, w.interrupted = self.thresholds, breadth, NULL
        w.nodes_at_poll, w.quota = w.nodes, UINT64_MAX
        if self.audit is not None:
            w.audit, w.auditor = report, <void*>self.audit
        w.tallies = <uint32_t*>memset(take(&w.arena, tallies), 0, tallies)
        w.marks = <uint8_t*>memset(take(&w.arena, marks), 0, marks)
        w.family_words = <uint32_t*>memset(take(&w.arena, families), 0, families)
        w.precedents = <Precedents*>take(&w.arena, sizeof(Precedents))
        w.precedents.added = 0
        return 0

    cdef Worker* begin(self, Problem problem, seconds, int64_t nodes, uint32_t breadth) except NULL:
        """Set the threads to work on a problem, and return the caller's. `finish` must follow."""
        if self.in_use:
            raise RuntimeError("a search serves one call at a time")
        check_cancelled()
        cdef uint32_t count = problem.root.count
        cdef int i, size = max(1, min(self.threads, 2 * count // self.thresholds.share_guesses))
        cdef Worker* w = self.pool.workers
        self.pool.halt, self.pool.seconds_per_check = RUNNING, SECONDS_PER_CHECK
        self.pool.deadline = INFINITY if seconds is None else now() + seconds
        self.pool.nodes_left = nodes or UNBOUNDED
        if seconds is not None and seconds <= 0 and count < 1000:
            size = 1  # greedy play alone, and over before a thread could start
        for i in range(size):
            self.prepare(w + i, problem, breadth)
        if not room_for(w, &problem.root):
            raise MemoryError
        poll(w)
        w.interrupted, w.next_check = caller_interrupted, now() + SECONDS_PER_CHECK
        self.in_use, self.table.shared = True, size > 1
        self.started = start_threads(&self.pool, size)
        return w

    cdef int finish(self) except -1:
        """Whether the call ran to its end. Raises what interrupted it."""
        with nogil:
            join_threads(&self.pool, self.started)
        self.in_use = False
        if PyErr_Occurred():
            return -1
        if self.pool.halt == OUT_OF_MEMORY:
            raise MemoryError
        return self.pool.halt == RUNNING

    def cost(
        self, Problem problem not None, uint32_t guess, int64_t cutoff, seconds, int64_t nodes=0
    ):
        problem.lexicon.check(&guess, 1)
        cdef Worker* w = self.begin(problem, seconds, nodes, 0)
        cdef Layout layout
        cdef int64_t cost
        cdef const Head* head
        cdef bint exact
        with nogil:
            head = head_of(w, &problem.root) if cutoff < UNBOUNDED else NULL
            cost = bound_by_head(w, head, &problem.offered, guess, cutoff)
            if cost < cutoff:
                layout = lay_out_for_splits(w, &problem.root)
                cost = evaluate(w, &layout, &problem.offered, guess, cutoff, 0, ANY_ROUNDS, &exact)
        return cost if self.finish() else None

    def prune_guesses(self, Problem problem not None):
        cdef Worker* w = self.begin(problem, None, 0, 0)
        cdef const Guesses* kept
        with nogil:
            kept = pruned(w, &problem.root, &problem.offered)
        if self.finish() and kept != &problem.offered:
            problem.offer(kept)

    def sort_guesses(self, Problem problem not None):
        cdef Worker* w = self.begin(problem, None, 0, 0)
        cdef const Guesses* ordered = NULL
        cdef Layout layout
        cdef Hits hits
        with nogil:
            layout = lay_out(w, &problem.root)
            hits = scan(w, &layout, &problem.offered, problem.root.weight)
            if not halted(w) and problem.offered.columns.count:
                ordered = best_first(w, &problem.root, &problem.offered, hits)
        if self.finish() and ordered != NULL:
            problem.offer(ordered)

    def rank(
        self, Problem problem not None, first_ids, uint32_t places, int64_t cutoff, seconds,
        int64_t nodes=0, int64_t assumed=0, uint32_t breadth=0, uint32_t entrants=UINT32_MAX,
    ):
        cdef const uint32_t* first = items_of(first_ids)
        cdef uint32_t i, firsts = len(first_ids)
        if not places or not firsts or problem.root.left < 2:
            raise ValueError("a ranking needs a place to fill, a first guess, and two guesses left")
        problem.lexicon.check(first, firsts)
        places = min(places, problem.alphabetical.columns.count + problem.root.unlisted)
        cdef Worker* w = self.begin(problem, seconds, nodes, breadth)
        cdef Node root = problem.root
        root.aim |= NARROW if breadth else 0
        cdef const Guesses* offered = &problem.offered
        cdef Layout layout
        cdef Branching state
        cdef Item leader
        with nogil:
            layout = lay_out(w, &root)
            if root.count >= w.thresholds.prune_candidates and not halted(w):
                offered = pruned(w, &root, offered)
            state = start_branching(w, &layout, offered, problem.ranks, places, cutoff, 0)
            state.floors = NULL if breadth else problem.floors
            if assumed:
                leader = Item(assumed, first[0], tie_rank(&state.incumbents, first[0]))
                admit(&state.incumbents, leader, True)
            for i in range(firsts):
                try_first(w, &state, first[i])
            state.breadth = entrants
            if entrants:
                branch(w, &state, &problem.alphabetical)
        cdef bint finished = self.finish()
        cdef Item* best = state.incumbents.best
        return [(best[i].value, best[i].key) for i in range(state.incumbents.filled)], finished

    def greedy(self, Problem problem not None, uint32_t width):
        cdef Worker* w = self.begin(problem, 0, 0, 0)
        cdef Layout layout
        cdef uint32_t guess
        with nogil:
            layout = lay_out(w, &problem.root)
            guess = greedy_guess(w, &layout, &problem.offered, width)
        self.finish()
        return guess

    def play(
        self, Problem problem not None, uint32_t guess, uint32_t width, int64_t cutoff, seconds,
        uint32_t breadth=0, bint by_tie_rule=False,
    ):
        problem.lexicon.check(&guess, 1)
        cdef const Node* root = &problem.root
        paths = bytearray(<size_t>root.count * root.left * sizeof(uint32_t))
        cdef Playout playout = Playout(
            <uint32_t*><char*>paths, problem.ranks, root.left, by_tie_rule, width, cutoff,
            False, False,
        )
        cdef Worker* w = self.begin(problem, seconds, 0, breadth)
        cdef Layout layout
        with nogil:
            layout = lay_out_for_splits(w, root)
            play(w, &playout, &layout, &problem.offered, &problem.alphabetical, guess)
        self.finish()
        return None if playout.cut_off else Games(problem, paths, not playout.inexact)


cdef class Games:
    cdef Problem problem
    cdef bytearray paths
    cdef readonly bint exact
    cdef readonly int64_t weight, guesses, lost

    def __cinit__(self, Problem problem not None, bytearray paths not None, bint exact):
        self.problem, self.paths, self.exact = problem, paths, exact
        cdef uint32_t i
        cdef int64_t weight
        for i in range(problem.root.count):
            weight = problem.game.weights[problem.root.members[i]]
            self.weight += weight
            self.guesses += weight * self.length(i)
            if self.path(i)[self.length(i) - 1] != problem.root.members[i]:
                self.lost += weight

    cdef inline const uint32_t* path(self, size_t rank) noexcept:
        return <uint32_t*><char*>self.paths + rank * self.problem.root.left

    cdef int length(self, uint32_t rank) noexcept:
        cdef const Node* root = &self.problem.root
        cdef int turns = 1
        while turns < root.left and self.path(rank)[turns - 1] != root.members[rank]:
            turns += 1
        return turns

    def spelled(self, tuple words not None):
        if len(words) != self.problem.lexicon.count:
            raise ValueError("those are not the lexicon's words")
        cdef uint32_t i
        cdef int turn
        return {
            words[self.problem.root.members[i]]: tuple(
                [words[self.path(i)[turn]] for turn in range(self.length(i))]
            )
            for i in range(self.problem.root.count)
        }
