//! What well-known text, of either edition, says of a system.

use proj4wkt::parser::{Attribute, Processor, parse};

use super::kind::{Body, SystemKind};
use super::units::Unit;

/// The parser calls itself for each bracket, so there must not be many.
const MOST_BRACKETS: usize = 400;

pub struct Facts {
    pub kind: SystemKind,
    pub code: Option<u16>,
    pub unit: Option<Unit>,
    pub body: Option<Body>,
    /// The PROJ string that GDAL adds where the first edition falls short.
    pub extension: Option<String>,
}

/// `None` if the text is no well-known text of a map's system.
pub fn facts(text: &str) -> Option<Facts> {
    let root = (text.matches('[').count() <= MOST_BRACKETS).then(|| parse(text, &Nodes).ok())??;
    let mut system = &root;
    while system.is(&["COMPD_CS", "COMPOUNDCRS", "BOUNDCRS", "SOURCECRS"]) {
        system = system.children.first()?;
    }
    let kind = match system.keyword.to_ascii_uppercase().as_str() {
        "PROJCS" | "PROJCRS" | "PROJECTEDCRS" | "DERIVEDPROJCRS" => SystemKind::Projected,
        "LOCAL_CS" | "ENGCRS" | "ENGINEERINGCRS" => SystemKind::Local,
        "GEOGCS" | "GEOGCRS" | "GEOGRAPHICCRS" | "GEODCRS" | "GEODETICCRS" => system
            .child(&["DERIVINGCONVERSION"])
            .map_or(SystemKind::Degrees, |_| SystemKind::Rotated),
        _ => return None,
    };
    let unit_of = |node: &Node| node.child(&["UNIT", "LENGTHUNIT", "ANGLEUNIT"])?.number(1);
    let size = unit_of(system).or_else(|| unit_of(system.child(&["AXIS"])?));
    let unit = size.map(if kind.is_angular() { Unit::of_radians } else { Unit::Metres });
    let id = system.child(&["AUTHORITY", "ID"]).filter(|id| id.values.first() == Some(&"EPSG"));
    let body = system.descendant(&["SPHEROID", "ELLIPSOID"]).and_then(|shape| {
        Some(Body::flattened(shape.number(1)? * unit_of(shape).unwrap_or(1.0), shape.number(2)?))
    });
    let code = id.and_then(|id| id.values.get(1)?.parse().ok());
    let extension = system.child(&["EXTENSION"]).and_then(|node| match node.values[..] {
        ["PROJ4", text] => Some(text.to_owned()),
        _ => None,
    });
    Some(Facts { kind, code, unit: unit.and_then(Unit::if_sound), body, extension })
}

/// `None` for a projection that proj4wkt lacks. The text must have [`facts`].
pub fn proj_string(text: &str) -> Option<String> {
    // PROJ lays Miller's projection on the sphere of the ellipsoid's area.
    Some(proj4wkt::wkt_to_projstring(text).ok()?.replace("+proj=mill", "+proj=mill +R_A"))
}

/// As in `UNIT["foot",0.3048,AUTHORITY["EPSG","9002"]]`.
struct Node<'a> {
    keyword: &'a str,
    values: Vec<&'a str>,
    children: Vec<Node<'a>>,
}

impl Node<'_> {
    fn is(&self, keywords: &[&str]) -> bool {
        keywords.iter().any(|it| it.eq_ignore_ascii_case(self.keyword))
    }

    fn child(&self, keywords: &[&str]) -> Option<&Self> {
        self.children.iter().find(|child| child.is(keywords))
    }

    fn descendant(&self, keywords: &[&str]) -> Option<&Self> {
        self.child(keywords).or_else(|| self.children.iter().find_map(|it| it.descendant(keywords)))
    }

    fn number(&self, place: usize) -> Option<f64> {
        self.values.get(place)?.parse().ok()
    }
}

struct Nodes;

impl<'a> Processor<'a> for Nodes {
    type Err = std::io::Error;
    type Output = Node<'a>;

    fn process<I>(&self, keyword: &'a str, _: usize, parts: I) -> Result<Node<'a>, Self::Err>
    where
        I: Iterator<Item = Attribute<'a, Node<'a>>>,
    {
        let mut node = Node { keyword, values: Vec::new(), children: Vec::new() };
        for part in parts {
            match part {
                Attribute::Keyword(_, child) => node.children.push(child),
                Attribute::Quoted(it) | Attribute::Number(it) | Attribute::Label(it) => {
                    node.values.push(it)
                }
            }
        }
        Ok(node)
    }
}
