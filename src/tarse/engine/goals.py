"""What a lost game counts as."""


def lost_game_cost(left: int, loss_cost: int) -> int:
    """The loss cost, but always more than any won game."""
    return max(loss_cost, left + 1)
