# A bound on the losses of a position with three guesses left.
#
# A pattern is the answers to two questions for each tile: see kernels/dominance.h. The candidates
# that answer every question of a guess as the majority does get the same pattern. Those that do so
# for two guesses are still together after both, and the last guess wins only one of them. So the
# pair of legal guesses that leaves the least such weight bounds the weight that is lost.
#
# A set of candidates is a mask, with the heaviest in the lowest bit. Only the first 64 count.

from libc.stdint cimport UINT32_MAX, int64_t, uint32_t, uint64_t, uint8_t
from libc.string cimport memset

from tarse.engine._lexicon cimport LETTERS, MAX_LENGTH, Words
from tarse.engine.exact.arena cimport give_back, take
from tarse.engine.exact.compiler cimport count_bits
from tarse.engine.exact.model cimport Game, Guesses, Node, heaviest, loss_penalty
from tarse.engine.exact.workers cimport Worker, room, spend


cdef enum:
    MOST_SETS = 256


cdef struct Majority:
    uint64_t everyone
    uint64_t at[MAX_LENGTH][LETTERS]  # the minority on "is this letter here?"
    uint64_t often[MAX_LENGTH][LETTERS]  # and on "are there more copies of it than so many?"
    uint32_t weights[8][256]  # of each byte of a mask
    uint64_t sets[MOST_SETS]  # whatever a guess leaves together holds one of these
    uint32_t count


cdef inline int64_t bound_by_majority(Worker* w, Node* node, const Guesses* legal) noexcept nogil:
    """Raise a position's `excess`, and return a bound on its cost."""
    if node.left != 3 or node.unlisted or node.count < w.thresholds.majority_candidates:
        return 0
    cdef uint8_t* mark = w.arena.top
    if not room(w, 2 * sizeof(Majority)):
        return 0
    cdef Majority* majority = <Majority*>take(&w.arena, sizeof(Majority))
    cdef uint32_t i
    count_answers(majority, w.game, node.members, min(node.count, 64))
    for i in range(legal.columns.count):
        if not add_set(majority, together(majority, w.game.words, legal.ids[i])):
            break
    else:
        node.excess = max(node.excess, loss_penalty(w.game, node, least_lost(majority)))
    spend(w, 64 * legal.columns.count + 8 * majority.count * majority.count)
    give_back(&w.arena, mark)
    return 2 * node.weight - heaviest(w.game, node) + node.excess


cdef inline void count_answers(
    Majority* majority, const Game* game, const uint32_t* members, uint32_t size
) noexcept nogil:
    cdef const Words* words = game.words
    cdef uint32_t i, lighter, bit
    cdef uint32_t* weights
    cdef size_t tile, length = words.length
    majority.everyone, majority.count = ~0ULL >> (64 - size), 0
    memset(majority.at, 0, length * sizeof(majority.at[0]))
    memset(majority.often, 0, length * sizeof(majority.often[0]))
    for i in range(8):
        majority.weights[i][0] = 0
    for i in range(size):
        for tile in range(members[i] * length, (members[i] + 1) * length):
            majority.at[tile - members[i] * length][words.letters[tile]] |= 1ULL << i
            majority.often[words.copies[tile]][words.letters[tile]] |= 1ULL << i
        weights, bit = &majority.weights[i // 8][0], 1 << i % 8
        for lighter in range(bit):
            weights[bit + lighter] = weights[lighter] + game.weights[members[i]]
    # Of any set of words that holds over half of them, one is among the first half and one more.
    for i in range(size // 2 + 1):
        for tile in range(members[i] * length, (members[i] + 1) * length):
            keep_minority(majority, &majority.at[tile - members[i] * length][words.letters[tile]])
            keep_minority(majority, &majority.often[words.copies[tile]][words.letters[tile]])


cdef inline void keep_minority(const Majority* majority, uint64_t* yes) noexcept nogil:
    cdef uint64_t no = yes[0] ^ majority.everyone
    if count_bits(no) + count_bits(no >> 32) < count_bits(yes[0]) + count_bits(yes[0] >> 32):
        yes[0] = no


cdef inline uint64_t together(
    const Majority* majority, const Words* words, size_t guess
) noexcept nogil:
    cdef const uint8_t* letters = words.letters + guess * words.length
    cdef const uint8_t* copies = words.copies + guess * words.length
    cdef uint64_t others = 0
    cdef int place
    for place in range(words.length):
        others |= majority.at[place][letters[place]] | majority.often[copies[place]][letters[place]]
    return majority.everyone & ~others


cdef inline bint add_set(Majority* majority, uint64_t words) noexcept nogil:
    """Keep only the sets that hold no other. False if the bound is of no use, or too slow."""
    cdef uint64_t* sets = majority.sets
    cdef uint32_t i, kept = 0
    for i in range(majority.count):
        if not sets[i] & ~words:
            sets[i], sets[i // 2] = sets[i // 2], sets[i]  # it is likely to serve again
            return True
    for i in range(majority.count):
        if is_winnable(sets[i] & words):
            return False
        sets[kept] = sets[i]
        kept += words & ~sets[i] != 0
    if kept == MOST_SETS:
        return False
    sets[kept], majority.count = words, kept + 1
    return True


cdef inline bint is_winnable(uint64_t words) noexcept nogil:
    """With one guess."""
    return not words & (words - 1)


cdef inline uint32_t least_lost(const Majority* majority) noexcept nogil:
    cdef uint32_t i, j, weight, least = UINT32_MAX
    cdef uint64_t lost
    cdef int byte
    for i in range(majority.count):
        for j in range(i + 1):
            lost = majority.sets[i] & majority.sets[j]
            lost &= lost - 1
            weight = 0
            for byte in range(8):
                weight += majority.weights[byte][lost >> 8 * byte & 255]
            least = min(least, weight)
    return least
