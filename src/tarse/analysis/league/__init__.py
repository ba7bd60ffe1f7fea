"""A league from the results in a group chat."""
