# Making positions: laying one out for the kernels, and splitting it into its parts.

from libc.stdint cimport int64_t, uint16_t, uint32_t, uint64_t, uint8_t
from libc.string cimport memset

from tarse.engine._lexicon cimport (
    LETTERS, MAX_LENGTH, MODE_NORMAL, MODE_ULTRA, Columns, Rows, aligned,
)
from tarse.engine.exact.arena cimport take, take_ids
from tarse.engine.exact.compiler cimport CHECKS, require
from tarse.engine.exact.keys cimport Key, derive, join, same
from tarse.engine.exact.model cimport (
    NARROW, Census, Game, Guesses, HintKeys, Node, clash_cost, heaviest, loss_penalty,
)
from tarse.engine.exact.table cimport BOUNDED, SOLVED, Bound, prefetch_bucket, probe, store
from tarse.engine.exact.workers cimport Worker, halted, spend


cdef enum:
    UNSCANNED_TAIL = 256  # the fraction of the weight whose clashes do not repay a scan
    NARROW_TAIL = 24  # the same in a NARROW search, of a position with more candidates than this:
    LARGE_NARROW = 300


# A node, laid out for the kernels.
cdef struct Layout:
    const Game* game
    const Node* node
    Rows* rows  # the first `row_count` candidates; a clash among them is a lower bound
    uint32_t row_count
    int64_t row_weight
    Columns candidates
    Guesses playable  # the candidates that may be guessed. They are legal in every mode.
    uint32_t unit  # the kernels count clashes in this unit: the common weight, if there is one
    const Census* census  # of the candidates, once their parts are to be capped; or NULL


cdef struct Split:
    Node* parts
    uint32_t count
    int64_t clash, won  # the weight that clashes, and that of the guess if it is a candidate


cdef inline Columns columns_of(Worker* w, const uint32_t* ids, uint32_t count) noexcept nogil:
    cdef const Game* game = w.game
    cdef void* memory = take(&w.arena, game.kernels.columns_bytes(game.words, count))
    return game.kernels.columns(memory, game.words, ids, count)


cdef inline Layout lay_out_for_splits(Worker* w, const Node* node) noexcept nogil:
    """With the candidates alone, which is all that trying a given guess needs."""
    cdef Layout layout
    memset(&layout, 0, sizeof(Layout))
    layout.game, layout.node = w.game, node
    layout.candidates = columns_of(w, node.members, node.count)
    spend(w, 16 * node.count)
    return layout


cdef inline Layout lay_out(Worker* w, const Node* node) noexcept nogil:
    cdef int64_t fraction = UNSCANNED_TAIL
    if node.aim & NARROW and node.count > LARGE_NARROW:
        fraction = NARROW_TAIL
    return lay_out_without(w, node, (node.weight - heaviest(w.game, node)) // fraction)


cdef inline Layout lay_out_without(Worker* w, const Node* node, int64_t tail) noexcept nogil:
    """With a third guess to come, the rows leave out light candidates up to a weight of `tail`."""
    cdef const Game* game = w.game
    cdef Layout layout = lay_out_for_splits(w, node)
    cdef uint32_t* weights = NULL
    cdef uint32_t i
    layout.unit = heaviest(game, node)
    if game.weights[node.members[node.count - 1]] != layout.unit:
        layout.unit, weights = 1, take_ids(&w.arena, node.count)
        for i in range(node.count):
            weights[i] = game.weights[node.members[i]]
    layout.row_count, layout.row_weight = node.count, node.weight
    while weights != NULL and node.left > 2 and layout.row_count > w.thresholds.all_rows:
        if node.weight - layout.row_weight + weights[layout.row_count - 1] > tail:
            break
        layout.row_count -= 1
        layout.row_weight -= weights[layout.row_count]
    layout.rows = game.kernels.rows(
        take(&w.arena, game.kernels.rows_bytes(game.words, layout.row_count)),
        game.words, node.members, weights, layout.row_count,
    )
    layout.playable = Guesses(layout.candidates, node.members, NULL, 0)
    if 0 < node.unlisted < node.count:
        layout.playable.ids = listed_members(w, node)
        layout.playable.columns = columns_of(w, layout.playable.ids, node.count - node.unlisted)
    spend(w, 48 * node.count)
    return layout


cdef inline const uint32_t* listed_members(Worker* w, const Node* node) noexcept nogil:
    """The candidates that are in the vocabulary."""
    cdef uint32_t* listed = take_ids(&w.arena, node.count)
    cdef uint32_t i, count = 0
    for i in range(node.count):
        listed[count] = node.members[i]
        count += not w.game.unlisted[node.members[i]]
    return listed


cdef inline void describe(Worker* w, Node* node) noexcept nogil:
    """Give a node its weight, its key, and the bound that needs no look at its letters."""
    cdef const Game* game = w.game
    cdef Key key = node.demands
    cdef int64_t weight = 0
    cdef uint32_t i, word, unlisted = 0, first = 0
    for i in range(node.count):
        word = node.members[i]
        key = join(key, game.keys[word])
        weight += game.weights[word]
        unlisted += game.unlisted[word]
    node.weight, node.unlisted, node.excess, node.examined = weight, unlisted, 0, node.left < 3
    node.postponed = False
    if CHECKS:
        for i in range(1, node.count):
            word = node.members[i]
            require(game.weights[node.members[i - 1]] >= game.weights[word], "heaviest first")
    while 0 < unlisted < node.count and game.unlisted[node.members[first]]:
        first += 1

    # One candidate at most is won at once. The others take two guesses or more, or are lost.
    cdef int64_t rest = weight - game.weights[node.members[first]]
    if node.left <= 1:
        node.known = Bound(weight + loss_penalty(game, node, rest), node.members[first], SOLVED)
        return
    node.known = Bound(weight + rest, node.members[first], SOLVED if node.count <= 2 else BOUNDED)
    if node.count <= 2:
        return
    # Whichever of the offered guesses is made, the weight beyond the highest cap clashes.
    if node.offered.caps != NULL and weight > node.offered.caps[0] and unlisted < node.count:
        node.known.lower += clash_cost(game, node, weight - node.offered.caps[0])
    # A useful guess rules out a candidate, so more guesses than candidates make no difference.
    cdef uint64_t rules = min(<uint32_t>node.left, node.count) | <uint64_t>node.aim << 8
    if node.aim & NARROW:
        rules |= <uint64_t>w.breadth << 16
    node.key = join(key, derive(game.seed, rules))
    if node.greens == game.words.length - 1 and not unlisted:
        node.known.lower, node.known.depth = cost_one_by_one(game, node), SOLVED
    else:
        prefetch_bucket(w.table, node.key)


cdef inline int64_t cost_one_by_one(const Game* game, const Node* node) noexcept nogil:
    """With all tiles but one bound to be green, a guess tests one word: so the heaviest first."""
    cdef int64_t cost = 0, unwon = node.weight
    cdef uint32_t turn
    for turn in range(min(<uint32_t>node.left, node.count)):
        cost += unwon
        unwon -= game.weights[node.members[turn]]
    return cost + loss_penalty(game, node, unwon)


cdef inline void recall(Worker* w, Node* node) noexcept nogil:
    """Add what the table knows of a position."""
    if node.known.depth != SOLVED:
        probe(w.table, node.key, &node.known)


cdef inline void remember(Worker* w, Node* node, Bound found) noexcept nogil:
    """Add to what is known of a position. After a halt nothing is sure, so nothing is added."""
    if halted(w):
        return
    require(
        found.depth != SOLVED or found.lower >= node.known.lower or node.aim,
        "a lower bound is above the cost",
    )
    node.known.lower = max(node.known.lower, found.lower)
    if found.depth > node.known.depth:
        node.known.hint, node.known.depth = found.hint, found.depth
    store(w.table, node.key, &node.known, node.count)
    if w.audit != NULL:
        w.audit(w.auditor, node)


cdef inline void fill_hint_keys(HintKeys* keys) noexcept nogil:
    cdef int place, letter
    for place in range(MAX_LENGTH):
        for letter in range(LETTERS):
            keys.tiles[place][letter][0] = Key(0, 0)
            keys.tiles[place][letter][1] = derive(Key(3, 4), letter)
            keys.tiles[place][letter][2] = derive(Key(3, 4), (1 + place) * LETTERS + letter)


cdef inline void add_demands(const Game* game, Node* node) noexcept nogil:
    """From the demands before a node's last move to those after it, in the hard modes."""
    # A legal guess repeats every hint, and its pattern confirms them all. So in hard mode the last
    # move alone settles the demands: its greens, and the letters of its yellows.
    cdef const uint8_t* word = game.words.letters + <size_t>node.guess * game.words.length
    cdef Key demands = Key(0, 0)
    cdef uint32_t color, code = node.code, greens = 0, colored = 0
    cdef int place
    for place in range(game.words.length - 1, -1, -1):
        code, color = code // 3, code % 3
        demands = join(demands, game.hint_keys.tiles[place][word[place]][color])
        greens += color >> 1
        colored += color != 0
    if game.mode == MODE_ULTRA:
        demands = join(node.demands, move_key(game, node))
    node.restricted = not same(demands, node.demands)
    node.demands, node.greens, node.colored = demands, greens, colored


cdef inline Key move_key(const Game* game, const Node* node) noexcept nogil:
    return derive(game.seed, 1ULL << 62 | <uint64_t>node.guess << 16 | node.code)


cdef inline Split split(
    Worker* w, const Layout* layout, const Guesses* offered, uint32_t guess, uint32_t smallest
) noexcept nogil:
    """The parts of `smallest` candidates or more, each described.

    No loop over the candidates has a branch in it: they could not be predicted.
    """
    cdef const Game* game = w.game
    cdef const Node* node = layout.node
    cdef const uint32_t* words = node.members
    cdef const uint32_t* weights = game.weights
    cdef uint32_t i, code, rank, size = node.count, count = 0, clash = 0, start = smallest
    cdef uint32_t* tallies = w.tallies
    cdef uint32_t* starts = w.tallies + game.words.patterns
    cdef uint16_t* codes = <uint16_t*>take(&w.arena, aligned(size) * sizeof(uint16_t))
    cdef uint32_t* ranks = take_ids(&w.arena, size)
    cdef uint32_t* kept = take_ids(&w.arena, size + 1)
    cdef uint32_t* members = take_ids(&w.arena, size + smallest)  # smaller parts land at its start
    spend(w, 32 * size)
    game.kernels.color_answers(game.words, guess, &layout.candidates, codes)
    for i in range(size):
        code = codes[i]
        rank = ranks[i] = tallies[code]
        tallies[code] = rank + 1
        clash += weights[words[i]] & -<uint32_t>(rank > 0)
        kept[count] = code
        count += rank + 1 == smallest

    cdef bint wins = tallies[game.words.patterns - 1]
    cdef Node* parts = <Node*>take(&w.arena, count * sizeof(Node))
    cdef Node* part
    for i in range(count):
        code = kept[i]
        parts[i].code, parts[i].count, parts[i].members = code, tallies[code], members + start
        starts[code] = start
        start += tallies[code]
    for i in range(size):
        members[starts[codes[i]] + ranks[i]] = words[i]
        tallies[codes[i]] = 0
    for i in range(count):
        starts[kept[i]] = 0
        part = parts + i
        part.offered, part.guess, part.left, part.aim = offered, guess, node.left - 1, node.aim
        part.demands, part.restricted, part.greens, part.colored = node.demands, False, 0, 0
        if game.mode != MODE_NORMAL and part.count > 2:
            add_demands(game, part)
        describe(w, part)
    return Split(parts, count, clash, weights[guess] if wins else 0)
