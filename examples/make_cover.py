"""Writes cover.tif beside this script: an invented land-cover map for docs/connect.md.

Its classes are 10 forest, 20 shrub, 40 field and 80 water. Needs NumPy and rasterio.
"""

from pathlib import Path

import numpy as np
import rasterio
from numpy.typing import NDArray

ROWS, COLS = 200, 360


def smooth_noise(seed: int, grain: float) -> NDArray[np.float64]:
    """Hills about `grain` cells wide, with a standard deviation of 1."""
    white = np.random.default_rng(seed).normal(size=(ROWS, COLS))
    frequency = np.hypot(np.fft.fftfreq(ROWS)[:, None], np.fft.fftfreq(COLS))
    hills = np.fft.ifft2(np.fft.fft2(white) / (1 + (frequency * grain) ** 2) ** 1.5).real
    return np.asarray(hills / hills.std(), np.float64)


def main() -> None:
    cover = np.full((ROWS, COLS), 40, np.uint8)
    growth = smooth_noise(seed=4, grain=40)
    cover[growth > 0.9] = 20
    cover[growth > 1.3] = 10
    cover[smooth_noise(seed=7, grain=110) > 1.2] = 80
    with rasterio.open(
        Path(__file__).with_name("cover.tif"),
        "w",
        height=ROWS,
        width=COLS,
        count=1,
        dtype="uint8",
        crs="EPSG:32652",
        transform=rasterio.Affine(30, 0, 400_000, 0, -30, 4_100_000),
        compress="deflate",
    ) as out:
        out.write(cover, 1)


if __name__ == "__main__":
    main()
