//! Passes the app's description to the system's screen reader through AccessKit, and its commands back.

use std::sync::mpsc::{self, Receiver, Sender};

use accesskit::{
    Action, ActionHandler, ActionRequest, ActivationHandler, DeactivationHandler, Live, Node,
    NodeId, Toggled, TreeId, TreeInfo, TreeUpdate,
};
use accesskit_winit::Adapter;
use quarters_canvas::{Element, ElementKey, Role};
use quarters_host::{App, ControlAction, Description, PlatformEvent};
use winit::event::WindowEvent;
use winit::event_loop::ActiveEventLoop;
use winit::window::Window;

/// An element's node has its key for an id, so these lie above every key.
const WINDOW: NodeId = NodeId(1 << 32);
const ANNOUNCEMENT: NodeId = NodeId(WINDOW.0 + 1);

pub struct ScreenReader {
    adapter: Adapter,
    messages: Receiver<Message>,
    /// What the screen reader has. `None` if it is waiting for a whole tree.
    sent: Option<Description>,
}

enum Message {
    Activated,
    Request(ActionRequest),
}

/// AccessKit calls this on a thread of its own.
#[derive(Clone)]
struct Handler(Sender<Message>);

impl ActivationHandler for Handler {
    fn request_initial_tree(&mut self) -> Option<TreeUpdate> {
        // Sending fails only once the window has closed.
        let _ = self.0.send(Message::Activated);
        None
    }
}

impl ActionHandler for Handler {
    fn do_action(&mut self, request: ActionRequest) {
        let _ = self.0.send(Message::Request(request));
    }
}

impl DeactivationHandler for Handler {
    // The adapter stops asking for updates by itself.
    fn deactivate_accessibility(&mut self) {}
}

impl ScreenReader {
    /// The window must not have been shown yet. This shows it.
    pub fn attach(event_loop: &ActiveEventLoop, window: &Window) -> Self {
        let (sender, messages) = mpsc::channel();
        let handler = Handler(sender);
        let adapter = Adapter::with_direct_handlers(
            event_loop,
            window,
            handler.clone(),
            handler.clone(),
            handler,
        );
        window.set_visible(true);
        Self { adapter, messages, sent: None }
    }

    pub fn window_event(&mut self, window: &Window, event: &WindowEvent) {
        self.adapter.process_event(window, event);
    }

    pub fn exchange(&mut self, app: &mut dyn App) {
        for message in self.messages.try_iter() {
            match message {
                Message::Activated => self.sent = None,
                Message::Request(request) => {
                    if let Some(command) = command_for(&request) {
                        app.platform_event(command);
                    }
                }
            }
        }
        if let Some(description) = app.description()
            && self.sent.as_ref() != Some(description)
        {
            self.adapter.update_if_active(|| {
                self.sent = Some(description.clone());
                tree_of(description)
            });
        }
    }
}

fn command_for(request: &ActionRequest) -> Option<PlatformEvent> {
    let action = match request.action {
        Action::Click => ControlAction::Activate,
        Action::Focus | Action::ScrollIntoView => ControlAction::Focus,
        Action::Increment => ControlAction::Increase,
        Action::Decrement => ControlAction::Decrease,
        _ => return None,
    };
    let element = ElementKey(request.target_node.0.try_into().ok()?);
    Some(PlatformEvent::Command { element, action })
}

fn tree_of(description: &Description) -> TreeUpdate {
    let id_of = |element: &Element| NodeId(element.key.0.into());
    let mut nodes = Vec::from_iter(description.elements.iter().map(|it| (id_of(it), node_of(it))));

    let mut announcement = Node::new(accesskit::Role::Status);
    announcement.set_label(description.announcement.as_str());
    announcement.set_live(Live::Polite);
    nodes.push((ANNOUNCEMENT, announcement));

    let mut window = Node::new(accesskit::Role::Window);
    window.set_label("Quarters");
    window.set_language(description.language);
    window.set_children(Vec::from_iter(nodes.iter().map(|&(id, _)| id)));
    nodes.push((WINDOW, window));

    let focus = description.elements.iter().find(|element| element.has_focus).map_or(WINDOW, id_of);
    TreeUpdate { nodes, tree: Some(TreeInfo::new(WINDOW)), tree_id: TreeId::ROOT, focus }
}

fn node_of(element: &Element) -> Node {
    let mut node = Node::new(match element.role {
        Role::Heading => accesskit::Role::Heading,
        Role::Label => accesskit::Role::Label,
        Role::Button => accesskit::Role::Button,
        Role::Switch { .. } => accesskit::Role::Switch,
        Role::Choice => accesskit::Role::SpinButton,
        Role::Slider { .. } => accesskit::Role::Slider,
        Role::TextField => accesskit::Role::TextInput,
    });
    let name = element.name.as_str();
    match (element.role, &element.value) {
        // AccessKit takes a label's text from its value.
        (Role::Label, _) => node.set_value(name),
        // AT-SPI has only numbers for values, and a button has none anywhere. In the name, a value
        // is read with it, and again when it changes.
        (Role::Button | Role::Choice | Role::TextField, Some(value)) => {
            node.set_label(format!("{name}, {value}"));
        }
        _ => node.set_label(name),
    }
    match element.role {
        Role::Switch { is_on } => node.set_toggled(Toggled::from(is_on)),
        Role::Slider { level } => {
            node.set_min_numeric_value(0.0);
            node.set_max_numeric_value(100.0);
            node.set_numeric_value((100.0 * f64::from(level)).round());
        }
        _ => {}
    }
    if element.role.is_control() {
        node.add_action(Action::Focus);
        node.add_action(Action::Click);
    }
    if element.role.has_steps() {
        node.add_action(Action::Increment);
        node.add_action(Action::Decrement);
    }
    let [x0, y0] = element.area.min.to_array().map(f64::from);
    let [x1, y1] = element.area.max.to_array().map(f64::from);
    node.set_bounds(accesskit::Rect { x0, y0, x1, y1 });
    node
}
