# What the search works on: a game, its positions, and what they cost.
#
# A cost is the sum, over the candidates, of weight times guesses. A lost game counts as the
# guesses that were left plus a penalty of at least 1: so a later win never costs more than a
# loss, and every bound that counts guesses holds for lost games too.

from libc.stdint cimport int64_t, uint32_t, uint8_t

from tarse.engine._lexicon cimport LETTERS, MAX_LENGTH, Columns, Kernels, Words
from tarse.engine.exact.keys cimport Key
from tarse.engine.exact.table cimport Bound


cdef extern from *:
    const int64_t UNBOUNDED "(3LL << 61)"  # above every cost
    const int64_t FORBIDDEN "(1LL << 40)"  # above the weighted guesses of all games together


cdef enum:
    ANY_WIN = 1 << 30  # as a tolerance: search every part, but settle for any guess that wins
    SMALLEST_FAMILY = 4  # three words never need a fourth guess
    FAMILY_BITS = 5
    MOST_IN_FAMILY = 1 << FAMILY_BITS
    FIRST_FAMILY = 32  # lower numbers stand for none; with only one, tallying would wait on it
    SUPERSET_SLOTS = 512
    SIZE_CLASSES = 33  # a position's class is the bit length of its number of candidates


# What a tile demands of later guesses in hard mode, by place, letter and colour.
cdef struct HintKeys:
    Key tiles[MAX_LENGTH][LETTERS][3]


# Guesses that between them are as good as all the legal ones, a position's candidates aside.
cdef struct Guesses:
    Columns columns
    const uint32_t* ids
    # For each guess, at most this weight escapes a clash; descending, or NULL. That weight is the
    # sum of the heaviest of each part, so a cap found for a set holds for all its subsets.
    const uint32_t* caps
    uint32_t pruned_for  # the number of candidates when dominated guesses were last dropped


# Candidates that differ in one place only.
cdef struct Family:
    Key key
    uint32_t* members  # heaviest first
    uint32_t count
    int place


# Some candidates, and how many of them have each letter.
cdef struct Census:
    const uint32_t* members
    uint32_t count
    uint32_t holders[LETTERS]
    Key key  # covers the candidates and the legal guesses, where the table keeps their caps


# The likely candidates that bear out two facts, and the guesses that split them best.
cdef struct Superset:
    uint32_t facts  # 0 in an empty slot
    int64_t requests, listed
    Guesses guesses  # no other guess has a higher cap than the last of these
    void* block


cdef struct Supersets:
    const Node* root
    Census likely  # of its candidates
    int64_t bytes
    uint8_t busy
    Superset slots[SUPERSET_SLOTS]


cdef struct Game:
    const Kernels* kernels
    const Words* words
    int mode
    int64_t penalty
    const Guesses* guesses  # those of the vocabulary that are legal at the root
    const uint32_t* weights  # by word
    const uint8_t* unlisted  # by word, 1 for a candidate outside the vocabulary
    const Key* keys  # by word; they also depend on its weight and on all the rest of the game
    const HintKeys* hint_keys
    Key seed
    const Family* families  # from FIRST_FAMILY on
    uint32_t family_count
    const uint32_t* kin  # by word and place: a family's number, and then the word's place in it
    Supersets* supersets
    size_t frame_bytes[SIZE_CLASSES]  # the most scratch memory that one position takes


# Flags for what play from a position aims at. With none, that is the lowest cost.
cdef enum:
    NO_LOSS = 1  # a loss of any weight costs FORBIDDEN
    SHORTEST = 2  # every move first makes the longest game from there as short as it can be
    NARROW = 4  # only the most promising guesses are tried, so a cost is only that of real play


# A position. Of its candidates, those in the vocabulary may be guessed; if there is none, all may.
cdef struct Node:
    const uint32_t* members  # heaviest first, then by the alphabet
    uint32_t count
    uint32_t unlisted  # how many of them are outside the vocabulary
    int left
    uint8_t aim
    uint8_t restricted  # whether the last move, `guess` with `code`, rules out some of `offered`
    uint8_t greens, colored  # the tiles of the last move that bind later guesses
    uint8_t postponed  # whether it has used up its quota of nodes
    uint8_t examined  # whether its families have been looked at
    uint32_t guess, code
    int64_t weight
    int64_t excess  # any strategy costs at least this much beyond three guesses a game
    Key key  # covers the candidates, the guesses left, the aim and the demands
    Key demands  # stands for what the moves so far demand of a guess
    const Guesses* offered  # those of the position before
    Bound known


cdef inline int64_t heaviest(const Game* game, const Node* node) noexcept nogil:
    return game.weights[node.members[0]]


cdef inline uint32_t effective_count(const Game* game, const Node* node) noexcept nogil:
    """The number of candidates, with the light ones counted as fractions. It foretells the work."""
    return 1 + (node.weight - heaviest(game, node)) // game.weights[node.members[node.count > 1]]


cdef inline int64_t loss_penalty(const Game* game, const Node* node, int64_t lost) noexcept nogil:
    """What losing games of this weight costs, beyond their guesses."""
    if node.aim & NO_LOSS:
        return FORBIDDEN if lost else 0
    return lost * game.penalty


cdef inline int64_t clash_cost(const Game* game, const Node* node, int64_t clash) noexcept nogil:
    """The least that a clash adds to two guesses a game: it takes a third guess, or is lost."""
    return clash if node.left > 2 else loss_penalty(game, node, clash)


cdef inline bint is_monotone(const Node* node) noexcept nogil:
    """Whether any strategy for the position, or for a part of it, may also play its subsets.

    A word outside the vocabulary may be guessed only while it is a candidate, and a subset may
    have a shorter longest game to keep to. Bounds that compare positions need this.
    """
    return not node.unlisted and not node.aim & SHORTEST
