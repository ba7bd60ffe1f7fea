"""Why a guess was good or poor, in a sentence that is computed from its position."""
