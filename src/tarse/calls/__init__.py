"""What every call shares: errors, limits, checks of arguments, records, progress and cancelling."""
