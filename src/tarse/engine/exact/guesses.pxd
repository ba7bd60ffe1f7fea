# The lists of guesses that positions hand down, and scanning them with the kernels.

from libc.stdint cimport int64_t, uint32_t, uint64_t, uint8_t

from tarse.engine._lexicon cimport ALIGNMENT, MODE_HARD, MODE_ULTRA, Columns, Hit, aligned
from tarse.engine.exact.arena cimport give_back, take, take_ids
from tarse.engine.exact.model cimport (
    FORBIDDEN, NO_LOSS, Game, Guesses, Node, clash_cost, is_monotone,
)
from tarse.engine.exact.nodes cimport Layout, columns_of
from tarse.engine.exact.sorting cimport Item, sort_items, take_items
from tarse.engine.exact.table cimport SCANNED, SOLVED, Bound
from tarse.engine.exact.workers cimport EFFORT_PER_POLL, Halt, Worker, halted, spend
from tarse.engine.system cimport shared_load


cdef struct Hits:
    Hit* items  # with clashes in plain weight
    uint32_t count
    int64_t limit  # every other guess has at least this clash


cdef inline const Guesses* subset(
    Worker* w, const Guesses* whole, uint32_t* columns, uint32_t count
) noexcept nogil:
    """The guesses at `columns`, which is overwritten with their words."""
    cdef Guesses* guesses = <Guesses*>take(&w.arena, sizeof(Guesses))
    cdef uint32_t* caps = NULL
    cdef uint32_t i
    if whole.caps != NULL and count:
        caps = take_ids(&w.arena, count)
        for i in range(count):
            caps[i] = whole.caps[columns[i]]
    for i in range(count):
        columns[i] = whole.ids[columns[i]]
    guesses[0] = Guesses(columns_of(w, columns, count), columns, caps, whole.pruned_for)
    spend(w, 16 * count)
    return guesses


cdef inline const Guesses* legal_in(
    Worker* w, const Node* node, const Guesses* offered
) noexcept nogil:
    if not node.restricted:
        return offered
    cdef const Game* game = w.game
    cdef uint32_t* kept = take_ids(&w.arena, offered.columns.count + 1)
    cdef uint32_t count = game.kernels.legal(
        game.words, node.guess, node.code, game.mode, &offered.columns, kept
    )
    return subset(w, offered, kept, count)


cdef inline uint32_t* stand_ins_for(
    Worker* w, const Node* node, const uint32_t* ids, uint32_t count
) noexcept nogil:
    """For each guess, the index of one that is at least as good; see kernels/dominance.h."""
    cdef const Game* game = w.game
    # Where a finer split may cost more, hard mode's rule holds: the splits must be the same.
    cdef int mode = game.mode if is_monotone(node) else MODE_HARD
    cdef uint32_t* stand_ins = take_ids(&w.arena, count)
    cdef uint8_t* mark = w.arena.top
    game.kernels.needed(
        take(&w.arena, game.kernels.needed_bytes(game.words, node.count, count)),
        game.words, node.members, node.count, ids, count, mode, stand_ins,
    )
    give_back(&w.arena, mark)
    spend(w, 200 * count)
    return stand_ins


cdef inline const Guesses* pruned(
    Worker* w, const Node* node, const Guesses* guesses
) noexcept nogil:
    """The same guesses, less those that others stand in for, unless that was done lately."""
    if w.game.mode == MODE_ULTRA or guesses.pruned_for * 2ULL < node.count * 3:
        return guesses
    cdef uint32_t i, count = 0
    cdef uint32_t* kept = stand_ins_for(w, node, guesses.ids, guesses.columns.count)
    for i in range(guesses.columns.count):
        if kept[i] == i:
            kept[count] = i
            count += 1
    cdef Guesses* result = <Guesses*>subset(w, guesses, kept, count)
    result.pruned_for = node.count
    return result


cdef inline const Guesses* best_first(
    Worker* w, const Node* node, const Guesses* guesses, Hits hits
) noexcept nogil:
    """The same guesses by ascending clash, capped by what a scan of `node` found."""
    cdef uint32_t i, size = guesses.columns.count, count = hits.count
    cdef uint32_t* order = take_ids(&w.arena, size)
    cdef uint32_t* caps = take_ids(&w.arena, size)
    cdef uint8_t* mark = w.arena.top
    cdef Item* items = take_items(&w.arena, count)
    cdef uint32_t passed = 0, rest = max(node.weight - hits.limit, 0)
    for i in range(count):
        items[i] = Item(hits.items[i].clash, hits.items[i].column, 0)
    sort_items(&w.arena, items, count)
    for i in range(count):
        order[i], caps[i] = guesses.ids[items[i].value], node.weight - items[i].key
    for i in range(size):
        if passed < hits.count and hits.items[passed].column == i:
            passed += 1
        else:
            order[count] = guesses.ids[i]
            caps[count] = rest if guesses.caps == NULL else min(rest, guesses.caps[i])
            count += 1
    give_back(&w.arena, mark)
    cdef Guesses* result = <Guesses*>take(&w.arena, sizeof(Guesses))
    result[0] = Guesses(columns_of(w, order, size), order, caps, guesses.pruned_for)
    spend(w, 32 * size)
    return result


cdef inline int64_t clash_limit(const Layout* layout, int64_t cutoff, int64_t own) noexcept nogil:
    """The least clash at which a guess of weight `own` has a one-ply bound of `cutoff` or more."""
    cdef const Node* node = layout.node
    cdef int64_t room = cutoff - 2 * node.weight + own - node.excess
    if room <= 0:
        return 0
    if node.left > 2:
        return min(room, node.weight)
    if node.aim & NO_LOSS:
        return 1 if room <= FORBIDDEN else node.weight
    return min((room - 1) // layout.game.penalty + 1, node.weight)


cdef inline int64_t one_ply(const Layout* layout, int64_t clash, int64_t own) noexcept nogil:
    """The one-ply bound of a guess, given two guesses left or more.

    Only the guess itself is won at once. The next guess wins at most one candidate of each part,
    at best the heaviest. The rest, the clash, takes a third guess or is lost.
    """
    cdef const Node* node = layout.node
    return 2 * node.weight - own + clash_cost(layout.game, node, clash) + node.excess


cdef inline uint32_t count_viable(
    const Guesses* guesses, int64_t weight, int64_t limit
) noexcept nogil:
    """How many of the first guesses have a cap that allows a clash below `limit`."""
    cdef uint32_t middle, low = 0, high = guesses.columns.count
    if limit <= 0:
        return 0
    if guesses.caps == NULL:
        return high
    while low < high:
        middle = (low + high) // 2
        if weight - guesses.caps[middle] < limit:
            low = middle + 1
        else:
            high = middle
    return low


cdef inline uint32_t sift(
    Worker* w, const Layout* layout, const Columns* columns, uint32_t* cursor, uint32_t end,
    int64_t limit, uint32_t enough, Hit* hits,
) noexcept nogil:
    """The kernel of that name, in plain weight, and for no longer than a poll can wait."""
    cdef uint32_t i, begin = cursor[0], rows = layout.row_count
    if <uint64_t>(end - begin) * rows > 32 * EFFORT_PER_POLL:
        end = min(end, aligned(begin + 32 * EFFORT_PER_POLL // rows))
    cdef uint32_t found = w.game.kernels.sift(
        layout.rows, columns, cursor, end, <uint32_t>(limit - 1) // layout.unit + 1, enough, hits
    )
    for i in range(found):
        hits[i].clash *= layout.unit
    spend(w, <uint64_t>(cursor[0] - begin) * rows)
    return found


cdef inline Hits scan(
    Worker* w, const Layout* layout, const Guesses* guesses, int64_t limit
) noexcept nogil:
    """All the guesses with a clash below `limit`, in their order."""
    cdef uint32_t cursor = 0, end = count_viable(guesses, layout.node.weight, limit)
    cdef Hits hits = Hits(<Hit*>take(&w.arena, end * sizeof(Hit)), 0, limit)
    while cursor < end and not halted(w):
        hits.count += sift(
            w, layout, &guesses.columns, &cursor, end, limit, end, hits.items + hits.count
        )
    return hits


cdef inline void lowest_one_ply(
    Worker* w, const Layout* layout, const Guesses* guesses, bint own, uint32_t width, Halt until,
    Bound* best,
) noexcept nogil:
    """Lower `best` to the least one-ply bound among the first `width` guesses.

    `own` says that they are the candidates, so that each can win at once.
    """
    cdef const uint32_t* weights = w.game.weights
    cdef Hit hits[ALIGNMENT]
    cdef uint32_t i, word, end, cursor = 0
    cdef int64_t limit, bound
    # With no clash, or no third guess, the bound is the guess's exact cost.
    cdef bint all_rows = layout.row_count == layout.node.count
    cdef bint last_ply = layout.node.left == 2 and is_monotone(layout.node)
    while cursor < guesses.columns.count and shared_load(&w.pool.halt) < until:
        limit = clash_limit(layout, best.lower, weights[guesses.ids[cursor]] if own else 0)
        end = min(width, count_viable(guesses, layout.node.weight, limit))
        if cursor >= end:
            return
        for i in range(sift(w, layout, &guesses.columns, &cursor, end, limit, 1, hits)):
            word = guesses.ids[hits[i].column]
            bound = one_ply(layout, hits[i].clash, weights[word] if own else 0)
            if bound < best.lower:
                best[0] = Bound(bound, word, SCANNED)
                if all_rows and (last_ply or not hits[i].clash):
                    best.depth = SOLVED
