# The sizes from which each speed-up repays its own cost. None of them changes a result.

from libc.stdint cimport uint32_t


cdef struct Thresholds:
    uint32_t prune_candidates  # drop dominated guesses before trying any
    uint32_t prune_branches  # or once this many guesses are to be tried
    uint32_t dominance_branches  # skip the dominated among the guesses to be tried
    uint32_t sort_candidates, sort_branches  # hand down the guesses sorted and capped
    uint32_t guesses_per_node  # but first search a node for every so many of them
    uint32_t reorder_candidates  # try guesses in an order that heeds entropy
    uint32_t rank_ties  # settle ties in the search itself, not in a scan after it
    uint32_t precedent_candidates, precedent_nodes  # look for a precedent; set one
    uint32_t head_candidates  # bound a guess on the likeliest candidates first
    uint32_t all_rows  # scan every candidate, however light, up to this many
    uint32_t skim_candidates  # skim the parts of a position, or scan them by yield
    uint32_t superset_candidates, superset_part  # scan a part of the root by a superset's caps,
    uint32_t superset_requests  # once so many parts have asked for them
    uint32_t superset_first  # its first guesses, which bring the limit down for the rest
    uint32_t capped_candidates, capped_branches, capped_part  # cap the parts of a uniform position
    uint32_t postpone_left, first_quota  # postpone a part that takes more nodes than this
    uint32_t majority_candidates  # bound the losses with three guesses left
    uint32_t tolerance_candidates  # refute a guess at ever lower tolerances
    uint32_t family_demands  # heed the demands on a family: a green counts 2 and a yellow 1
    uint32_t free_family  # look at a family whose demands are not heeded
    uint32_t family_branches  # bound each branch by the families
    uint32_t share_guesses, share_parts  # offer a loop to other threads


cdef inline Thresholds tuned_thresholds() noexcept nogil:
    return Thresholds(
        prune_candidates=64, prune_branches=400, dominance_branches=24, sort_candidates=16,
        sort_branches=8, guesses_per_node=100, reorder_candidates=50, rank_ties=20,
        precedent_candidates=8, precedent_nodes=16, head_candidates=100, all_rows=32,
        skim_candidates=100, superset_candidates=4000, superset_part=100, superset_requests=12,
        superset_first=64, capped_candidates=200, capped_branches=200, capped_part=50,
        postpone_left=5, first_quota=1000, majority_candidates=24, tolerance_candidates=30,
        family_demands=2, free_family=7, family_branches=32, share_guesses=16, share_parts=100,
    )


cdef inline Thresholds eager_thresholds() noexcept nogil:
    """Everything at every size, so that a game small enough for an oracle exercises all of it."""
    return Thresholds(
        prune_candidates=5, prune_branches=1, dominance_branches=1, sort_candidates=1,
        sort_branches=1, guesses_per_node=100, reorder_candidates=1, rank_ties=4,
        precedent_candidates=1, precedent_nodes=1, head_candidates=1, all_rows=1,
        skim_candidates=3, superset_candidates=1, superset_part=1, superset_requests=1,
        superset_first=1, capped_candidates=1, capped_branches=1, capped_part=1,
        postpone_left=4, first_quota=1, majority_candidates=3, tolerance_candidates=1,
        family_demands=1, free_family=1, family_branches=1, share_guesses=1, share_parts=1,
    )
