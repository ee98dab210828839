stops-at-first-touch =
    Your islands all grow at once, and the first two that touch are taken for the nearest. In one
    round, can a bridge of 3 cells be met before a bridge of 2?

only-from-the-first-island =
    Your program builds only from the first island. Must the shortest bridge touch that one?

only-from-the-last-island =
    Your program prints the shortest bridge from the last island. Is each island's result compared
    with the best so far, or does it replace it?

only-straight-bridges =
    Your bridges never bend. Does the statement ask for straight ones?

marks-kept-between-islands =
    The sea that one island's search has visited is closed to the later ones. What must be reset
    before each search?
