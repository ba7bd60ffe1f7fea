# The exact endgame: branch and bound over every combination of the boards' patterns.
#
# Each different answer takes a guess of its own, so a game costs its distinct answers plus its
# misses, the guesses that solve no board. Every bound counts the first of those and some misses.
# A lost game costs the guesses left plus `penalty`, so the bounds hold for it as well if the
# penalty is more than the number of boards. If it is not, they are switched off.
#
# A search that reaches its ceiling returns only a lower bound, at least that.

from libc.stdint cimport uint64_t
from libc.stdlib cimport qsort
from libc.string cimport memcmp

from tarse.engine.boards.model cimport (
    MAX_BOARDS, Board, Boards, Split, Splitter, count_unlisted, distinct_answers, doubt, halted,
    has_earlier_twin, known_answer, miss_chance, next_playable, pattern, split,
)
from tarse.engine.exact.keys cimport scramble


cdef enum:
    MEMO_SIZE = 1 << 17


cdef struct Memo:
    uint64_t key, check
    double cost
    double loss  # negative if the cost is only a lower bound


cdef struct Option:
    double floor
    uint64_t signature  # of its split
    int guess


cdef struct Solver:
    Splitter* s
    double penalty
    bint bounded, candidates_only
    double loss  # the chance of a loss that goes with the last exact cost
    Memo* memo
    Board* parts  # these three have a stretch for each number of guesses left
    int* part_words
    Option* options
    int* labels


cdef inline int by_floor(const void* left, const void* right) noexcept nogil:
    cdef const Option* a = <const Option*>left
    cdef const Option* b = <const Option*>right
    if a.floor != b.floor:
        return -1 if a.floor < b.floor else 1
    if a.signature != b.signature:
        return -1 if a.signature < b.signature else 1
    return a.guess - b.guess


cdef inline double guess_floor(
    Solver* e, Boards* boards, int guess, double answers_and_miss
) noexcept nogil:
    """Bound: the next guess misses too, unless it is right on some board.

    On one board it is wrong with at least the chance `doubt`, and the boards are independent.
    This is 1 plus the mean of `child_floor` over the patterns, as `play` relies on.
    """
    cdef double stall = 1
    cdef int place
    if not e.bounded:
        return 1
    for place in range(boards.count):
        stall *= doubt(e.s, &boards.each[place], guess)
    return answers_and_miss + stall


cdef inline double child_floor(
    Solver* e, Boards* child, bint solved_one, double answers
) noexcept nogil:
    cdef double stall = not solved_one
    cdef int place
    for place in range(child.count):
        stall *= 1 - e.s.weights[child.each[place].words[0]] / child.each[place].weight
    return answers + stall if e.bounded else 0


cdef inline double play(
    Solver* e, Boards* boards, int left, int guess, double floor, double ceiling
) noexcept nogil:
    """Start from the guess's floor, and replace each child's share of it by its cost."""
    cdef Split[MAX_BOARDS] splits
    cdef int[MAX_BOARDS] chosen
    cdef Boards child
    cdef Board* part
    cdef int place, groups, start = left * e.s.total_size
    cdef double total = floor, loss = 0, chance, answers, least, cost, allowed
    if floor >= ceiling:
        return floor
    for place in range(boards.count):
        splits[place] = split(
            e.s, &boards.each[place], guess, e.parts + start, e.part_words + start
        )
        start += boards.each[place].size
        chosen[place] = 0
    while True:
        child.count, chance = 0, 1
        for place in range(boards.count):
            part = &splits[place].parts[chosen[place]]
            chance *= part.weight / boards.each[place].weight
            if part.size:
                child.each[child.count] = part[0]
                child.count += 1
        answers = distinct_answers(e.s, &child, &groups)
        least = child_floor(e, &child, child.count < boards.count, answers)
        allowed = least + (ceiling - total) / chance
        cost = solve(e, &child, left - 1, answers, groups, allowed)
        total += chance * (cost - least)
        if cost >= allowed or total >= ceiling or e.s.halted:
            return max(total, ceiling)
        loss += chance * e.loss
        for place in range(boards.count):
            chosen[place] += 1
            if chosen[place] < splits[place].count:
                break
            chosen[place] = 0
        else:
            e.loss = loss
            return total


cdef inline double solve(
    Solver* e, Boards* boards, int left, double answers, int groups, double ceiling
) noexcept nogil:
    """The least cost of finishing `boards`."""
    cdef int place, word, known = 0
    cdef double least_miss = 1, cost
    cdef uint64_t key = scramble(left + 1), check = scramble(~key), board_key, board_check
    cdef Board* board
    if halted(e.s):
        return ceiling
    e.s.work += 20
    # Hopeless: boards with no candidate in common need a guess each.
    if groups > left:
        e.loss = 1
        return left + e.penalty
    for place in range(boards.count):
        board = &boards.each[place]
        known += board.size == 1
        least_miss = min(least_miss, miss_chance(e.s, boards, board, board.words[0]))
    if known == boards.count:
        e.loss = 0
        return groups
    # Bound: the next guess misses at least as often as the likeliest candidate does.
    if e.bounded and answers + least_miss >= ceiling:
        return answers + least_miss
    for place in range(boards.count):
        board = &boards.each[place]
        board_key = board_check = 0
        for word in range(board.size):
            board_key += scramble(2 * board.words[word] + 1)
            board_check += scramble(2 * board.words[word] + 2)
        key += scramble(board_key)
        check += scramble(board_check)
        e.s.work += 2 * board.size
    cdef Memo* memo = &e.memo[key % MEMO_SIZE]
    if memo.key == key and memo.check == check and (memo.loss >= 0 or memo.cost >= ceiling):
        e.loss = memo.loss
        return memo.cost
    cost = search(e, boards, left, answers, groups, ceiling)
    if not e.s.halted:
        memo[0] = Memo(key, check, cost, e.loss if cost < ceiling else -1)
    return cost


cdef inline double search(
    Solver* e, Boards* boards, int left, double answers, int groups, double ceiling
) noexcept nogil:
    cdef Option* options = e.options + <size_t>left * e.s.guess_count
    cdef int count, guess = known_answer(boards)
    cdef double best = ceiling, loss = -1
    # A known answer has to be played in any game that is won. Playing it now and the other
    # guesses afterwards takes no more of them, so nothing is better.
    if guess >= 0 and (e.candidates_only or not may_lose_a_guess(e, boards)):
        return play(e, boards, left, guess, guess_floor(e, boards, guess, answers), ceiling)
    count = list_candidates(e, boards, answers, best, options)
    try_options(e, boards, left, options, count, &best, &loss)
    # Any other guess is a sure miss, and with no guess to spare a sure loss.
    if not e.candidates_only and groups < left and (answers + 1 < best or not e.bounded):
        count = list_others(e, boards, answers, undercut(best, loss), options)
        try_options(e, boards, left, options, count, &best, &loss)
    e.loss = loss
    return best


cdef inline bint may_lose_a_guess(Solver* e, Boards* boards) noexcept nogil:
    """Whether information could rule out a word that may be played only as a candidate."""
    cdef int place
    for place in range(boards.count):
        if boards.each[place].size > 1 and count_unlisted(e.s, &boards.each[place]):
            return True
    return False


cdef inline void try_options(
    Solver* e, Boards* boards, int left, Option* options, int count, double* best, double* loss
) noexcept nogil:
    cdef int place
    cdef double cost, ceiling
    qsort(options, count, sizeof(Option), by_floor)
    for place in range(count):
        ceiling = undercut(best[0], loss[0])
        if options[place].floor >= ceiling or e.s.halted:
            break
        if place and same_split(e, boards, &options[place - 1], &options[place]):
            continue
        cost = play(e, boards, left, options[place].guess, options[place].floor, ceiling)
        if cost < ceiling:
            best[0], loss[0] = cost, e.loss


cdef inline int list_candidates(
    Solver* e, Boards* boards, double answers, double ceiling, Option* options
) noexcept nogil:
    cdef int place, word, guess, count = 0
    cdef double floor
    cdef Board* board
    for place in range(boards.count):
        board = &boards.each[place]
        if has_earlier_twin(boards, place):
            continue
        word = next_playable(e.s, board, 0)
        while word < board.size:
            guess = board.words[word]
            word = next_playable(e.s, board, word + 1)
            floor = guess_floor(e, boards, guess, answers + miss_chance(e.s, boards, board, guess))
            options[count] = Option(floor, 0, guess)
            count += floor < ceiling
    return count


cdef inline int list_others(
    Solver* e, Boards* boards, double answers, double ceiling, Option* options
) noexcept nogil:
    """The guesses that are no candidate and that split some board."""
    cdef int guess, place, size, count = 0
    cdef uint64_t signature
    cdef double floor
    for guess in range(e.s.guess_count):
        if halted(e.s):
            break
        if e.s.unlisted[guess]:
            continue
        floor = guess_floor(e, boards, guess, answers + 1)
        if floor >= ceiling:
            continue
        size = label(e, boards, guess, e.labels)
        signature = 0
        for place in range(size):
            signature = signature * 1_000_003 + e.labels[place]
        for place in range(size):
            if e.labels[place]:
                options[count] = Option(floor, signature | 1ULL << 63, guess)
                count += 1
                break
    return count


cdef inline int label(Solver* e, Boards* boards, int guess, int* labels) noexcept nogil:
    """Number each candidate by its part. Returns how many: none if the guess is one of them."""
    cdef int place, word, code, parts, count = 0
    for place in range(boards.count):
        e.s.passes += 1
        parts = 0
        for word in range(boards.each[place].size):
            if boards.each[place].words[word] == guess:
                return 0
            code = pattern(e.s, guess, boards.each[place].words[word])
            if e.s.seen[code] != e.s.passes:
                e.s.seen[code], e.s.part_of[code] = e.s.passes, parts
                parts += 1
            labels[count] = e.s.part_of[code]
            count += 1
    e.s.work += 3 * count + 30
    return count


cdef inline bint same_split(Solver* e, Boards* boards, Option* a, Option* b) noexcept nogil:
    """Two sure misses that split every board alike cost the same."""
    if not a.signature or a.signature != b.signature:
        return False
    cdef int size = label(e, boards, a.guess, e.labels)
    label(e, boards, b.guess, e.labels + size)
    return memcmp(e.labels, e.labels + size, size * sizeof(int)) == 0


cdef inline double undercut(double best, double loss) noexcept nogil:
    """The ceiling for the next guess. One that ties with a cost found, to twelve digits, is out."""
    return best * (1 - 1e-12) if loss >= 0 else best
