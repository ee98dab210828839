//! The mistakes that any problem invites, and that take no knowledge of its rules to find.

crate::mistakes! {
    ANOTHER_PROBLEM = "another-problem";
    EXTRA_OUTPUT = "extra-output";
    WRONG_WORD = "wrong-word";
    PRINTS_NOTHING = "prints-nothing";
    FAILS_WITHOUT_A_NUMBER = "fails-without-a-number";
    SILENT_WITHOUT_A_NUMBER = "fails-without-a-number" as "silent-without-a-number";
    MIXES_READERS = "misreads-the-input" as "mixes-readers";
    READS_A_FILE = "reads-a-file";
    MISREADS_THE_INPUT = "misreads-the-input";
    EXPECTS_SPACES = "misreads-the-input" as "expects-spaces";
    EXPECTS_NO_SPACES = "misreads-the-input" as "expects-no-spaces";
    EXPECTS_NO_LINE_BREAKS = "misreads-the-input" as "expects-no-line-breaks";
    READS_BEFORE_SETTING = "reads-before-setting";
    ENDLESS_RECURSION = "endless-recursion";
    EXIT_CODE = "exit-code";
    UNSTEADY = "unsteady";
    OUT_OF_BOUNDS = "out-of-bounds";
    OFF_BY_ONE = "off-by-one";
    ROWS_AND_COLUMNS_SWAPPED = "rows-and-columns-swapped";
    NARROW_INTEGER = "narrow-integer";
    LIMIT_TOO_LOW = "limit-too-low";
    DEEP_RECURSION = "deep-recursion";
    MARKS_VISITED_LATE = "marks-visited-late";
    SLOW_OPERATION = "slow-operation";
    RIGHT_BUT_SLOW = "right-but-slow";
    RIGHT_BUT_SLOW_IN_CPYTHON = "right-but-slow" as "right-but-slow-in-cpython";
}
