# Skims: scans that ask each part of a guess only for its share of what the total has to gain.
#
# A scan is many times quicker if it need only show that every clash reaches well under the least
# one, since the sieve then rules out nearly every guess. What a whole scan would gain is foretold
# from the weights. That decides only how much is asked of a part: each bound comes from a scan.

from libc.stdint cimport int64_t, uint32_t

from tarse.engine.exact.evaluation cimport Evaluation, open_part, part_cutoff
from tarse.engine.exact.model cimport Game, Node, heaviest
from tarse.engine.exact.one_ply cimport look_ahead, skim
from tarse.engine.exact.table cimport SCANNED
from tarse.engine.exact.workers cimport Worker
from tarse.engine.system cimport shared_add


cdef enum:
    FORETOLD_FROM = 200  # candidates; lighter ones are supposed to clash
    LEAST_GAIN = 40  # a part is left out if it gains less than this fraction of the others' surplus
    CAUTION = 6  # by so many percent, a part is asked for more than its share
    LEAST_MARGIN = 2  # percent; with less, a whole scan is as quick
    WIDE_CLASH = 55  # percent of the weight; with a smaller clash, a margin saves less
    DROPPED = 25  # percent of the margin, which goes on leaving light candidates out


cdef inline int64_t likely_gain(const Game* game, const Node* part) noexcept nogil:
    """About how far a scan would raise a part's bound: the more words, the fewer new patterns."""
    if part.known.depth >= SCANNED:
        return 0
    cdef double crowding, escaped = 0, step = 2.0 / game.words.patterns
    cdef uint32_t i
    for i in range(min(part.count, FORETOLD_FROM)):
        crowding = 1 + i * step
        escaped += game.weights[part.members[i]] / (crowding * crowding)
    cdef int64_t bound = 3 * part.weight - heaviest(game, part) - <int64_t>escaped + part.excess
    return max(bound - part.known.lower, 0)


cdef inline uint32_t plan_skims(Worker* w, Evaluation* e) noexcept nogil:
    """How many parts to skim. Each turn's `extra` is the gain of its part and the heavier ones."""
    cdef int64_t gain, gains = 0
    e.skims = 0
    while e.skims < e.count:
        gain = likely_gain(w.game, e.parts + e.order[e.skims].value)
        if 0 < gain * LEAST_GAIN < gains - (e.cutoff - e.total):
            break
        gains += gain
        e.order[e.skims].extra = gains
        e.skims += 1
    return e.skims


cdef inline void skim_part(Worker* w, void* state, uint32_t turn) noexcept nogil:
    """The lightest go first, so that the slowest scans are asked only for what is still lacking."""
    cdef Evaluation* e = <Evaluation*>state
    turn = e.skims - 1 - turn
    cdef Node* part = open_part(w, e, turn, SCANNED)
    cdef int64_t gains = e.order[turn].extra
    cdef int64_t gain = gains - (e.order[turn - 1].extra if turn else 0)
    if part == NULL or not gain:
        return
    cdef int64_t before = part.known.lower, target = part_cutoff(e, part)
    cdef double margin = 1 - <double>(target - before) / gains - CAUTION / 100.0
    if turn:
        margin *= min(100.0 * gain / part.weight / WIDE_CLASH, 1)
    if margin * 100 <= LEAST_MARGIN:
        look_ahead(w, part, target)
    else:
        if turn:
            target = min(target, before + <int64_t>(gain * (1 - margin)))
        skim(w, part, target, <int64_t>(gain * margin * DROPPED / 100))
    shared_add(&e.total, part.known.lower - before)
