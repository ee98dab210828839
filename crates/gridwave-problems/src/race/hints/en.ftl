runner-moves-first =
    Your runner enters a cell at the very time at which the fire takes it. When the two arrive
    together, who gets the cell?

one-fire-only =
    In your program, only one of the fires spreads. How many cells can be on fire at the start?

unreached-means-burning =
    Your runner keeps out of cells that the fire never reaches. What time of burning does your
    program hold for such a cell?

start-on-the-rim =
    Your program fails when the runner starts on the rim. Does it look for the way out before
    his first step, or only after it?

burnt-as-he-leaves =
    Your runner dies when the fire is just behind him. Does it matter what happens to a cell
    just as he leaves it?

fire-ignored =
    The fire does not stop your runner. Does it spread, and is its time looked at before he
    enters a cell?

ignores-arrival-time =
    Your runner keeps out of every cell that the fire ever reaches. Does it matter who gets
    there first?
