# Branch and bound: the cost of a position (`solve`), and of one guess in it (`evaluate`).
#
# Each is given a cutoff. A result at or above it is only a lower bound, and one below it is exact.
# After a halt nothing is exact and nothing is stored.
#
# Each is also given a tolerance, which is a weight. With any but 0, parts lighter than that are not
# searched, and guesses that differ by less are not told apart. What comes out is still a
# true lower bound. A guess meets ever lower tolerances, so that the work goes first where the
# weight is, and most guesses are at their cutoff before their rare words are looked at.
#
# A part that holds a large family can take a hundred times as long as the others together. So each
# part has a quota of nodes, and one that uses it up is postponed. Once the quick parts have added
# theirs, it has little or nothing left to show.

from libc.stdint cimport int64_t, uint32_t, uint64_t, uint8_t

from tarse.engine.exact.arena cimport give_back
from tarse.engine.exact.branches cimport (
    Branching, conclude, list_branches, prepare_for_rest, start_branching,
)
from tarse.engine.exact.compiler cimport leading_zeros, require
from tarse.engine.exact.cores cimport find_core
from tarse.engine.exact.evaluation cimport (
    Evaluation, bound_parts, compare_part, count_families, count_stakes, is_exact, open_part,
    part_cutoff, quota_of, resume_parts, scan_part, stake_of,
)
from tarse.engine.exact.guesses cimport Hits, legal_in, pruned
from tarse.engine.exact.heads cimport Head
from tarse.engine.exact.incumbents cimport admit, challenge, cutoff_for, tie_rank
from tarse.engine.exact.one_ply cimport MOST_LEFT_FOR_FAMILIES, cut_by_families, look_ahead
from tarse.engine.exact.majority cimport bound_by_majority
from tarse.engine.exact.model cimport (
    ANY_WIN, FORBIDDEN, NO_LOSS, SHORTEST, UNBOUNDED, Guesses, Node, effective_count, heaviest,
)
from tarse.engine.exact.nodes cimport Layout, describe, lay_out, recall, remember
from tarse.engine.exact.precedents cimport add_precedent
from tarse.engine.exact.skims cimport plan_skims, skim_part
from tarse.engine.exact.sorting cimport Item, sort_items
from tarse.engine.exact.table cimport BOUNDED, SCANNED, SOLVED, Bound, depth_at
from tarse.engine.exact.uniform cimport cap_parts, scan_by_yield
from tarse.engine.exact.workers cimport Worker, halted, impose_quota, lift_quota, room_for, run
from tarse.engine.system cimport shared_add


cdef enum:
    FIRST_TOLERANCE = 16  # as a fraction of what the total has to gain
    TOLERANCE_BITS = 4  # by which it falls at each step
    OVERSHOOT = 30  # a part counts as if it had twice its stake, but no more than this extra
    HEAD_TOLERANCE = 32_000  # as a fraction of the head's weight
    QUOTA_GROWTH = 4
    HEAD_ROUNDS = 2  # of quotas; what a head's parts cannot show by then is left to the whole
    ANY_ROUNDS = 20


cdef inline void solve(Worker* w, Node* node, int64_t cutoff, int64_t tolerance) noexcept nogil:
    """Solve a position, or raise its bound to `cutoff`, or as far as `tolerance` lets it go."""
    if node.known.depth < SCANNED:
        look_ahead(w, node, cutoff)
    if node.known.depth >= depth_at(tolerance) or node.known.lower >= cutoff or halted(w):
        return
    if cut_by_families(w, node, cutoff):
        return
    if node.aim & SHORTEST and solve_shortened(w, node, cutoff):
        return
    cdef uint64_t nodes_before = w.nodes
    cdef uint8_t* mark = w.arena.top
    if not room_for(w, node):
        return
    cdef const Guesses* guesses = legal_in(w, node, node.offered)
    cdef int64_t lower = bound_by_majority(w, node, guesses)
    if lower >= cutoff:
        remember(w, node, Bound(lower, 0, BOUNDED))
        give_back(&w.arena, mark)
        return
    cdef Layout layout = lay_out(w, node)
    if effective_count(w.game, node) >= w.thresholds.prune_candidates:
        guesses = pruned(w, node, guesses)
    cdef Branching state = start_branching(w, &layout, guesses, NULL, 1, cutoff, tolerance)
    if try_first(w, &state, node.known.hint) >= FORBIDDEN >= cutoff > FORBIDDEN // 2:
        bound_by_cores(w, node)  # the first guess lost, and the question is whether any wins
    if cutoff_for(&state.incumbents, 0) > node.known.lower:
        branch(w, &state, guesses)
    conclude(w, node, &state)
    if w.nodes - nodes_before >= w.thresholds.precedent_nodes and not halted(w):
        add_precedent(w.precedents, node)
    give_back(&w.arena, mark)


cdef inline void bound_by_cores(Worker* w, Node* node) noexcept nogil:
    cdef Node core
    cdef int free_places
    for free_places in range(2, min(4, w.game.words.length)):
        if node.known.lower < FORBIDDEN and find_core(w, node, free_places, &core):
            solve(w, &core, FORBIDDEN, ANY_WIN)
            remember(w, node, Bound(core.known.lower, 0, BOUNDED))


cdef inline bint solve_shortened(Worker* w, Node* node, int64_t cutoff) noexcept nogil:
    """Solve a SHORTEST position under the lowest guess limit at which it loses no game.

    False if that changes nothing, so that it has to be solved as it stands.
    """
    cdef Node shorter = node[0]
    cdef int turns
    for turns in range(2, min(<uint32_t>node.left, node.count) + 1):
        shorter.left, shorter.aim = turns, node.aim & ~SHORTEST | NO_LOSS
        describe(w, &shorter)
        recall(w, &shorter)
        solve(w, &shorter, FORBIDDEN, 0)
        if halted(w):
            return True
        if shorter.known.lower < FORBIDDEN:
            break
    else:
        if node.aim & NO_LOSS:
            remember(w, node, Bound(FORBIDDEN, 0, BOUNDED))
        return node.aim & NO_LOSS
    # Keeping to the shortest longest game at every later move too can only cost more.
    remember(w, node, Bound(shorter.known.lower, 0, BOUNDED))
    if node.known.lower >= cutoff:
        return True
    if turns == node.left and node.aim & NO_LOSS:
        return False
    shorter.aim |= SHORTEST
    describe(w, &shorter)
    recall(w, &shorter)
    solve(w, &shorter, min(cutoff, FORBIDDEN), 0)
    if shorter.known.depth != SOLVED:
        shorter.known.depth = BOUNDED
    remember(w, node, shorter.known)
    return True


cdef inline void branch(Worker* w, Branching* state, const Guesses* guesses) noexcept nogil:
    """Try every guess that might take a place."""
    cdef Hits hits = list_branches(w, state, guesses)
    # Sorting and pruning the guesses repays its cost only if the first branches prove slow.
    cdef uint64_t patience = w.nodes + guesses.columns.count // w.thresholds.guesses_per_node
    while state.tried < state.count and w.nodes < patience:
        try_independent(w, state, 0)
        state.tried += 1
    prepare_for_rest(w, state, guesses, hits)
    cdef bint share = (
        state.layout.node.count >= w.thresholds.share_guesses
        and state.count >= w.thresholds.sort_branches
    )
    run(w, try_independent, state, state.count - state.tried, share)
    if state.stand_ins != NULL and state.incumbents.ranks != NULL:
        run(w, try_dominated, state, state.count, share)


cdef inline int64_t try_first(Worker* w, Branching* state, uint32_t guess) noexcept nogil:
    return try_guess(w, state, Item(0, guess, tie_rank(&state.incumbents, guess)))


cdef inline void try_independent(Worker* w, void* branching, uint32_t turn) noexcept nogil:
    cdef Branching* state = <Branching*>branching
    turn += state.tried
    if state.stand_ins == NULL or state.stand_ins[turn] == turn:
        state.branches[turn].key = try_guess(w, state, state.branches[turn])


cdef inline void try_dominated(Worker* w, void* branching, uint32_t turn) noexcept nogil:
    """A guess costs no less than its stand-in, but may tie with it, or take a lower place."""
    cdef Branching* state = <Branching*>branching
    cdef Item guess = state.branches[turn]
    if state.stand_ins[turn] != turn:
        guess.key = max(guess.key, state.branches[state.stand_ins[turn]].key)
        try_guess(w, state, guess)


cdef inline int64_t try_guess(Worker* w, Branching* state, Item guess) noexcept nogil:
    """Give a guess its place, if it earns one. Returns a lower bound on its cost."""
    cdef int64_t cost, cutoff = challenge(&state.incumbents, &guess)
    cdef bint exact
    if state.floors != NULL:
        guess.key = max(guess.key, state.floors[guess.value])
    if max(guess.key, state.layout.node.known.lower) >= cutoff or halted(w):
        return guess.key
    cost = bound_by_head(w, state.head, state.offered, guess.value, cutoff)
    if cost < cutoff:
        cost = evaluate(
            w, state.layout, state.offered, guess.value, cutoff, state.tolerance, ANY_ROUNDS, &exact
        )
    if state.floors != NULL and not halted(w):
        state.floors[guess.value] = cost
    if cost < cutoff:
        require(exact or state.tolerance, "an inexact cost below the cutoff")
        guess.key = cost if exact else cost - state.tolerance
        admit(&state.incumbents, guess, exact)
    return cost


cdef inline int64_t bound_by_head(
    Worker* w, const Head* head, const Guesses* offered, uint32_t guess, int64_t cutoff
) noexcept nogil:
    if head == NULL or cutoff >= UNBOUNDED:
        return 0
    cdef int64_t tolerance = head.node.weight // HEAD_TOLERANCE
    cdef bint exact
    cutoff -= head.tail_cost
    return head.tail_cost + evaluate(
        w, &head.layout, offered, guess, cutoff, tolerance, HEAD_ROUNDS, &exact
    )


cdef inline int64_t evaluate(
    Worker* w, const Layout* layout, const Guesses* offered, uint32_t guess, int64_t cutoff,
    int64_t tolerance, int rounds, bint* exact,
) noexcept nogil:
    """One guess for every candidate, plus the cost of each part: cheap bounds first.

    A part that is still postponed after so many `rounds` of quotas keeps the bound that it has.
    """
    cdef const Node* node = layout.node
    cdef uint8_t* mark = w.arena.top
    if not room_for(w, node):
        return UNBOUNDED
    cdef Evaluation e = bound_parts(w, layout, offered, guess, cutoff)
    cdef bint share = node.count >= w.thresholds.share_parts
    if e.total < cutoff and e.count:
        # The heaviest parts go first: those raise the total most.
        sort_items(&w.arena, e.order, e.count)
        if layout.census != NULL:
            cap_parts(w, &e, layout)
        if node.left <= MOST_LEFT_FOR_FAMILIES:
            run(w, count_families, &e, e.count, False)
        if cutoff < UNBOUNDED and node.left > 3 and heaviest(w.game, node) > 1:
            refute(w, &e, node, tolerance, rounds, share)
        e.tolerance = tolerance
        if is_contested(w, &e, node) and node.count >= w.thresholds.skim_candidates:
            scan_by_yield(w, &e, share)
        run(w, scan_part, &e, e.count, share)
        run(w, compare_part, &e, e.count, False)
        if is_contested(w, &e, node):
            count_stakes(&e)
            run(w, raise_by_share, &e, e.count, share)
        run(w, solve_part if 0 < tolerance < ANY_WIN else solve_lightest, &e, e.count, share)
    exact[0] = e.total < cutoff and is_exact(&e)
    give_back(&w.arena, mark)
    return UNBOUNDED if halted(w) else e.total


cdef inline bint is_contested(Worker* w, const Evaluation* e, const Node* node) noexcept nogil:
    """Whether a guess in a uniform position is short of a cutoff that guesses alone may reach."""
    return node.left > 3 and heaviest(w.game, node) == 1 and 0 < e.cutoff - e.total < FORBIDDEN // 2


cdef inline void refute(
    Worker* w, Evaluation* e, const Node* node, int64_t tolerance, int rounds, bint share
) noexcept nogil:
    """Try to reach the cutoff by rough or quick work on all parts, before slow work on any."""
    cdef bint large = effective_count(w.game, node) >= w.thresholds.skim_candidates
    if large:
        run(w, skim_part, e, plan_skims(w, e), share)
    if tolerance == ANY_WIN:
        return
    cdef uint32_t postponed
    if node.left >= w.thresholds.postpone_left:
        e.quota = w.thresholds.first_quota
    while e.total < e.cutoff and not halted(w):
        if node.count >= w.thresholds.tolerance_candidates and (large or not tolerance):
            lower_tolerance(w, e, node, tolerance, share)
        if not e.quota:
            break
        e.tolerance = tolerance
        run(w, scan_part, e, e.count, share)
        run(w, solve_lightest, e, e.count, share)
        rounds -= 1
        if not rounds:
            break
        postponed = resume_parts(e)
        if not postponed:
            break
        e.quota = 0 if postponed == 1 and rounds > HEAD_ROUNDS else e.quota * QUOTA_GROWTH
    e.quota = 0


cdef inline void lower_tolerance(
    Worker* w, Evaluation* e, const Node* node, int64_t tolerance, bint share
) noexcept nogil:
    """Search the parts at each of the steps above `tolerance`."""
    cdef int64_t lightest = w.game.weights[node.members[node.count - 1]]
    cdef uint32_t first = min(e.cutoff - e.total, -e.order[0].key) // FIRST_TOLERANCE
    # The steps are the same for every guess, so that the table knows what each has done.
    e.tolerance = 1LL << (31 - leading_zeros(first | 1)) // TOLERANCE_BITS * TOLERANCE_BITS
    while e.tolerance > max(tolerance, lightest // 2) and e.total < e.cutoff:
        run(w, scan_part, e, e.count, share)
        run(w, solve_part, e, e.count, share)
        e.tolerance >>= TOLERANCE_BITS


cdef inline void solve_part(Worker* w, void* state, uint32_t turn) noexcept nogil:
    raise_part(w, <Evaluation*>state, turn, 1, 1)


cdef inline void solve_lightest(Worker* w, void* state, uint32_t turn) noexcept nogil:
    """For exact costs the lightest parts go first: they leave the large ones a lower cutoff."""
    solve_part(w, state, (<Evaluation*>state).count - 1 - turn)


cdef inline void raise_by_share(Worker* w, void* state, uint32_t turn) noexcept nogil:
    """Ask each part, lightest first, for little more than its share of what the total has to gain.

    The first steps of a part's bound are the cheap ones, so this costs less than solving a few.
    """
    cdef Evaluation* e = <Evaluation*>state
    turn = e.count - 1 - turn
    cdef int64_t stake = stake_of(e.parts + e.order[turn].value)
    raise_part(w, e, turn, stake + stake * OVERSHOOT // (stake + OVERSHOOT), e.order[turn].extra)


cdef inline void raise_part(
    Worker* w, Evaluation* e, uint32_t turn, int64_t share, int64_t whole
) noexcept nogil:
    """Solve a part, or raise its bound by so large a share of what the total has to gain."""
    cdef Node* part = open_part(w, e, turn, depth_at(e.tolerance))
    if part == NULL:
        return
    cdef int64_t before = part.known.lower, gain = part_cutoff(e, part) - before
    if share < whole:
        gain = 1 + <int64_t>(<double>gain * share / whole)
    cdef uint64_t quota = impose_quota(w, quota_of(e, part, gain))
    solve(w, part, before + gain, e.tolerance)
    part.postponed = lift_quota(w, quota)
    shared_add(&e.total, part.known.lower - before)
