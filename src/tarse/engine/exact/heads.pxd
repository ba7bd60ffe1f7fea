# A bound from the likeliest candidates. The head of a large position holds nearly all of its
# weight, and the tail nearly all of its words.
#
# A strategy that starts with some guess also plays the head, so it costs at least that guess's
# cost there, plus what it spends on the tail. There it wins one word at most with the first guess,
# and one for each pattern with the second. The others take three guesses or more.
#
# A head leaves out the words that are outside the vocabulary: while one of its own words is a
# candidate, the strategy keeps to the vocabulary too.

from libc.stdint cimport int64_t, uint32_t

from tarse.engine.exact.arena cimport take, take_ids
from tarse.engine.exact.model cimport SHORTEST, Game, Node
from tarse.engine.exact.nodes cimport Layout, describe, lay_out_for_splits
from tarse.engine.exact.workers cimport Worker


cdef enum:
    LIGHT_TAIL = 350  # the fraction of the weight that a head leaves out
    OPENING_TAIL = 80  # the same where most guesses are far behind: with more candidates than this:
    OPENING = 4000


cdef struct Head:
    Node node
    Layout layout
    int64_t tail_cost


cdef inline const Head* head_of(Worker* w, const Node* node) noexcept nogil:
    """NULL where a head would save too little."""
    cdef const Game* game = w.game
    if node.count < w.thresholds.head_candidates or node.left < 3:
        return NULL
    cdef int64_t spare = node.weight // (OPENING_TAIL if node.count > OPENING else LIGHT_TAIL)
    cdef int64_t guesses
    cdef uint32_t i, word, count = node.count
    while game.weights[node.members[count - 1]] <= spare:
        count -= 1
        spare -= game.weights[node.members[count]]
    if 5 * count > 4 * node.count:
        return NULL

    cdef Head* head = <Head*>take(&w.arena, sizeof(Head))
    cdef uint32_t* members = take_ids(&w.arena, count)
    cdef uint32_t kept = 0, dropped = 0
    head.tail_cost = 0
    for i in range(node.count):
        word = node.members[i]
        if i < count and not game.unlisted[word]:
            members[kept] = word
            kept += 1
        else:
            guesses = 1 if dropped == 0 else 2 if dropped < game.words.patterns else 3
            head.tail_cost += guesses * game.weights[word]
            dropped += 1
    if not kept:
        return NULL
    head.node = node[0]
    head.node.members, head.node.count, head.node.aim = members, kept, node.aim & ~SHORTEST
    describe(w, &head.node)
    head.layout = lay_out_for_splits(w, &head.node)
    return head
