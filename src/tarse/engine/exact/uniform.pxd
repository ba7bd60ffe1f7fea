# Cheap ways to raise the parts of a large position whose candidates all weigh 1.
#
# No guess makes more parts of a part than the best guess makes of its superset. That cap takes one
# scan, and then serves hundreds of the position's guesses. It leaves a scan of the largest parts
# little to add, so the scans go in the order of what they are likely to gain for their time.

from libc.stdint cimport UINT32_MAX, int64_t, uint32_t, uint8_t

from tarse.engine.exact.arena cimport give_back, take, take_ids
from tarse.engine.exact.evaluation cimport Evaluation, open_part, scan_part
from tarse.engine.exact.facts cimport bearing_out, facts_of, take_census
from tarse.engine.exact.guesses cimport lowest_one_ply
from tarse.engine.exact.keys cimport Key, derive, join
from tarse.engine.exact.model cimport Census, Node, heaviest
from tarse.engine.exact.nodes cimport Layout, lay_out, remember
from tarse.engine.exact.sorting cimport Item, sort_items, take_items
from tarse.engine.exact.table cimport BOUNDED, EMPTY, SCANNED, Bound, probe, store
from tarse.engine.exact.workers cimport OUT_OF_TIME, Worker, halted, room_for, run


cdef enum:
    SCAN_OVERHEAD = 40  # a scan takes as long as if it had so many more candidates


cdef inline const Census* census_for_caps(Worker* w, const Node* node) noexcept nogil:
    """NULL where there are no caps."""
    if heaviest(w.game, node) > 1 or node.left <= 3 or node.unlisted:
        return NULL
    cdef Census* census = <Census*>take(&w.arena, sizeof(Census))
    cdef uint32_t i
    take_census(census, w.game.words, node.members, node.count)
    census.key = join(node.demands, w.game.seed)
    for i in range(node.count):
        census.key = join(census.key, w.game.keys[node.members[i]])
    return census


cdef inline void cap_parts(Worker* w, Evaluation* e, const Layout* parent) noexcept nogil:
    cdef Node* part
    cdef int64_t lower
    cdef uint32_t turn
    for turn in range(e.count):
        if e.parts[e.order[turn].value].count < w.thresholds.capped_part:
            break
        part = open_part(w, e, turn, SCANNED)
        if part == NULL:
            continue
        lower = 3 * part.weight - 1 - most_parts(w, parent, part)
        if lower > part.known.lower and not halted(w):
            e.total += lower - part.known.lower
            remember(w, part, Bound(lower, 0, BOUNDED))


cdef inline int64_t most_parts(Worker* w, const Layout* parent, const Node* part) noexcept nogil:
    """That any of the parent's guesses makes of a part's superset."""
    cdef uint32_t facts = facts_of(parent.census, w.game.words, part)
    cdef Key key = derive(parent.census.key, facts)
    cdef Bound cap = Bound(0, 0, EMPTY)
    probe(w.table, key, &cap)
    if cap.depth != EMPTY:
        return cap.lower
    cdef uint8_t* mark = w.arena.top
    if not room_for(w, parent.node):
        return part.weight
    cdef uint32_t* members = take_ids(&w.arena, parent.node.count)
    cdef Node superset = part[0]
    superset.count = bearing_out(parent.census, w.game.words, facts, members)
    superset.members, superset.weight, superset.excess = members, superset.count, 0
    cdef Layout layout = lay_out(w, &superset)
    cdef Bound best = Bound(3 * superset.weight - 1, 0, BOUNDED)
    w.nodes += 1
    lowest_one_ply(w, &layout, part.offered, False, UINT32_MAX, OUT_OF_TIME, &best)
    give_back(&w.arena, mark)
    cap = Bound(3 * superset.weight - best.lower, 0, BOUNDED)
    if not halted(w):
        store(w.table, key, &cap, superset.count)
    return cap.lower


cdef inline void scan_by_yield(Worker* w, Evaluation* e, bint share) noexcept nogil:
    cdef Item* by_weight = e.order
    cdef Item* order = take_items(&w.arena, e.count)
    cdef const Node* part
    cdef uint32_t i
    cdef int64_t gain, size, room = w.game.words.patterns // 2
    for i in range(e.count):
        part = e.parts + by_weight[i].value
        size = part.count
        gain = max(3 * size - size * room // (size + room) - part.known.lower, 0)
        order[i] = Item(-1 - 4096 * gain // (size + SCAN_OVERHEAD), by_weight[i].value, 0)
    sort_items(&w.arena, order, e.count)
    e.order = order
    run(w, scan_part, e, e.count, share)
    e.order = by_weight
