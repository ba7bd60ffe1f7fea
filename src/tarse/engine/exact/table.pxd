# The table of what is known about positions. Its layout is hidden behind `probe` and `store`.
#
# A bucket is four entries of 32 bytes. A position is identified by a 128-bit key, stored whole.
# Threads share the table; one that finds a bucket in use goes without, which costs only time.
# The table starts small, so that a short search touches few pages, and grows in place.

from libc.stdint cimport int64_t, uint16_t, uint32_t, uint8_t
from libc.stdlib cimport malloc
from libc.string cimport memset

from tarse.engine._lexicon cimport ALIGNMENT, aligned
from tarse.engine.exact.compiler cimport leading_zeros
from tarse.engine.exact.keys cimport Key, same
from tarse.engine.system cimport (
    advise_random_use, lock, prefetch, shared_add, shared_load, shared_store, try_lock, unlock,
)


cdef enum Depth:
    EMPTY = 0
    BOUNDED = 1  # `lower` is a lower bound
    SCANNED = 2  # and `hint` is the guess with the lowest one-ply bound
    SEARCHED = 64  # less the bit length of a tolerance: `hint` is the best guess to within that
    SOLVED = 255  # `lower` is the cost, and `hint` achieves it


cdef struct Bound:
    int64_t lower
    uint32_t hint
    uint8_t depth


cdef struct Entry:
    Key key
    int64_t lower
    uint32_t hint
    uint8_t depth
    uint8_t busy  # the lock of the whole bucket, in its first entry
    uint16_t worth  # the number of candidates, worn down by evictions nearby


cdef enum:
    WAYS = 4
    FIRST_BUCKETS = 2048


cdef struct Table:
    void* block
    Entry* entries
    int64_t buckets, most_buckets, used
    uint8_t growing
    bint shared  # by several threads; a lock costs as much as the rest of a probe


cdef inline uint8_t depth_at(int64_t tolerance) noexcept nogil:
    """The depth that a search reaches with a tolerance."""
    return SEARCHED - (32 - leading_zeros(tolerance)) if tolerance else SOLVED


cdef inline bint open_table(Table* table, size_t most_bytes) noexcept nogil:
    """False if the system has no memory for it."""
    table.most_buckets, table.shared = 1, False
    while 2 * table.most_buckets * WAYS * sizeof(Entry) <= most_bytes:
        table.most_buckets *= 2
    table.block = malloc(table.most_buckets * WAYS * sizeof(Entry) + ALIGNMENT)
    if table.block == NULL:
        return False
    advise_random_use(table.block, table.most_buckets * WAYS * sizeof(Entry))
    table.entries = <Entry*>aligned(<size_t>table.block)
    table.buckets = min(table.most_buckets, FIRST_BUCKETS)
    memset(table.entries, 0, table.buckets * WAYS * sizeof(Entry))
    return True


cdef inline Entry* bucket_of(Table* table, Key key) noexcept nogil:
    return table.entries + (key.low & (shared_load(&table.buckets) - 1)) * WAYS


cdef inline void prefetch_bucket(Table* table, Key key) noexcept nogil:
    """It takes two cache lines."""
    prefetch(bucket_of(table, key))
    prefetch(bucket_of(table, key) + WAYS // 2)


cdef inline void probe(Table* table, Key key, Bound* bound) noexcept nogil:
    """Add what the table knows to `bound`."""
    cdef Entry* bucket = bucket_of(table, key)
    cdef int way
    if not table.shared or try_lock(&bucket.busy):
        for way in range(WAYS):
            if bucket[way].depth != EMPTY and same(bucket[way].key, key):
                bound.lower = max(bound.lower, bucket[way].lower)
                if bucket[way].depth > bound.depth:
                    bound.hint, bound.depth = bucket[way].hint, bucket[way].depth
        unlock(&bucket.busy)


cdef inline void store(Table* table, Key key, const Bound* bound, uint32_t worth) noexcept nogil:
    if place(table, key, bound, min(worth, 0xFFFF)):
        if shared_add(&table.used, 1) > shared_load(&table.buckets) * WAYS // 3:
            grow(table)


cdef inline bint place(Table* table, Key key, const Bound* bound, uint16_t worth) noexcept nogil:
    """Merge a bound into its bucket, and say whether it took an empty entry."""
    cdef Entry* bucket = bucket_of(table, key)
    if table.shared and not try_lock(&bucket.busy):
        return False
    cdef Entry* entry = bucket
    cdef int way
    for way in range(WAYS):
        if same(bucket[way].key, key):
            entry = bucket + way
            break
        if bucket[way].worth < entry.worth:
            entry = bucket + way
    cdef bint fresh = entry.depth == EMPTY
    if not fresh and not same(entry.key, key):
        for way in range(WAYS):
            bucket[way].worth -= bucket[way].worth > 1
        entry.depth = EMPTY
    entry.lower = bound.lower if entry.depth == EMPTY else max(entry.lower, bound.lower)
    if bound.depth > entry.depth:
        entry.hint, entry.depth = bound.hint, bound.depth
    entry.key, entry.worth = key, worth
    unlock(&bucket.busy)
    return fresh


cdef inline void grow(Table* table) noexcept nogil:
    if shared_load(&table.buckets) == table.most_buckets or not try_lock(&table.growing):
        return
    cdef int64_t i, old = shared_load(&table.buckets)
    cdef Entry* bucket
    cdef Entry* entry
    cdef Bound bound
    cdef int way
    if old == table.most_buckets:  # another thread has just grown it
        unlock(&table.growing)
        return
    memset(table.entries + old * WAYS, 0, old * WAYS * sizeof(Entry))
    shared_store(&table.buckets, 2 * old)
    for i in range(old):
        bucket = table.entries + i * WAYS
        if table.shared:
            lock(&bucket.busy)
        for way in range(WAYS):
            entry = bucket + way
            if entry.depth != EMPTY and bucket_of(table, entry.key) != bucket:
                bound = Bound(entry.lower, entry.hint, entry.depth)
                place(table, entry.key, &bound, entry.worth)
                entry.key, entry.depth, entry.worth = Key(0, 0), EMPTY, 0
        unlock(&bucket.busy)
    unlock(&table.growing)
