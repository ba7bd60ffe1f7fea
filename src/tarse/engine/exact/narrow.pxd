# Choosing the few guesses that a NARROW search tries. This decides no bound.
#
# The one-ply bound sees no loss, so it favours guesses that leave a large family with its greens
# fixed. Here each part is also charged for the words beyond those that it can likely tell apart.

from libc.math cimport sqrt
from libc.stdint cimport int64_t, uint32_t, uint8_t

from tarse.engine.exact.arena cimport give_back
from tarse.engine.exact.model cimport Game, Guesses, Node
from tarse.engine.exact.nodes cimport Layout, Split, split
from tarse.engine.exact.sorting cimport Item, sort_items, take_items
from tarse.engine.exact.workers cimport Worker


cdef enum:
    LEAST_COMPARED = 32
    COMPARED_PER_PLACE = 4
    MOST_PENALTY = 100
    NEAR_RISK = 40  # percent of the penalty, for a part with three guesses left or fewer
    FAR_RISK = 10


cdef inline uint32_t keep_safest(
    Worker* w, const Layout* layout, const Guesses* offered, Item* guesses, uint32_t count,
    uint32_t places,
) noexcept nogil:
    """Put the best of the first guesses in front, no two alike. Returns how many."""
    count = min(count, LEAST_COMPARED + COMPARED_PER_PLACE * places)
    cdef uint8_t* mark = w.arena.top
    cdef Item* order = take_items(&w.arena, count)
    cdef Item* before = take_items(&w.arena, count)
    cdef uint32_t i, kept = 0
    for i in range(count):
        before[i] = guesses[i]
        order[i] = Item(likely_cost(w, layout, offered, guesses[i].value), i, 0)
    sort_items(&w.arena, order, count)
    for i in range(count):
        if kept < places and (i == 0 or order[i].key != order[i - 1].key):
            guesses[kept] = before[order[i].value]
            kept += 1
    give_back(&w.arena, mark)
    return kept


cdef inline int64_t likely_cost(
    Worker* w, const Layout* layout, const Guesses* offered, uint32_t guess
) noexcept nogil:
    """Beyond two guesses a game, in sixteenths."""
    cdef uint8_t* mark = w.arena.top
    cdef Split parts = split(w, layout, offered, guess, 3)
    cdef double risk = 0
    cdef uint32_t i
    for i in range(parts.count):
        risk += likely_lost(w.game, parts.parts + i)
    give_back(&w.arena, mark)
    risk *= min(w.game.penalty, MOST_PENALTY) * (NEAR_RISK if layout.node.left <= 4 else FAR_RISK)
    return <int64_t>(16 * (parts.clash - parts.won + risk / 100))


cdef inline double likely_lost(const Game* game, const Node* part) noexcept nogil:
    """Two guesses tell apart about two words for each tile that earlier moves leave free."""
    cdef double free = game.words.length - 0.8 * part.colored - 0.2 * part.greens
    cdef double excess, room = 2 * free, lost = 0
    cdef uint32_t i
    for i in range(2, min(part.left, 8)):
        room *= sqrt(2 * free)
    for i in range(part.left, part.count):
        excess = (i / room) * (i / room)
        excess *= excess
        lost += game.weights[part.members[i]] * excess / (1 + excess)
    return lost
