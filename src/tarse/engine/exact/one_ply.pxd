# Bounds on a position that try no guess: they look one ply ahead.

from libc.stdint cimport UINT32_MAX, int64_t, uint8_t

from tarse.engine.exact.arena cimport give_back
from tarse.engine.exact.families cimport bound_by_families
from tarse.engine.exact.guesses cimport clash_limit, count_viable, legal_in, lowest_one_ply
from tarse.engine.exact.model cimport Guesses, Node, heaviest
from tarse.engine.exact.nodes cimport Layout, lay_out, lay_out_without, remember
from tarse.engine.exact.table cimport BOUNDED, Bound
from tarse.engine.exact.workers cimport OUT_OF_TIME, Worker, room_for


cdef enum:
    MOST_LEFT_FOR_FAMILIES = 4  # with more guesses left, families seldom repay a look before a scan
    SKIMMED_TAIL = 300  # the weight that a skim leaves out, in thousandths of its margin


cdef inline bint cut_by_families(Worker* w, Node* node, int64_t cutoff) noexcept nogil:
    """Whether a position's bound is at `cutoff` or above, once its families are counted in."""
    cdef int64_t lower = bound_by_families(w, node)
    if lower > node.known.lower:
        remember(w, node, Bound(lower, 0, BOUNDED))
    return node.known.lower >= cutoff


cdef inline void look_ahead(Worker* w, Node* node, int64_t cutoff) noexcept nogil:
    """Raise a position's bound to the least one-ply bound of its guesses, or to past `cutoff`."""
    if node.left <= MOST_LEFT_FOR_FAMILIES and cut_by_families(w, node, cutoff):
        return
    cdef uint8_t* mark = w.arena.top
    if not room_for(w, node):
        return
    cdef Layout layout = lay_out(w, node)
    # A little past the cutoff costs little more, and often saves a second scan.
    cdef Bound best = Bound(cutoff + heaviest(w.game, node), 0, BOUNDED)
    w.nodes += 1
    lowest_one_ply(w, &layout, &layout.playable, True, node.count, 0, OUT_OF_TIME, &best)
    scan_offered(w, &layout, 0, &best)
    remember(w, node, best)
    give_back(&w.arena, mark)


cdef inline void skim(
    Worker* w, Node* node, int64_t cutoff, int margin, uint8_t depth
) noexcept nogil:
    """Look ahead, but settle for `margin` percent less than the least clash.

    That is many times quicker on a large position: the sieve then rules out nearly every guess.
    """
    cdef uint8_t* mark = w.arena.top
    if not room_for(w, node):
        return
    cdef Layout layout = lay_out_without(w, node, node.weight * margin * SKIMMED_TAIL // 100_000)
    cdef Bound best = Bound(cutoff, 0, BOUNDED)
    w.nodes += 1
    scan_offered(w, &layout, margin, &best)
    lowest_one_ply(w, &layout, &layout.playable, True, node.count, margin, OUT_OF_TIME, &best)
    remember(w, node, Bound(best.lower, 0, depth))
    give_back(&w.arena, mark)


cdef inline void scan_offered(
    Worker* w, const Layout* layout, int margin, Bound* best
) noexcept nogil:
    cdef const Node* node = layout.node
    cdef Guesses offered = node.offered[0]
    cdef int64_t limit = clash_limit(layout, best.lower, 0)
    if limit:
        offered.columns.count = count_viable(&offered, node.weight, limit)
        lowest_one_ply(
            w, layout, legal_in(w, node, &offered), False, UINT32_MAX, margin, OUT_OF_TIME, best
        )
