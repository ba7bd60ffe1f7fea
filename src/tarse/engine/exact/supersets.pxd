# Caps for the large parts of the root's guesses, from supersets that thousands of them share.
#
# A guess keeps no more weight from clashing in a part than in a superset of it. The superset here
# holds only likely candidates. Its best guesses are listed once, and they are often the only ones
# that a scan of the part must see.

from libc.stdint cimport int64_t, uint32_t, uint8_t
from libc.stdlib cimport free, malloc
from libc.string cimport memcpy

from tarse.engine._lexicon cimport ALIGNMENT, aligned
from tarse.engine.exact.arena cimport give_back, take_ids
from tarse.engine.exact.facts cimport bearing_out, facts_of, take_census
from tarse.engine.exact.guesses cimport Hits, best_first, scan
from tarse.engine.exact.model cimport SUPERSET_SLOTS, Game, Guesses, Node, Superset, Supersets
from tarse.engine.exact.nodes cimport Layout, lay_out_without
from tarse.engine.exact.sorting cimport Item, sort_items, take_items
from tarse.engine.exact.workers cimport Worker, halted, room_for
from tarse.engine.system cimport lock, shared_add, shared_load, shared_store, unlock


cdef enum:
    UNLIKELY = 20  # the fraction of the weight that the supersets leave out
    LISTED = 3  # the fraction of the guesses that a superset lists
    SAMPLED = 256  # guesses, from which the clash of the last one listed is foretold
    MOST_BYTES = 12 << 20


cdef inline void start_supersets(Supersets* all, const Game* game, const Node* root) noexcept nogil:
    """`all` is zero."""
    cdef int64_t rest = root.weight
    cdef uint32_t count = 0
    while rest > root.weight // UNLIKELY:
        count, rest = count + 1, rest - game.weights[root.members[count]]
    all.root = root
    take_census(&all.likely, game.words, root.members, count)


cdef inline void free_supersets(Supersets* all) noexcept nogil:
    cdef int i
    for i in range(SUPERSET_SLOTS):
        free(all.slots[i].block)


cdef inline const Superset* superset_of(Worker* w, const Node* node) noexcept nogil:
    """NULL until enough parts have asked for it to repay the listing."""
    cdef Supersets* all = w.game.supersets
    if node.left != all.root.left - 1 or node.count < w.thresholds.superset_part:
        return NULL
    if all.root.count < w.thresholds.superset_candidates or all.root.aim:
        return NULL
    cdef uint32_t facts = facts_of(&all.likely, w.game.words, node)
    cdef Superset* superset = slot_for(all, facts)
    if superset == NULL:
        return NULL
    if shared_add(&superset.requests, 1) == w.thresholds.superset_requests:
        list_guesses(w, superset)
    return superset if shared_load(&superset.listed) else NULL


cdef inline int64_t likely_weight(const Game* game, const Node* node) noexcept nogil:
    """Of the candidates that are in the superset, or nearly all of them."""
    cdef const Supersets* all = game.supersets
    cdef uint32_t i, least = 0
    cdef int64_t weight = 0
    if all.likely.count < all.root.count:
        least = game.weights[all.root.members[all.likely.count]]
    for i in range(node.count):
        if game.weights[node.members[i]] <= least:
            break
        weight += game.weights[node.members[i]]
    return weight


cdef inline Superset* slot_for(Supersets* all, uint32_t facts) noexcept nogil:
    """NULL if others have taken all the slots that it may have."""
    cdef Superset* superset
    cdef uint32_t step
    lock(&all.busy)
    for step in range(8):
        superset = &all.slots[((facts * 2_654_435_761U >> 16) + step) % SUPERSET_SLOTS]
        superset.facts = superset.facts or facts
        if superset.facts == facts:
            break
    else:
        superset = NULL
    unlock(&all.busy)
    return superset


cdef inline void list_guesses(Worker* w, Superset* superset) noexcept nogil:
    cdef const Game* game = w.game
    cdef Supersets* all = game.supersets
    cdef uint32_t count = game.guesses.columns.count // LISTED
    cdef size_t planes = aligned(game.kernels.columns_bytes(game.words, count))
    cdef size_t size = ALIGNMENT + planes + 2 * count * sizeof(uint32_t)
    cdef uint8_t* mark = w.arena.top
    if not count or shared_load(&all.bytes) > MOST_BYTES or not room_for(w, all.root):
        return
    cdef const Guesses* best = ranked_guesses(w, superset.facts)
    superset.block = NULL if best == NULL else malloc(size)
    cdef uint32_t* ids = <uint32_t*>(aligned(<size_t>superset.block) + planes)
    if superset.block == NULL:
        shared_store(&superset.requests, 0)
    else:
        memcpy(ids, best.ids, count * sizeof(uint32_t))
        memcpy(ids + count, best.caps, count * sizeof(uint32_t))
        superset.guesses = Guesses(
            game.kernels.columns(<void*>aligned(<size_t>superset.block), game.words, ids, count),
            ids, ids + count, 0,
        )
        shared_add(&all.bytes, size)
        shared_store(&superset.listed, True)
    give_back(&w.arena, mark)


cdef inline const Guesses* ranked_guesses(Worker* w, uint32_t facts) noexcept nogil:
    """All guesses, with their caps on the likely candidates that bear out the facts; or NULL."""
    cdef const Game* game = w.game
    cdef Node node = game.supersets.root[0]
    cdef uint32_t* members = take_ids(&w.arena, game.supersets.likely.count)
    cdef uint32_t i
    node.count = bearing_out(&game.supersets.likely, game.words, facts, members)
    node.weight = node.unlisted = 0
    for i in range(node.count):
        node.weight += game.weights[members[i]]
    if not node.count:
        return NULL
    node.members = members
    cdef Layout layout = lay_out_without(w, &node, 0)
    cdef Guesses sample = node.offered[0]
    sample.caps, sample.columns.count = NULL, min(sample.columns.count, SAMPLED)
    cdef Hits hits = scan(w, &layout, &sample, node.weight)
    cdef Item* clashes = take_items(&w.arena, hits.count + 1)
    clashes[0].key = node.weight
    for i in range(hits.count):
        clashes[i] = Item(hits.items[i].clash, 0, 0)
    sort_items(&w.arena, clashes, hits.count)
    hits = scan(w, &layout, game.guesses, clashes[hits.count // LISTED].key + 1)
    return NULL if halted(w) else best_first(w, &node, game.guesses, hits)
