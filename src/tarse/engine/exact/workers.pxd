# The threads of one call, and when they stop.
#
# A worker with a long loop posts it as a job and works through it; idle workers take turns from
# the oldest job, which has the largest ones. The poster leaves only when all turns have ended, so
# a job may point into its stack. Costs are exact, so who takes which turn changes no result.

from libc.stdint cimport UINT64_MAX, int64_t, uint32_t, uint64_t, uint8_t

from tarse.engine.exact.arena cimport Arena, make_room
from tarse.engine.exact.compiler cimport leading_zeros
from tarse.engine.exact.mask_cache cimport MaskCache
from tarse.engine.exact.model cimport Game, Node
from tarse.engine.exact.precedents cimport Precedents
from tarse.engine.exact.table cimport Table
from tarse.engine.exact.thresholds cimport Thresholds
from tarse.engine.system cimport (
    Thread, back_off, join_thread, lock, now, shared_add, shared_load, shared_store, start_thread,
    unlock,
)


cdef enum:
    EFFORT_PER_POLL = 250_000  # guess-answer pairs: about a tenth of a millisecond
    MOST_NESTED = 8  # turns taken while waiting for others, each as deep as a whole search


cdef enum Halt:
    RUNNING = 0
    OUT_OF_TIME = 1  # the search stops, and play goes on greedily
    INTERRUPTED = 2  # everything stops
    OUT_OF_MEMORY = 3  # likewise


ctypedef void (*Turn)(Worker*, void* state, uint32_t number) noexcept nogil


cdef struct Job:
    Turn turn
    void* state
    int64_t count, taken, helpers
    Job* newer


cdef struct Pool:
    Worker* workers
    int size  # the threads at work in this call, the caller included
    Job* oldest
    uint8_t busy
    int64_t posted, closed, halt, stopped
    int64_t nodes_left  # of those that the call may search
    double deadline, seconds_per_check


cdef struct Worker:
    Thread thread
    Pool* pool
    const Game* game
    Table* table
    Thresholds thresholds
    Arena arena
    uint32_t* tallies  # two for each pattern; all zero between splits
    uint8_t* marks  # one for each word; all zero between uses
    uint32_t* family_words  # a mask for each family; all zero between uses
    Precedents* precedents
    MaskCache* mask_cache
    uint32_t breadth  # how many guesses a NARROW search tries in a position
    uint64_t nodes, nodes_at_poll, effort
    uint64_t quota  # past so many `nodes` this worker alone is halted, until the quota is lifted
    int nested
    bint (*interrupted)() noexcept nogil  # on the caller's thread only; else NULL
    double next_check
    void (*audit)(void* auditor, const Node*) noexcept nogil  # gets every bound found, or NULL
    void* auditor
    uint8_t padding[64]  # keeps the counters of two threads off one cache line


cdef inline bint halted(Worker* w) noexcept nogil:
    return shared_load(&w.pool.halt) != RUNNING or w.nodes > w.quota


cdef inline uint64_t impose_quota(Worker* w, uint64_t nodes) noexcept nogil:
    """Allow so many more nodes, or with 0 any number. Returns what `lift_quota` takes."""
    cdef uint64_t before = w.quota
    if nodes:
        w.quota = min(before, w.nodes + nodes)
    return before


cdef inline bint lift_quota(Worker* w, uint64_t before) noexcept nogil:
    """Whether the work was cut short by it."""
    cdef bint spent = w.nodes > w.quota
    w.quota = before
    return spent


cdef inline bint abandoned(Worker* w) noexcept nogil:
    return shared_load(&w.pool.halt) >= INTERRUPTED


cdef inline void halt(Pool* pool, Halt reason) noexcept nogil:
    lock(&pool.busy)
    shared_store(&pool.halt, max(shared_load(&pool.halt), <int64_t>reason))
    unlock(&pool.busy)


cdef inline bint room(Worker* w, size_t size) noexcept nogil:
    """Make sure of so much scratch memory, or else halt."""
    if make_room(&w.arena, size):
        return True
    halt(w.pool, OUT_OF_MEMORY)
    return False


cdef inline bint room_for(Worker* w, const Node* node) noexcept nogil:
    return room(w, w.game.frame_bytes[32 - leading_zeros(node.count)])


cdef inline void spend(Worker* w, uint64_t effort) noexcept nogil:
    w.effort += effort
    if w.effort >= EFFORT_PER_POLL:
        poll(w)


cdef inline void poll(Worker* w) noexcept nogil:
    cdef Pool* pool = w.pool
    cdef double time = now()
    cdef int64_t nodes_left = shared_add(&pool.nodes_left, w.nodes_at_poll - w.nodes)
    w.effort, w.nodes_at_poll = 0, w.nodes
    if not halted(w) and (time >= pool.deadline or nodes_left < 0 or shared_load(&pool.stopped)):
        halt(pool, OUT_OF_TIME)
    if w.interrupted != NULL and time >= w.next_check:
        w.next_check = time + pool.seconds_per_check
        if w.interrupted():
            w.interrupted = NULL
            halt(pool, INTERRUPTED)


cdef inline void run(Worker* w, Turn turn, void* state, uint32_t count, bint share) noexcept nogil:
    """Call `turn` with each number below `count`, starting them in order."""
    cdef uint32_t i
    if share and count > 1 and w.pool.size > 1 and w.quota == UINT64_MAX:
        run_shared(w, turn, state, count)
    else:
        for i in range(count):
            turn(w, state, i)


cdef inline void run_shared(Worker* w, Turn turn, void* state, uint32_t count) noexcept nogil:
    cdef Pool* pool = w.pool
    cdef Job job = Job(turn, state, count, 0, 0, NULL)
    lock(&pool.busy)
    link_to(pool, NULL)[0] = &job
    shared_add(&pool.posted, 1)
    unlock(&pool.busy)
    while take_turn(w, &job):
        pass
    lock(&pool.busy)
    link_to(pool, &job)[0] = job.newer
    shared_add(&pool.posted, -1)
    unlock(&pool.busy)
    cdef int waits = 0
    while shared_load(&job.helpers):
        help_or_wait(w, &waits)


cdef inline Job** link_to(Pool* pool, Job* job) noexcept nogil:
    cdef Job** link = &pool.oldest
    while link[0] != job:
        link = &link[0].newer
    return link


cdef inline bint take_turn(Worker* w, Job* job) noexcept nogil:
    cdef int64_t number = shared_add(&job.taken, 1) - 1
    if number < job.count:
        job.turn(w, job.state, number)
    return number < job.count


cdef inline void help_or_wait(Worker* w, int* waits) noexcept nogil:
    cdef Pool* pool = w.pool
    cdef Job* job = NULL
    if shared_load(&pool.posted) and w.nested < MOST_NESTED:
        lock(&pool.busy)
        job = pool.oldest
        while job != NULL and shared_load(&job.taken) >= job.count:
            job = job.newer
        if job != NULL:
            shared_add(&job.helpers, 1)
        unlock(&pool.busy)
    if job == NULL:
        poll(w)
        back_off(waits)
    else:
        w.nested += 1
        take_turn(w, job)
        w.nested -= 1
        shared_add(&job.helpers, -1)
        waits[0] = 0


cdef inline void serve(void* worker) noexcept nogil:
    cdef Worker* w = <Worker*>worker
    cdef int waits = 0
    while not shared_load(&w.pool.closed):
        help_or_wait(w, &waits)


cdef inline int start_threads(Pool* pool, int size) noexcept nogil:
    """Returns the number of threads, the caller included. It is lower if some cannot start."""
    cdef int i
    pool.size, pool.closed = size, False
    for i in range(1, size):
        if not start_thread(&pool.workers[i].thread, serve, &pool.workers[i]):
            return i
    return size


cdef inline void join_threads(Pool* pool, int started) noexcept nogil:
    cdef int i
    shared_store(&pool.closed, True)
    for i in range(1, started):
        join_thread(&pool.workers[i].thread)
