//! The kinds of coordinates, and the bodies that they may be on.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum SystemKind {
    /// The map does not say.
    #[default]
    Unknown,
    /// Lengths on a plane that is tied to no globe.
    Local,
    /// Lengths on a projection of the globe.
    Projected,
    /// Longitudes and latitudes.
    Degrees,
    /// The same about another pole, as regional climate models have them.
    Rotated,
}

impl SystemKind {
    /// Whether its coordinates tell where on a globe they are.
    pub fn is_on_a_globe(self) -> bool {
        !matches!(self, Self::Unknown | Self::Local)
    }

    pub fn is_angular(self) -> bool {
        matches!(self, Self::Degrees | Self::Rotated)
    }
}

/// A planet or a moon, by its radii at the equator and at the poles, in metres.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Body(pub [f64; 2]);

impl Body {
    pub const EARTH: Self = Self([6_378_137.0, 6_356_752.314_245]);

    /// An `inverse` flattening of 0 stands for a sphere.
    pub(crate) fn flattened(radius: f64, inverse: f64) -> Self {
        Self([radius, if inverse == 0.0 { radius } else { radius - radius / inverse }])
    }

    /// That of the sphere on which it is measured.
    pub fn mean_radius(self) -> f64 {
        if self == Self::EARTH { 6_371_008.8 } else { (2.0 * self.0[0] + self.0[1]) / 3.0 }
    }
}
