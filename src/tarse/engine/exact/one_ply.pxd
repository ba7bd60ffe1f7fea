# Bounds on a position that try no guess: they look one ply ahead.

from libc.stdint cimport UINT32_MAX, int64_t, uint32_t, uint8_t

from tarse.engine.exact.arena cimport give_back
from tarse.engine.exact.families cimport bound_by_families
from tarse.engine.exact.guesses cimport clash_limit, count_viable, legal_in, lowest_one_ply
from tarse.engine.exact.model cimport Guesses, Node, Superset, heaviest
from tarse.engine.exact.nodes cimport Layout, lay_out, lay_out_without, remember
from tarse.engine.exact.supersets cimport likely_weight, superset_of
from tarse.engine.exact.table cimport BOUNDED, Bound
from tarse.engine.exact.workers cimport OUT_OF_TIME, Worker, room_for


cdef enum:
    MOST_LEFT_FOR_FAMILIES = 4  # with more guesses left, families seldom repay a look before a scan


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
    lowest_one_ply(w, &layout, &layout.playable, True, node.count, OUT_OF_TIME, &best)
    scan_offered(w, &layout, &best)
    remember(w, node, best)
    give_back(&w.arena, mark)


cdef inline void skim(Worker* w, Node* node, int64_t target, int64_t tail) noexcept nogil:
    """Look ahead only as far as `target`, and without the lightest `tail` of the weight."""
    cdef uint8_t* mark = w.arena.top
    if not room_for(w, node):
        return
    cdef Layout layout = lay_out_without(w, node, tail)
    cdef Bound best = Bound(target, 0, BOUNDED)
    w.nodes += 1
    scan_offered(w, &layout, &best)
    lowest_one_ply(w, &layout, &layout.playable, True, node.count, OUT_OF_TIME, &best)
    remember(w, node, Bound(best.lower, 0, BOUNDED))
    give_back(&w.arena, mark)


cdef inline void scan_offered(Worker* w, const Layout* layout, Bound* best) noexcept nogil:
    cdef const Node* node = layout.node
    cdef Guesses offered = node.offered[0]
    cdef const Superset* superset = superset_of(w, node)
    if superset != NULL and scan_superset(w, layout, superset.guesses, best):
        return
    cdef int64_t limit = clash_limit(layout, best.lower, 0)
    if limit:
        offered.columns.count = count_viable(&offered, node.weight, limit)
        scan_legal(w, layout, &offered, best)


cdef inline bint scan_superset(
    Worker* w, const Layout* layout, Guesses listed, Bound* best
) noexcept nogil:
    """False if a guess that the superset does not list may yet lower `best`."""
    cdef Guesses first = listed
    first.caps, first.columns.count = NULL, min(listed.columns.count, w.thresholds.superset_first)
    scan_legal(w, layout, &first, best)
    cdef int64_t limit = clash_limit(layout, best.lower, 0)
    cdef uint32_t viable = count_viable(&listed, likely_weight(w.game, layout.node), limit)
    if viable == listed.columns.count:
        return False
    if viable > first.columns.count:
        listed.caps, listed.columns.count = NULL, viable
        scan_legal(w, layout, &listed, best)
    return True


cdef inline void scan_legal(
    Worker* w, const Layout* layout, const Guesses* guesses, Bound* best
) noexcept nogil:
    guesses = legal_in(w, layout.node, guesses)
    lowest_one_ply(w, layout, guesses, False, UINT32_MAX, OUT_OF_TIME, best)
