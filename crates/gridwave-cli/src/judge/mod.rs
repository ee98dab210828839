//! Running a program on a suite of inputs, and saying why it fails.
