# The cost of a guess, estimated by playing sampled answers out with a quick policy.

from libc.math cimport INFINITY
from libc.stdint cimport int64_t

from tarse.engine.boards.model cimport (
    MAX_BOARDS, Board, Boards, Split, Splitter, doubt, has_earlier_twin, known_answer, miss_chance,
    next_playable, pattern,
)


cdef enum:
    TRIED_CANDIDATES = 12  # at each move of a playout, shared among the boards
    JUDGED_CANDIDATES = 24  # of each board, when the policy compares its guesses
    PROBES = 6  # guesses for information alone that the policy may play
    PROBE_POOL = 300  # guesses that those are chosen from


cdef struct Sampler:
    Splitter* s
    int* probes  # those of the first guess in hand, plus 1 so that 0 is none
    Board* parts  # and its parts
    int* part_words
    int* live_words
    double* cumulative  # the weight up to each candidate, board after board
    int* part_places  # the part of each candidate, likewise
    int starts[MAX_BOARDS]  # of each board in those two, which twins share
    double strides[MAX_BOARDS]  # sample i has the answer at the fraction i * stride of the weight


cdef inline void choose_probes(Sampler* p, Split* splits) noexcept nogil:
    """The guesses that leave the least doubt after the first one, among an even sample."""
    cdef double[PROBES] doubts
    cdef double left, share
    cdef int probe, place, part, stride
    cdef Board* board
    cdef int64_t work = p.s.work
    for place in range(PROBES):
        doubts[place] = INFINITY
    stride = 1 + p.s.guess_count // PROBE_POOL
    probe = p.s.guess_count - 1 + stride
    while probe >= stride:
        probe -= stride
        if p.s.unlisted[probe]:
            continue
        left = 0
        for place in range(p.s.root.count):
            if has_earlier_twin(&p.s.root, place):
                continue
            for part in range(splits[place].count):
                board = &splits[place].parts[part]
                if board.size > 1:
                    share = board.weight / p.s.root.each[place].weight
                    left += share * doubt(p.s, board, probe)
        place = PROBES
        while place and left < doubts[place - 1]:
            place -= 1
            if place + 1 < PROBES:
                doubts[place + 1] = doubts[place]
                p.probes[place + 1] = p.probes[place]
        if place < PROBES:
            doubts[place], p.probes[place] = left, probe + 1
    p.s.work = work  # it is done once, so it says nothing about the work of a playout


cdef inline double playout(Sampler* p, int sample, int* guesses) noexcept nogil:
    """Counts each guess's chance of a miss, not the misses: the same mean with less noise."""
    cdef Boards boards
    cdef int[MAX_BOARDS] answers
    cdef int place, start, drawn, guess
    cdef double misses = 0, miss = 0
    cdef Board* root
    boards.count = 0
    for place in range(p.s.root.count):
        root, start = &p.s.root.each[place], p.starts[place]
        drawn = draw(p, root, p.cumulative + start, (sample + 0.5) * p.strides[place])
        if p.parts[p.part_places[start + drawn]].size:
            boards.each[boards.count] = p.parts[p.part_places[start + drawn]]
            answers[boards.count] = root.words[drawn]
            boards.count += 1
    guesses[0] = 1
    while boards.count:
        guess = known_answer(&boards)
        if guess < 0:
            guess = choose(p, &boards, &miss)
            misses += miss
        advance(p, &boards, answers, guess)
        guesses[0] += 1
    return misses


cdef inline int draw(Sampler* p, Board* board, double* cumulative, double turns) noexcept nogil:
    cdef double target = (turns - <int64_t>turns) * board.weight
    cdef int low = 0, high = board.size - 1, middle
    while low < high:
        middle = (low + high) // 2
        if cumulative[middle] > target:
            high = middle
        else:
            low = middle + 1
    p.s.work += 20
    return low


cdef inline void advance(Sampler* p, Boards* boards, int* answers, int guess) noexcept nogil:
    """Play a guess. Boards only shrink, so they are written over themselves."""
    cdef int place, word, code, count = 0
    cdef int* words = p.live_words
    cdef Board before, after
    for place in range(boards.count):
        if answers[place] == guess:
            continue
        before, after = boards.each[place], Board(words, 0, 0)
        code = pattern(p.s, guess, answers[place])
        for word in range(before.size):
            if pattern(p.s, guess, before.words[word]) == code:
                after.weight += p.s.weights[before.words[word]]
                words[after.size] = before.words[word]
                after.size += 1
        boards.each[count], answers[count] = after, answers[place]
        words += after.size
        count += 1
        p.s.work += before.size + 8
    boards.count = count


cdef inline int choose(Sampler* p, Boards* boards, double* chosen_miss) noexcept nogil:
    """The best rated of a few candidates, from the boards that are nearest to a solve."""
    cdef double[MAX_BOARDS] least_miss
    cdef int[MAX_BOARDS] tried
    cdef int place, nearest, word, chosen = -1
    cdef double rating, best = INFINITY, miss
    cdef Board* board
    for place in range(boards.count):
        board = &boards.each[place]
        tried[place] = next_playable(p.s, board, 0)
        least_miss[place] = 1 - p.s.weights[board.words[tried[place]]] / board.weight
    for _ in range(TRIED_CANDIDATES):
        nearest = 0
        for place in range(1, boards.count):
            if least_miss[place] < least_miss[nearest]:
                nearest = place
        if least_miss[nearest] > 1:
            break
        board = &boards.each[nearest]
        word = board.words[tried[nearest]]
        tried[nearest] = next_playable(p.s, board, tried[nearest] + 1)
        least_miss[nearest] = (
            2 if tried[nearest] == board.size
            else 1 - p.s.weights[board.words[tried[nearest]]] / board.weight
        )
        miss = miss_chance(p.s, boards, board, word)
        rating = rate(p, boards, word, miss)
        if rating < best:
            best, chosen, chosen_miss[0] = rating, word, miss
        p.s.work += 2 * boards.count + 8
    for place in range(PROBES):
        word = p.probes[place] - 1
        if word >= 0 and best > 1:
            rating = rate(p, boards, word, 1)
            if rating < best and splits_any(p, boards, word):
                best, chosen, chosen_miss[0] = rating, word, 1
    return chosen


cdef inline bint splits_any(Sampler* p, Boards* boards, int guess) noexcept nogil:
    cdef int place, word
    cdef int* words
    for place in range(boards.count):
        words = boards.each[place].words
        for word in range(1, boards.each[place].size):
            if pattern(p.s, guess, words[word]) != pattern(p.s, guess, words[0]):
                return True
    return False


cdef inline double rate(Sampler* p, Boards* boards, int guess, double miss) noexcept nogil:
    """Lower is better: the chance of a miss now, plus that of each board's next guess."""
    cdef double rating = miss
    cdef int place, word
    cdef Board board
    for place in range(boards.count):
        board = boards.each[place]
        if board.size > JUDGED_CANDIDATES:
            board.size, board.weight = JUDGED_CANDIDATES, 0
            for word in range(JUDGED_CANDIDATES):
                board.weight += p.s.weights[board.words[word]]
        rating += doubt(p.s, &board, guess)
    return rating
