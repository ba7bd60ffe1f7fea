# Supersets that the parts of thousands of guesses share. A fact is a letter, and whether the answer
# has it. A part's superset is the words that bear out the two most telling facts of its move.

from libc.stdint cimport int64_t, uint32_t, uint8_t
from libc.string cimport memset

from tarse.engine._lexicon cimport Words
from tarse.engine.exact.model cimport Census, Node


cdef inline void take_census(
    Census* census, const Words* words, const uint32_t* members, uint32_t count
) noexcept nogil:
    cdef size_t i, tile, length = words.length
    census.members, census.count = members, count
    memset(census.holders, 0, sizeof(census.holders))
    for i in range(count):
        for tile in range(members[i] * length, (members[i] + 1) * length):
            census.holders[words.letters[tile]] += not words.copies[tile]


cdef inline uint32_t facts_of(
    const Census* census, const Words* words, const Node* part
) noexcept nogil:
    """The two that fewest words of the census bear out, as a number that is not 0."""
    cdef const uint8_t* guess = words.letters + <size_t>part.guess * words.length
    cdef int64_t ranked, first = 1LL << 62, second = first
    cdef int place
    cdef bint held
    for place in range(words.length):
        if not words.copies[<size_t>part.guess * words.length + place]:
            held = has_letter(words, part.members[0], guess[place])
            ranked = census.holders[guess[place]]
            ranked = (ranked if held else census.count - ranked) << 9 | guess[place] << 1 | held
            first, second = min(first, ranked), min(second, max(first, ranked))
    if second == 1LL << 62:
        second = first
    return 1 << 18 | min(first & 511, second & 511) << 9 | max(first & 511, second & 511)


cdef inline uint32_t bearing_out(
    const Census* census, const Words* words, uint32_t facts, uint32_t* members
) noexcept nogil:
    """Copy the words of the census that bear out the facts, and return their number."""
    cdef uint32_t i, word, count = 0
    for i in range(census.count):
        word = members[count] = census.members[i]
        count += (has_letter(words, word, facts >> 1 & 255) == facts & 1) & (
            has_letter(words, word, facts >> 10 & 255) == facts >> 9 & 1
        )
    return count


cdef inline bint has_letter(const Words* words, size_t word, uint8_t letter) noexcept nogil:
    cdef bint found = False
    cdef int place
    for place in range(words.length):
        found |= words.letters[word * words.length + place] == letter
    return found
