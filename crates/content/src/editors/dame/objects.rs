//! Sprites, shapes, paths, links and properties, which all of DAME's files write much alike.

use glam::Vec2;

use crate::level::{Layer, Object, ObjectId, Properties, Shape, Value};
use crate::{Element, Result};

/// The properties in the `<properties>` of `holder`.
pub(super) fn properties(holder: Element) -> Result<Properties> {
    holder.child("properties").map_or(Ok(Properties::default()), properties_in)
}

/// An export has only text. A project has types, and an entry without a name overrides one that is inherited.
pub(super) fn properties_in(list: Element) -> Result<Properties> {
    let named = list.children().filter_map(|entry| Some((entry.attribute("name")?, entry)));
    named.map(|(name, entry)| Ok((name.to_owned(), value(entry, entry.attribute("typeof"))?))).collect()
}

pub(super) fn value(entry: Element, kind: Option<&str>) -> Result<Value> {
    Ok(match kind.map(str::to_ascii_lowercase).as_deref() {
        Some("int") => Value::Int(entry.require("value")?),
        Some("float" | "number") => Value::Float(entry.require("value")?),
        Some("boolean") => Value::Bool(entry.require("value")?),
        _ => super::text(entry.attribute("value").unwrap_or_default()),
    })
}

/// What sprites and shapes share. DAME gives the top left of the box, and turns it about its middle.
pub(super) fn boxed(element: Element, scope: &str, id: String, size: Vec2) -> Result<Object> {
    let class = element.attribute("className").or(element.attribute("class")).unwrap_or_default();
    let mut object = Object::new(scope, id, class, element.pair("x", "y")?.into());
    object.name = element.attribute("name").unwrap_or_default().to_owned();
    object.size = size;
    object.angle = element.get_or("angle", 0.0)?;
    if object.angle != 0.0 {
        object.pivot = Vec2::splat(0.5);
        object.position += size / 2.0;
    }
    object.properties = properties(element)?;
    Ok(object)
}

pub(super) fn shape(element: Element, scope: &str, id: String) -> Result<Object> {
    let diameter = element.get::<f32>("radius")?.map(|radius| 2.0 * radius);
    let length =
        |long, short| -> Result<f32> { Ok(element.get(long)?.or(element.get(short)?).or(diameter).unwrap_or(0.0)) };
    let mut object = boxed(element, scope, id, Vec2::new(length("width", "wid")?, length("height", "ht")?))?;
    if let Some(words) = element.attribute("text") {
        object.shape = Shape::Text(words.to_owned());
    } else if element.attribute("type") == Some("circle") {
        object.shape = Shape::Ellipse;
    }
    Ok(object)
}

/// In a project, a path has a position and its nodes count from there. In an export they count from the origin.
pub(super) fn path(element: Element, scope: &str, id: String) -> Result<Object> {
    let origin = Vec2::from(element.pair_or("x", "y", 0.0)?);
    let nodes = element.child("nodes").unwrap_or(element).children_named("node");
    let points = nodes.map(|node| Ok(origin + Vec2::from(node.pair("x", "y")?))).collect::<Result<Vec<_>>>()?;
    let mut object = Object::new(scope, id, "", points.first().copied().unwrap_or(origin));
    let points = points.iter().map(|&point| point - object.position).collect();
    object.shape = if element.get_or("closed", false)? { Shape::Polygon(points) } else { Shape::Polyline(points) };
    object.properties = properties(element)?;
    if element.get_or("spline", false)? || element.get_or("curved", false)? {
        object.properties.insert("curved", Value::Bool(true));
    }
    Ok(object)
}

/// Adds a link to the list `links` of the object `from`. Returns whether that is in these layers.
pub(super) fn link(layers: &mut [Layer], link: Element, from: ObjectId, to: ObjectId) -> Result<bool> {
    let Some(object) = layers.iter_mut().flat_map(|layer| &mut layer.objects).find(|object| object.id == from) else {
        return Ok(false);
    };
    let mut members = properties(link)?;
    members.insert("to", Value::Object(to));
    let mut links =
        if let Some(Value::List(links)) = object.properties.get("links") { links.clone() } else { Vec::new() };
    links.push(Value::Class(members));
    object.properties.insert("links", Value::List(links));
    Ok(true)
}
