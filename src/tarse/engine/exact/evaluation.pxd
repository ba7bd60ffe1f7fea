# The cost of one guess, as a sum over its parts; and the steps that raise it without recursion.
#
# Each step is a `Turn`, which takes one part. It does nothing once the total is at the cutoff.

from libc.stdint cimport int64_t, uint32_t, uint64_t, uint8_t

from tarse.engine.exact.compiler cimport require
from tarse.engine.exact.guesses cimport one_ply
from tarse.engine.exact.one_ply cimport cut_by_families, look_ahead
from tarse.engine.exact.model cimport ANY_WIN, UNBOUNDED, Guesses, Node, heaviest, loss_penalty
from tarse.engine.exact.nodes cimport Layout, Split, recall, remember, split
from tarse.engine.exact.precedents cimport bound_by_precedent
from tarse.engine.exact.sorting cimport Item, take_items
from tarse.engine.exact.table cimport BOUNDED, SCANNED, SOLVED, Bound
from tarse.engine.exact.workers cimport Worker, halted
from tarse.engine.system cimport shared_add, shared_load


cdef struct Evaluation:
    Node* parts
    Item* order  # the unsolved parts, by minus the weight that each has beyond its heaviest word
    uint32_t count
    int64_t total  # a lower bound, which is the cost once every part is solved
    int64_t cutoff
    int64_t tolerance  # parts with less weight than this are left as they are
    uint64_t quota  # of nodes for each search of a part, or 0
    uint32_t skims  # how many of the parts are skimmed


cdef inline Evaluation bound_parts(
    Worker* w, const Layout* layout, const Guesses* offered, uint32_t guess, int64_t cutoff
) noexcept nogil:
    """Split a position, and add up what is known of its parts."""
    cdef const Node* node = layout.node
    # The one-ply bound is exact for a part of one, and for a pair whose heavier word is playable.
    cdef Split parts = split(w, layout, offered, guess, 2 if node.unlisted else 3)
    cdef Item* order = take_items(&w.arena, parts.count)
    cdef Evaluation e = Evaluation(parts.parts, order, 0, 0, cutoff, 0, 0, 0)
    cdef Node* part
    cdef int64_t rest
    cdef uint32_t i
    w.nodes += 1
    if node.left == 1:
        e.total = node.weight + loss_penalty(w.game, node, node.weight - parts.won)
        return e
    if node.left == 2 and not node.unlisted:
        e.total = one_ply(layout, parts.clash, parts.won)
        return e
    e.total = 2 * node.weight - parts.won + parts.clash
    for i in range(parts.count):
        part = parts.parts + i
        recall(w, part)
        rest = part.weight - heaviest(w.game, part)
        require(part.known.lower >= part.weight + rest, "a part is below its one-ply share")
        e.total += part.known.lower - (part.weight + rest)
        e.order[e.count] = Item(-rest, i, 0)
        e.count += part.known.depth != SOLVED
    return e


cdef inline Node* open_part(Worker* w, Evaluation* e, uint32_t turn, uint8_t depth) noexcept nogil:
    """The part of a turn, if taking it to `depth` may still help; or else NULL."""
    cdef Node* part = e.parts + e.order[turn].value
    if shared_load(&e.total) >= e.cutoff or part.known.depth >= depth or halted(w):
        return NULL
    if part.postponed:
        return NULL
    return part if -e.order[turn].key >= e.tolerance or e.tolerance == ANY_WIN else NULL


cdef inline int64_t part_cutoff(Evaluation* e, const Node* part) noexcept nogil:
    """The bound at which this part alone takes the total to the cutoff."""
    return part.known.lower + max(e.cutoff - shared_load(&e.total), 1)


cdef inline bint is_exact(const Evaluation* e) noexcept nogil:
    cdef uint32_t i
    for i in range(e.count):
        if e.parts[e.order[i].value].known.depth != SOLVED:
            return False
    return True


cdef inline uint64_t quota_of(const Evaluation* e, const Node* part, int64_t gain) noexcept nogil:
    """A part that is light beside the `gain` asked of it can add little, and gets fewer nodes."""
    if not e.quota or part.weight >= gain:
        return e.quota
    return 1 + max(<uint64_t>(<double>e.quota * part.weight / gain), e.quota // 16)


cdef inline uint32_t resume_parts(Evaluation* e) noexcept nogil:
    """Returns how many were postponed."""
    cdef uint32_t i, count = 0
    for i in range(e.count):
        count += e.parts[e.order[i].value].postponed
        e.parts[e.order[i].value].postponed = False
    return count


cdef inline uint32_t stake_of(const Node* part) noexcept nogil:
    """In proportion to how far a part's bound is likely to rise."""
    return 0 if part.known.depth == SOLVED else part.count - 2


cdef inline void count_stakes(Evaluation* e) noexcept nogil:
    """Give each turn, as its `extra`, the stakes of its own part and of the heavier ones."""
    cdef uint32_t turn, stakes = 0
    for turn in range(e.count):
        stakes += stake_of(e.parts + e.order[turn].value)
        e.order[turn].extra = stakes


cdef inline void count_families(Worker* w, void* state, uint32_t turn) noexcept nogil:
    cdef Evaluation* e = <Evaluation*>state
    cdef Node* part = open_part(w, e, turn, SCANNED)
    cdef int64_t before
    if part != NULL:
        before = part.known.lower
        cut_by_families(w, part, UNBOUNDED)
        shared_add(&e.total, part.known.lower - before)


cdef inline void scan_part(Worker* w, void* state, uint32_t turn) noexcept nogil:
    cdef Evaluation* e = <Evaluation*>state
    cdef Node* part = open_part(w, e, turn, SCANNED)
    cdef int64_t before
    if part != NULL:
        before = part.known.lower
        look_ahead(w, part, part_cutoff(e, part))
        shared_add(&e.total, part.known.lower - before)


cdef inline void compare_part(Worker* w, void* state, uint32_t turn) noexcept nogil:
    cdef Evaluation* e = <Evaluation*>state
    cdef Node* part = open_part(w, e, turn, SOLVED)
    if part == NULL or part.count < w.thresholds.precedent_candidates:
        return
    cdef int64_t before = part.known.lower
    cdef int64_t lower = bound_by_precedent(w.precedents, w.game, part, w.marks)
    if lower > before:
        remember(w, part, Bound(lower, 0, BOUNDED))
        shared_add(&e.total, part.known.lower - before)
