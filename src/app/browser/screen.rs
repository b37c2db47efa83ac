//! What is on the canvas, for the browser tests, to which it would otherwise be only pixels.

use egui::accesskit::{Node, Role, TreeUpdate};
use serde_json::{Value, json};

/// Every widget that has words, with its place in CSS pixels.
pub(super) fn in_words(tree: &TreeUpdate, zoom: f32) -> String {
    let widget = |node: &Node| {
        let (words, at) = (node.label().or(node.value())?, node.bounds()?);
        let [left, top, right, bottom] =
            [at.x0, at.y0, at.x1, at.y1].map(|it| it * f64::from(zoom));
        Some(json!({
            "words": words, "value": node.value(), "role": format!("{:?}", node.role()),
            "disabled": node.is_disabled(), "left": left, "top": top, "right": right, "bottom": bottom,
        }))
    };
    let nodes = tree.nodes.iter().map(|(_, node)| node).filter(|it| it.role() != Role::TextRun);
    nodes.filter_map(widget).collect::<Value>().to_string()
}
