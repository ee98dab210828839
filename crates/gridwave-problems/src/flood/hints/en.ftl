hedgehog-moves-first =
    Your hedgehog enters a cell in the very minute in which the water takes it. When the two
    arrive together, who gets the cell?

one-flood-only =
    In your program, the water spreads from only one cell. How many cells can be marked *?

water-enters-the-den =
    In your program, the den floods like any other cell. Which cells can the water never take?

unreached-means-flooded =
    Your hedgehog keeps out of cells that the water never reaches. What time of flooding does
    your program hold for such a cell?

drowned-as-it-leaves =
    Your hedgehog drowns when the water is just behind it. Does it matter what happens to a cell
    in the minute in which the hedgehog leaves it?

water-ignored =
    The water does not stop your hedgehog. Does it spread, and is its time looked at before the
    hedgehog enters a cell?
