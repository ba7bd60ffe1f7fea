# Playing every candidate out. Each guess is optimal, or the best that a NARROW search finds; once
# time is up, it is the best that the table knows, or else a greedy one.

from libc.stdint cimport UINT32_MAX, int64_t, uint32_t, uint8_t

from tarse.engine._lexicon cimport ALIGNMENT, Hit
from tarse.engine.exact.arena cimport give_back
from tarse.engine.exact.branches cimport Branching, conclude, promising_first, start_branching
from tarse.engine.exact.compiler cimport require
from tarse.engine.exact.guesses cimport clash_limit, legal_in, lowest_one_ply, one_ply, sift
from tarse.engine.exact.one_ply cimport look_ahead
from tarse.engine.exact.model cimport NARROW, UNBOUNDED, Guesses, Node, heaviest
from tarse.engine.exact.nodes cimport Layout, Split, describe, lay_out, recall, split
from tarse.engine.exact.solve cimport ANY_ROUNDS, branch, evaluate, solve, try_first
from tarse.engine.exact.sorting cimport Item, sort_items, take_items
from tarse.engine.exact.table cimport BOUNDED, SCANNED, SOLVED, Bound
from tarse.engine.exact.workers cimport INTERRUPTED, Worker, abandoned, halt, halted, room_for, run
from tarse.engine.system cimport shared_store


cdef struct Playout:
    uint32_t* paths  # for the candidate of each rank, the guess at each turn
    const uint32_t* ranks  # by word
    int turns
    bint by_tie_rule  # or else any optimal guess will do
    uint32_t width  # how many guesses a greedy choice looks at
    int64_t cutoff  # a part that costs this much ends the playout as `cut_off`
    int64_t inexact, cut_off


# The parts of one guess, which are played in turns.
cdef struct Round:
    Playout* playout
    Node* parts
    Item* order
    const Guesses* alphabetical


cdef inline void play(
    Worker* w, Playout* playout, const Layout* layout, const Guesses* offered,
    const Guesses* alphabetical, uint32_t guess,
) noexcept nogil:
    record(playout, layout.node, guess)
    cdef Split parts = split(w, layout, offered, guess, 1)
    cdef Round round = Round(playout, parts.parts, take_items(&w.arena, parts.count), alphabetical)
    cdef uint32_t i
    for i in range(parts.count):
        round.order[i] = Item(-parts.parts[i].weight, i, 0)
    sort_items(&w.arena, round.order, parts.count)
    run(w, play_part, &round, parts.count, layout.node.count >= w.thresholds.share_parts)


cdef inline void play_part(Worker* w, void* state, uint32_t turn) noexcept nogil:
    cdef Round* round = <Round*>state
    cdef Playout* playout = round.playout
    cdef Node* node = round.parts + round.order[turn].value
    if node.left == 0 or node.members[0] == node.guess or abandoned(w):
        return
    if node.count <= 2 or node.left == 1:
        play_last(playout, node)
        return

    cdef uint8_t* mark = w.arena.top
    if not room_for(w, node):
        return
    cdef Layout layout = lay_out(w, node)
    cdef const Guesses* offered = legal_in(w, node, node.offered)
    cdef const Guesses* alphabetical = round.alphabetical
    recall(w, node)
    if playout.by_tie_rule and not halted(w):
        alphabetical = legal_in(w, node, alphabetical)
        offered = solve_with_ties(w, playout, node, &layout, offered, alphabetical)
    elif not w.breadth:
        solve(w, node, playout.cutoff, 0)
    if node.known.depth == SOLVED and node.known.lower < playout.cutoff:
        play(w, playout, &layout, offered, alphabetical, node.known.hint)
    elif w.breadth or halted(w):
        shared_store(&playout.inexact, True)
        play(w, playout, &layout, offered, alphabetical, good_guess(w, playout, &layout, offered))
    else:
        shared_store(&playout.cut_off, True)
        halt(w.pool, INTERRUPTED)
    give_back(&w.arena, mark)


cdef inline void play_last(Playout* playout, const Node* node) noexcept nogil:
    """A position with one guess left, or with two candidates at most."""
    record(playout, node, node.known.hint)
    cdef uint32_t other = node.members[0] == node.known.hint
    if node.count == 2 and node.left > 1:
        path_of(playout, node, other)[1] = node.members[other]


cdef inline uint32_t good_guess(
    Worker* w, const Playout* playout, const Layout* layout, const Guesses* guesses
) noexcept nogil:
    cdef Node narrow = layout.node[0]
    if w.breadth:
        narrow.aim |= NARROW
        describe(w, &narrow)
        recall(w, &narrow)
        solve(w, &narrow, UNBOUNDED, 0)
        if narrow.known.depth == SOLVED:
            return narrow.known.hint
    return greedy_guess(w, layout, guesses, playout.width)


cdef inline uint32_t greedy_guess(
    Worker* w, const Layout* layout, const Guesses* guesses, uint32_t width
) noexcept nogil:
    """The guess with the lowest one-ply bound, of `width` candidates and `width` others."""
    cdef Bound best = Bound(UNBOUNDED, layout.playable.ids[0], BOUNDED)
    lowest_one_ply(w, layout, &layout.playable, True, width, INTERRUPTED, &best)
    lowest_one_ply(w, layout, guesses, False, width, INTERRUPTED, &best)
    if best.depth == SOLVED or layout.node.count < 8 or layout.node.count > 400:
        return best.hint
    # At these sizes many guesses tie, and entropy tells them apart.
    cdef Hit hits[2 * ALIGNMENT]
    cdef Item tied[2 * ALIGNMENT + 1]
    cdef int64_t limit = clash_limit(layout, best.lower + 1, 0)
    cdef uint32_t i, count = 0, cursor = 0, end = min(width, guesses.columns.count)
    if limit:
        count = sift(w, layout, &guesses.columns, &cursor, end, limit, ALIGNMENT, hits)
    tied[0] = Item(best.lower, best.hint, 0)
    for i in range(count):
        tied[i + 1] = Item(best.lower, guesses.ids[hits[i].column], 0)
    promising_first(w, layout, tied, count + 1)
    return tied[0].value


cdef inline const Guesses* solve_with_ties(
    Worker* w, const Playout* playout, Node* node, Layout* layout, const Guesses* offered,
    const Guesses* alphabetical,
) noexcept nogil:
    """Solve a position, with the tie rule's choice as its hint. Returns what to hand down."""
    cdef Branching state
    cdef uint32_t guess = UINT32_MAX
    if node.count < w.thresholds.rank_ties:
        # Many guesses may tie, and the first of them comes early in a scan.
        solve(w, node, playout.cutoff, 0)
        if node.known.depth != SOLVED or node.known.lower >= playout.cutoff:
            return offered
        guess = first_achieving(w, layout, &layout.playable, True, offered)
        if guess == UINT32_MAX:
            guess = first_achieving(w, layout, alphabetical, False, offered)
    else:
        if node.known.depth < SCANNED:
            look_ahead(w, node, playout.cutoff)
        if node.known.lower >= playout.cutoff or halted(w):
            return offered
        state = start_branching(w, layout, offered, playout.ranks, 1, playout.cutoff, 0)
        try_first(w, &state, node.known.hint)
        branch(w, &state, alphabetical)
        conclude(w, node, &state)
        offered = state.offered
        if not state.incumbents.filled:
            return offered
        guess = state.incumbents.best[0].value
    if not halted(w):
        require(guess != UINT32_MAX, "no guess achieves the cost of a solved position")
        node.known.hint = guess
    return offered


cdef inline uint32_t first_achieving(
    Worker* w, const Layout* layout, const Guesses* guesses, bint own, const Guesses* offered
) noexcept nogil:
    """The first of `guesses` that achieves the cost of a solved position, or UINT32_MAX."""
    cdef const Node* node = layout.node
    cdef Hit hits[ALIGNMENT]
    cdef uint32_t i, word, cursor = 0, end = guesses.columns.count
    cdef bint exact
    cdef int64_t cutoff = node.known.lower + 1
    cdef int64_t limit = clash_limit(layout, cutoff, heaviest(w.game, node) if own else 0)
    while cursor < end and limit and not halted(w):
        for i in range(sift(w, layout, &guesses.columns, &cursor, end, limit, 1, hits)):
            word = guesses.ids[hits[i].column]
            if word == node.known.hint or (
                one_ply(layout, hits[i].clash, w.game.weights[word] if own else 0) < cutoff
                and evaluate(w, layout, offered, word, cutoff, 0, ANY_ROUNDS, &exact) < cutoff
            ):
                return word
    return UINT32_MAX


cdef inline uint32_t* path_of(Playout* playout, const Node* node, uint32_t member) noexcept nogil:
    """Where a candidate's guesses from this position on are written."""
    cdef size_t rank = playout.ranks[node.members[member]]
    return playout.paths + (rank + 1) * playout.turns - node.left


cdef inline void record(Playout* playout, const Node* node, uint32_t guess) noexcept nogil:
    cdef uint32_t i
    for i in range(node.count):
        path_of(playout, node, i)[0] = guess
