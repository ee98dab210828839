"""From the arguments that give a landscape to one that is ready to be solved."""

import json
import os
from dataclasses import dataclass
from typing import Any, NamedTuple

from numpy.typing import ArrayLike

from . import _labelled, _placement
from ._arrays import Array, classify, table
from ._choices import Choices
from ._maps import Source, places_of, raster_of
from ._native import Landscape, Layer, Need, Raster
from ._places import Given
from ._request import Asked

# A path, a GeoDataFrame, a GeoSeries, a Shapely geometry, or GeoJSON as a mapping.
Shapes = Any

NO_SYSTEM = 'LOCAL_CS["unknown",UNIT["metre",1]]'


class Loaded(NamedTuple):
    map: Raster | None
    resistance: Raster | None
    ids: Raster | None
    reserves: Layer | None
    sheet: str | None
    id: str | None
    weight: str | None
    obstacles: list[Layer]
    lose: Layer | None


@dataclass(frozen=True)
class Inputs:
    """A landscape as it was given. It travels to an executor's workers, which load it again."""

    source: Source | None
    reserves: Source | Shapes | None
    id: str | None
    weight: str | None
    resistance: Source | None
    obstacles: Shapes | None
    lose: Shapes | None
    barrier: ArrayLike | None
    choices: Choices
    asked: Asked
    given: Given

    def cost_bytes(self) -> int:
        return 4 if self.resistance is not None else 2 * bool(self.choices.costs)

    def load(self, need: Need) -> tuple[Landscape, list[str]]:
        """Also gives the doubts about it."""
        sheet = _sheet(self.reserves)
        is_layer = sheet is not None or _is_layer(self.reserves)
        self._check(is_layer)
        doubts: list[str] = []
        template = self._template()

        def read(source: Any, role: str) -> Raster | None:
            if source is None:
                return None
            if _labelled.is_data_array(source):
                doubts.extend(_labelled.lost_mask(source))
                if source is not template:
                    source = _labelled.aligned(source, template, [])
                if self.asked.cell_size is None:
                    doubts.extend(_placement.require_measurable(self._band(source)))
            # Only the first raster's band is chosen.
            is_first = role.startswith("map") or role == "resistance"
            choices = self.choices._replace(role=role, band=self.choices.band if is_first else None)
            return raster_of(source, choices, self.asked.threads, need)[0]

        sources = self.source, self.resistance, None if is_layer else self.reserves
        rasters = (
            read(sources[0], "map" if self.reserves is None else "map beside reserves"),
            read(sources[1], "resistance" if self.source is None else "resistance beside a map"),
            read(sources[2], "reserves"),
        )
        source, first = next(it for it in zip(sources, rasters, strict=True) if it[1] is not None)
        assert source is not None and first is not None
        if self.barrier is not None:
            first.close(classify(table(_labelled.aligned(self.barrier, source, doubts), "barrier")))
        many = self.obstacles if isinstance(self.obstacles, list | tuple) else [self.obstacles]
        loaded = Loaded(
            *rasters,
            _layer(self.reserves, "reserves") if is_layer and sheet is None else None,
            sheet,
            self.id,
            self.weight,
            [_layer(it, "obstacles") for it in many if it is not None],
            None if self.lose is None else _layer(self.lose, "lose"),
        )
        places = places_of(source, first.system(), self.given, doubts)
        landscape = Landscape(loaded, self.asked, places)
        return landscape, list(dict.fromkeys(doubts + landscape.warnings()))

    def shaper(self, shape: tuple[int, int]) -> "Shaper":
        template = self._template()
        if template is None:
            return Shaper(shape)
        band = self._band(template)
        kept = {key: band.attrs[key] for key in ("crs", "grid_mapping") if key in band.attrs}
        encoding = {key: it for key, it in band.encoding.items() if key == "grid_mapping"}
        return Shaper(
            shape, (type(band), band.coords.to_dataset().coords, band.dims, kept, encoding)
        )

    def _template(self) -> Any:
        return next(
            filter(_labelled.is_data_array, (self.source, self.resistance, self.reserves)), None
        )

    def _band(self, data: Any) -> Any:
        return _labelled.describe(data, self.choices)[0]

    def _check(self, is_layer: bool) -> None:
        has_costs, has_grid = (
            bool(self.choices.costs),
            self.source is not None or self.resistance is not None,
        )
        faults = {
            "give a source, or reserves": self.source is None and self.reserves is None,
            "give either values or reserves, not both": self.choices.sources is not None
            and self.reserves is not None,
            "give either cost or resistance, not both": has_costs and self.resistance is not None,
            "cost prices the values of a source, and none is given": has_costs
            and self.source is None,
            "id and weight name fields of a layer of reserves": not is_layer
            and (self.id, self.weight) != (None, None),
            "a layer of reserves has no grid of cells; give a source or a resistance too": is_layer
            and not has_grid,
            "barriers are cells of a source or of a resistance, and neither is given": not has_grid
            and (self.barrier is not None or self.choices.barriers is not None),
        }
        if fault := next((fault for fault, applies in faults.items() if applies), None):
            raise ValueError(fault)


class Shaper(NamedTuple):
    """Gives cells in reading order the form of the input: an array, or a DataArray."""

    shape: tuple[int, int]
    # A DataArray's type, coordinates, dimensions, attributes and encoding.
    like: tuple[Any, ...] | None = None

    def __call__(self, cells: Array, name: str) -> Any:
        if self.like is None:
            return cells.reshape(self.shape)
        kind, coords, dims, attrs, encoding = self.like
        data = kind(cells.reshape(self.shape), coords, dims, name, dict(attrs))
        data.encoding.update(encoding)
        return data


def _sheet(given: object) -> str | None:
    """The path of a CSV of points, if it is one."""
    path = os.fsdecode(given) if isinstance(given, str | os.PathLike) else ""
    return path if path.lower().endswith(".csv") else None


def _is_layer(given: object) -> bool:
    if isinstance(given, str | os.PathLike):
        return Layer.is_in(given)
    return isinstance(given, dict) or hasattr(type(given), "__geo_interface__")


def _layer(given: Any, name: str) -> Layer:
    if isinstance(given, str | os.PathLike):
        # For Python's own error, with the file's name.
        os.stat(given)
        return Layer.read(given)
    if not _is_layer(given):
        raise TypeError(
            f"{name} must be a path, a GeoDataFrame or a geometry, not {type(given).__name__}"
        )
    if isinstance(given, dict):
        return Layer.of_geojson(json.dumps(given), name)
    system = NO_SYSTEM
    if hasattr(given, "to_crs"):
        # A named index serves as a field.
        is_field = given.index.name is not None and given.index.name not in getattr(
            given, "columns", ()
        )
        shapes = json.loads(
            (given.reset_index() if is_field else given).to_json(drop_id=True, default=str)
        )
        if given.crs is not None:
            code = given.crs.to_epsg(100)
            system = f"EPSG:{code}" if code else given.crs.to_wkt()
    else:
        shapes = given.__geo_interface__
    return Layer.of_geojson(json.dumps({**shapes, "crs": {"properties": {"name": system}}}), name)
