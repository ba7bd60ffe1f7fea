# The guesses that are worth trying in one position, in the order to try them.

from libc.stdint cimport UINT32_MAX, int64_t, uint16_t, uint32_t, uint8_t

from tarse.engine._lexicon cimport MEASURE_ENTROPY, MODE_ULTRA, Columns, aligned
from tarse.engine.exact.arena cimport give_back, take, take_ids
from tarse.engine.exact.families cimport raise_branches
from tarse.engine.exact.family_masks cimport heeds_demands
from tarse.engine.exact.guesses cimport (
    Hits, best_first, clash_limit, one_ply, pruned, scan, stand_ins_for,
)
from tarse.engine.exact.heads cimport Head, head_of
from tarse.engine.exact.incumbents cimport Incumbents, cutoff_for, no_incumbents, tie_rank
from tarse.engine.exact.model cimport (
    NARROW, UNBOUNDED, Game, Guesses, Node, effective_count, heaviest,
)
from tarse.engine.exact.narrow cimport keep_safest
from tarse.engine.exact.nodes cimport Layout, columns_of, remember
from tarse.engine.exact.sorting cimport Item, sort_items, take_items
from tarse.engine.exact.table cimport BOUNDED, SOLVED, Bound, depth_at
from tarse.engine.exact.thresholds cimport Thresholds
from tarse.engine.exact.uniform cimport census_for_caps
from tarse.engine.exact.workers cimport Worker, halted, spend


cdef enum:
    MOST_REORDERED = 128


# The state of branching in one position.
cdef struct Branching:
    Layout* layout
    const Guesses* offered  # what is handed down to the parts
    Incumbents incumbents
    int64_t tolerance
    uint32_t breadth  # the most branches to try
    Item* branches  # each a lower bound that rises as it is tried, a guess, and its rank in a tie
    uint32_t count
    uint32_t tried  # so many were tried before the rest were offered to other threads
    int64_t unlisted_bound  # on the cost of every useful guess that is no branch
    uint32_t* stand_ins  # for each branch, one that costs no more; or NULL
    const Head* head  # or NULL
    int64_t* floors  # at the root: by word, the highest lower bound that any call has found


cdef inline Branching start_branching(
    Worker* w, Layout* layout, const Guesses* offered, const uint32_t* ranks,
    uint32_t places, int64_t cutoff, int64_t tolerance,
) noexcept nogil:
    cdef Incumbents incumbents = no_incumbents(&w.arena, layout.node, ranks, places, cutoff)
    cdef uint32_t breadth = w.breadth if layout.node.aim & NARROW else UINT32_MAX
    return Branching(
        layout, offered, incumbents, tolerance, breadth, NULL, 0, 0, 0, NULL, NULL, NULL
    )


cdef inline void conclude(Worker* w, Node* node, const Branching* state) noexcept nogil:
    """Remember what branching found."""
    cdef const Incumbents* incumbents = &state.incumbents
    cdef uint8_t depth = SOLVED if incumbents.exact else depth_at(state.tolerance)
    if incumbents.filled:
        remember(w, node, Bound(incumbents.best[0].key, incumbents.best[0].value, depth))
        return
    # Where losses count, all the guesses may be far past the cutoff.
    cdef int64_t lower = state.unlisted_bound
    cdef uint32_t i
    for i in range(state.count if lower else 0):
        if state.stand_ins == NULL or state.stand_ins[i] == i:
            lower = min(lower, state.branches[i].key)
    remember(w, node, Bound(max(lower, incumbents.cutoff), 0, BOUNDED))


cdef inline Hits list_branches(Worker* w, Branching* state, const Guesses* guesses) noexcept nogil:
    """The playable candidates, and those of `guesses`, whose one-ply bounds leave them a chance."""
    cdef const Layout* layout = state.layout
    cdef const Node* node = layout.node
    cdef const Incumbents* incumbents = &state.incumbents
    cdef const uint32_t* weights = w.game.weights
    cdef int64_t cutoff = cutoff_for(incumbents, 0), first = heaviest(w.game, node)
    cdef Hits own = scan(w, layout, &layout.playable, clash_limit(layout, cutoff, first))
    # A guess that leaves all the candidates together only uses up a turn and narrows later ones.
    cdef int64_t limit = min(clash_limit(layout, cutoff, 0), node.weight - first)
    cdef Hits others = scan(w, layout, guesses, limit)
    if halted(w):
        return others

    cdef Item* branches = take_items(&w.arena, own.count + others.count)
    cdef uint32_t i, word, count = 0
    cdef bint splits_rows
    for i in range(own.count):
        word = layout.playable.ids[own.items[i].column]
        branches[count] = Item(
            one_ply(layout, own.items[i].clash, weights[word]), word, tie_rank(incumbents, word)
        )
        count += branches[count].key < cutoff
    mark_members(w, node, True)
    for i in range(others.count):
        word = guesses.ids[others.items[i].column]
        branches[count] = Item(
            one_ply(layout, others.items[i].clash, 0), word, tie_rank(incumbents, word)
        )
        splits_rows = others.items[i].clash < layout.row_weight - first
        count += not w.marks[word] and (splits_rows or not tells_nothing(w, layout, word))
    mark_members(w, node, False)
    state.unlisted_bound = UNBOUNDED
    # With a fourth guess left, this takes longer, and pays only where the demands are heeded.
    if count >= w.thresholds.family_branches and 3 <= node.left <= 3 + heeds_demands(w, node):
        count = raise_branches(w, node, branches, count, cutoff, &state.unlisted_bound)
    sort_items(&w.arena, branches, count)
    if node.count >= w.thresholds.reorder_candidates:
        promising_first(w, layout, branches, min(count, MOST_REORDERED))
    if count > state.breadth and node.left > 2:
        count = keep_safest(w, layout, state.offered, branches, count, state.breadth)
    count = min(count, state.breadth)
    state.branches, state.count = branches, count
    if limit < node.weight - first or cutoff <= one_ply(layout, limit, 0):
        state.unlisted_bound = 0

    if count >= w.thresholds.dominance_branches and guesses.pruned_for != node.count:
        find_stand_ins(w, state)
    return others


cdef inline bint tells_nothing(Worker* w, const Layout* layout, uint32_t guess) noexcept nogil:
    cdef uint8_t* mark = w.arena.top
    cdef uint32_t i = 1, count = layout.node.count
    cdef uint16_t* codes = <uint16_t*>take(&w.arena, aligned(count) * sizeof(uint16_t))
    w.game.kernels.color_answers(w.game.words, guess, &layout.candidates, codes)
    while i < count and codes[i] == codes[0]:
        i += 1
    give_back(&w.arena, mark)
    spend(w, count)
    return i == count


cdef inline void prepare_for_rest(
    Worker* w, Branching* state, const Guesses* guesses, Hits hits
) noexcept nogil:
    """Do what the branches still to be tried will repay. `hits` are those of `guesses`."""
    cdef const Node* node = state.layout.node
    cdef const Thresholds* sizes = &w.thresholds
    cdef int64_t cutoff = cutoff_for(&state.incumbents, 0)
    cdef uint32_t i, count = 0
    for i in range(state.tried, state.count):
        count += state.branches[i].key < cutoff
    if not count or halted(w):
        return
    if count >= sizes.sort_branches:
        if node.count >= sizes.sort_candidates and guesses.columns.count:
            state.offered = best_first(w, node, guesses, hits)
        state.head = head_of(w, node)
    if count >= sizes.capped_branches and node.count >= sizes.capped_candidates:
        state.layout.census = census_for_caps(w, node)
    if count >= sizes.prune_branches or effective_count(w.game, node) >= sizes.prune_candidates:
        state.offered = pruned(w, node, state.offered)


cdef inline void mark_members(Worker* w, const Node* node, bint mark) noexcept nogil:
    cdef uint32_t i
    for i in range(node.count):
        w.marks[node.members[i]] = mark


cdef inline void find_stand_ins(Worker* w, Branching* state) noexcept nogil:
    if w.game.mode == MODE_ULTRA:
        return
    cdef const Node* node = state.layout.node
    cdef uint32_t* ids = take_ids(&w.arena, state.count)
    cdef uint32_t i
    for i in range(state.count):
        ids[i] = state.branches[i].value
    state.stand_ins = stand_ins_for(w, node, ids, state.count)
    # Nothing stands in for a candidate, which can win at once.
    mark_members(w, node, True)
    for i in range(state.count):
        if w.marks[ids[i]]:
            state.stand_ins[i] = i
    mark_members(w, node, False)


cdef inline void promising_first(
    Worker* w, const Layout* layout, Item* items, uint32_t count
) noexcept nogil:
    """Reorder by the one-ply bound blended with entropy, which foretells the cost better."""
    cdef const Game* game = w.game
    cdef uint8_t* mark = w.arena.top
    cdef uint32_t* ids = take_ids(&w.arena, count)
    cdef Item* order = take_items(&w.arena, count)
    cdef Item* before = take_items(&w.arena, count)
    cdef double* scores = <double*>take(&w.arena, count * sizeof(double))
    cdef uint32_t i
    cdef double estimate
    for i in range(count):
        ids[i], before[i] = items[i].value, items[i]
    cdef Columns columns = columns_of(w, ids, count)
    game.kernels.measure(
        take(&w.arena, game.kernels.measure_bytes(game.words, layout.node.count)),
        layout.rows, &columns, 0, count, MEASURE_ENTROPY, scores,
    )
    for i in range(count):
        estimate = min(items[i].key, 1LL << 50) + scores[i] * layout.node.weight / 2
        order[i] = Item(<int64_t>(16 * estimate), i, 0)
    sort_items(&w.arena, order, count)
    for i in range(count):
        items[i] = before[order[i].value]
    give_back(&w.arena, mark)
    spend(w, 8 * count * layout.row_count)
