//! The mistakes that real programs make on the lake.

gridwave_judge::mistakes! {
    MELTS_BEFORE_CHECKING = "melts-before-checking";
    SWAN_CELL_NOT_WATER = "swan-cell-not-water";
    ONLY_SWAN_PONDS_MELT = "only-swan-ponds-melt";
    MELTS_IN_PLACE = "melts-in-place";
    MELTS_ALL_AT_ONCE = "melts-in-place" as "melts-all-at-once";
    MELTS_WHEN_QUEUED = "melts-when-queued";
    MOVES_DIAGONALLY = "moves-diagonally";
    SWANS_ON_ICE = "swan-cell-not-water" as "swans-on-ice";
    ICE_LEFT_UNMELTED = "ice-left-unmelted";
    MAKES_NO_PROGRESS = "makes-no-progress";
    ALWAYS_ZERO = "always-zero";
    SWAN_WAITS_ON_WATER = "swan-waits-on-water";
    ADDS_UP_DAYS = "adds-up-days";
    COUNTS_CELLS_OF_ICE = "adds-up-days" as "counts-cells-of-ice";
    FIRST_ROUTE_WINS = "first-route-wins";
    VISITED_NOT_RESET = "visited-not-reset";
    SEARCH_SKIPS_THE_DAY = "search-skips-the-day";
    PRINTS_THE_LAST_TRY = "search-skips-the-day" as "prints-the-last-try";
    KEEPS_THE_WRONG_HALF = "keeps-the-wrong-half";
    SKIPS_THE_ROOTS = "union-find-skips-the-roots";
    TESTS_THE_CELL_IT_LEAVES = "tests-the-cell-it-leaves";
    MEETING_NOT_NOTICED = "meeting-not-noticed";
    MEETS_IN_A_LINE = "meets-in-a-line";
    SWAN_MISPLACED = "swan-misplaced";
    SWAN_OVERWRITTEN = "swan-misplaced" as "swan-overwritten";
    BOUND_TOO_LOW = "limit-too-low" as "bound-too-low";
    DAY_COUNTED_AMISS = "day-counted-amiss";
    RESCANS_EVERY_DAY = "rescans-every-day";
}
