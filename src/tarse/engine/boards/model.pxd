# The unsolved boards, and how a guess splits them.
#
# The boards' answers are independent. Two boards have either had the same patterns, and so the same
# candidates, or they have no candidate in common. A word is its place in a list of guesses, which
# starts with the candidates of all the boards.

from libc.math cimport pow
from libc.stdint cimport int64_t, uint16_t, uint8_t


cdef enum:
    MAX_BOARDS = 32


cdef struct Board:
    int* words  # the candidates, heaviest first
    int size  # 0 once it is solved
    double weight


cdef struct Boards:
    int count
    Board each[MAX_BOARDS]  # the unsolved ones


cdef struct Split:
    int count
    Board* parts


# A position, with the pattern of each guess against each of its candidates.
cdef struct Splitter:
    Boards root
    int guesses_left, guess_count, candidate_count, total_size
    const uint16_t* table  # one code for each guess and candidate
    size_t guess_stride, candidate_stride
    double* weights
    uint8_t* unlisted  # for each guess: whether it is outside the vocabulary
    bint any_unlisted
    int64_t* seen  # for each pattern, the last pass that met it
    int* part_of  # and its part in that pass
    int64_t passes
    int64_t work, next_check  # patterns looked up, and the like
    bint (*must_stop)(void* owner) noexcept nogil  # asked at `next_check`, which it moves on
    void* owner
    bint halted  # from then on, every result is void


cdef inline bint halted(Splitter* s) noexcept nogil:
    if s.work >= s.next_check and not s.halted:
        s.halted = s.must_stop(s.owner)
    return s.halted


cdef inline int pattern(Splitter* s, int guess, int candidate) noexcept nogil:
    return s.table[guess * s.guess_stride + candidate * s.candidate_stride]


cdef inline int count_unlisted(Splitter* s, Board* board) noexcept nogil:
    cdef int place, count = 0
    if s.any_unlisted:
        for place in range(board.size):
            count += s.unlisted[board.words[place]]
    return count


cdef inline int next_playable(Splitter* s, Board* board, int start) noexcept nogil:
    """The place of the first candidate from `start` on that may be played, or else the size.

    One outside the vocabulary may be played only if the board has none inside it.
    """
    cdef int place = start
    while place < board.size and s.unlisted[board.words[place]]:
        place += 1
    if place == board.size and start < place and count_unlisted(s, board) == board.size:
        return start
    return place


cdef inline Split split(
    Splitter* s, Board* board, int guess, Board* parts, int* words
) noexcept nogil:
    """Split a board into `parts` and `words`, which have room for one a candidate."""
    cdef int count = 0, place, code
    cdef Board* part
    s.passes += 1
    for place in range(board.size):
        code = pattern(s, guess, board.words[place])
        if s.seen[code] != s.passes:
            s.seen[code], s.part_of[code] = s.passes, count
            parts[count] = Board(NULL, 0, 0)
            count += 1
        part = &parts[s.part_of[code]]
        part.size += 1
        part.weight += s.weights[board.words[place]]
    for place in range(count):
        parts[place].words = words
        words += parts[place].size
        parts[place].size = 0
    for place in range(board.size):
        if board.words[place] != guess:
            part = &parts[s.part_of[pattern(s, guess, board.words[place])]]
            part.words[part.size] = board.words[place]
            part.size += 1
    s.work += 4 * board.size
    return Split(count, parts)


cdef inline double doubt(Splitter* s, Board* board, int guess) noexcept nogil:
    """The chance that, after `guess`, the board's likeliest candidate is not its answer."""
    cdef double likeliest = 0
    cdef int place, code
    cdef int64_t this_pass = s.passes + 1
    for place in range(board.size):
        code = pattern(s, guess, board.words[place])
        likeliest += (s.seen[code] != this_pass) * s.weights[board.words[place]]
        s.seen[code] = this_pass
    s.passes = this_pass
    s.work += board.size + 2
    return 1 - likeliest / board.weight


cdef inline double miss_chance(Splitter* s, Boards* boards, Board* board, int word) noexcept nogil:
    """The chance that `word`, a candidate of `board`, solves no board."""
    cdef double chance = 1
    cdef int place
    for place in range(boards.count):
        if boards.each[place].words[0] == board.words[0]:
            chance *= 1 - s.weights[word] / board.weight
    return chance


cdef inline double distinct_answers(Splitter* s, Boards* boards, int* groups) noexcept nogil:
    """The expected number of different answers. `groups` gets the least possible."""
    cdef double expected = 0
    cdef int place, other, twins
    cdef Board* board
    groups[0] = 0
    for place in range(boards.count):
        board = &boards.each[place]
        if has_earlier_twin(boards, place):
            continue
        groups[0] += 1
        twins = 1
        for other in range(place + 1, boards.count):
            twins += boards.each[other].words[0] == board.words[0]
        if twins == 1:
            expected += 1
            continue
        for other in range(board.size):
            expected += 1 - pow(1 - s.weights[board.words[other]] / board.weight, twins)
    s.work += boards.count * (boards.count + 4)
    return expected


cdef inline int first_twin(Boards* boards, int place) noexcept nogil:
    """The first board with the same candidates, perhaps itself. One in common is enough to tell."""
    cdef int other = 0
    while boards.each[other].words[0] != boards.each[place].words[0]:
        other += 1
    return other


cdef inline bint has_earlier_twin(Boards* boards, int place) noexcept nogil:
    return first_twin(boards, place) < place


cdef inline int known_answer(Boards* boards) noexcept nogil:
    """The candidate of a board that has only one, or -1."""
    cdef int place
    for place in range(boards.count):
        if boards.each[place].size == 1:
            return boards.each[place].words[0]
    return -1
