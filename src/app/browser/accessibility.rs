//! Hands the accessibility tree to the page, where `mirror.js` makes elements of it for a screen reader.

use std::collections::HashMap;

use egui::Event;
use egui::accesskit::{Action, ActionRequest, Node, NodeId, Role, Toggled, TreeId, TreeUpdate};
use serde::Serialize;

use super::host;

/// What the page was last told.
#[derive(Default)]
pub(super) struct Mirror {
    shown: Option<(TreeUpdate, bool)>,
}

/// A widget that has words. `mirror.js` declares the same fields.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Widget<'a> {
    /// As text, since a number in JavaScript has too few digits.
    id: String,
    role: AriaRole,
    name: &'a str,
    value: Option<&'a str>,
    description: Option<&'a str>,
    level: Option<usize>,
    is_chosen: Option<bool>,
    is_disabled: bool,
    is_live: bool,
    has_focus: bool,
    /// Left, top, width and height, in CSS pixels.
    place: [f64; 4],
}

#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
enum AriaRole {
    /// A board or a grid, which has keys of its own that a screen reader must pass on.
    Application,
    Button,
    Checkbox,
    Heading,
    Img,
    Paragraph,
    Textbox,
}

impl AriaRole {
    fn of(node: &Node) -> Self {
        match node.role() {
            Role::Grid => Self::Application,
            Role::CheckBox => Self::Checkbox,
            Role::Heading => Self::Heading,
            Role::Image => Self::Img,
            Role::TextInput | Role::MultilineTextInput => Self::Textbox,
            Role::Button => Self::Button,
            Role::Label => Self::Paragraph,
            _ if node.supports_action(Action::Click) => Self::Button,
            _ => Self::Paragraph,
        }
    }
}

impl Mirror {
    /// While it `is_busy`, a page is so new that it takes no taps.
    pub(super) fn show(&mut self, tree: TreeUpdate, zoom: f32, is_busy: bool) {
        let now = (tree, is_busy);
        if self.shown.as_ref() != Some(&now) {
            let json = serde_json::to_string(&widgets(&now.0, zoom)).expect("they are plain data");
            host::mirror(&json, is_busy);
            self.shown = Some(now);
        }
    }
}

/// In reading order.
fn widgets(tree: &TreeUpdate, zoom: f32) -> Vec<Widget<'_>> {
    let nodes: HashMap<_, _> = tree.nodes.iter().map(|(id, node)| (*id, node)).collect();
    let mut to_visit = Vec::from_iter(tree.tree.as_ref().map(|it| (it.root, false)));
    let mut widgets = Vec::new();
    while let Some((id, is_in_live)) = to_visit.pop() {
        let Some(node) = nodes.get(&id).filter(|it| it.role() != Role::TextRun) else { continue };
        let is_live = is_in_live || node.live().is_some();
        to_visit.extend(node.children().iter().rev().map(|&child| (child, is_live)));
        let name = node.label().or(node.value()).filter(|it| !it.trim().is_empty());
        let (Some(name), Some(at)) = (name, node.bounds()) else { continue };
        let role = AriaRole::of(node);
        widgets.push(Widget {
            id: id.0.to_string(),
            role,
            name,
            value: node.value().filter(|_| role == AriaRole::Textbox),
            description: node.description(),
            level: node.level(),
            is_chosen: node.toggled().map(|it| it == Toggled::True),
            is_disabled: node.is_disabled(),
            is_live,
            has_focus: id == tree.focus,
            place: [at.x0, at.y0, at.width(), at.height()].map(|it| it * f64::from(zoom)),
        });
    }
    widgets
}

/// What a screen reader has asked for by activating the element of this id.
pub(super) fn activation(id: &str, is_a_text_box: bool) -> Option<Event> {
    let action = if is_a_text_box { Action::Focus } else { Action::Click };
    let (target_tree, target_node) = (TreeId::ROOT, NodeId(id.parse().ok()?));
    Some(Event::AccessKitActionRequest(ActionRequest {
        action,
        target_tree,
        target_node,
        data: None,
    }))
}
