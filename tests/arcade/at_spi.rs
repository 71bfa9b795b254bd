//! Reads and works the real window over AT-SPI, as Orca does, on a session bus of its own.

use std::io::{BufRead, BufReader};
use std::process::Stdio;

use zbus::blocking::{Connection, Proxy, connection};
use zbus::zvariant::OwnedObjectPath;

use super::x_server::{Desktop, Running, wait_for, wait_for_log};
use super::*;

// From `AtspiStateType` and `AtspiRole`.
const FOCUSED: u32 = 1 << 12;
const BUTTON: u32 = 43;
const SLIDER: u32 = 51;
const SPIN_BUTTON: u32 = 52;

/// An object's bus name and path.
type Accessible = (String, OwnedObjectPath);

struct Reader(Connection);

impl Reader {
    fn interface(&self, (name, path): &Accessible, interface: &str) -> Proxy<'static> {
        let interface = format!("org.a11y.atspi.{interface}");
        Proxy::new_owned(self.0.clone(), name.clone(), path.clone(), interface).unwrap()
    }

    fn search(&self, from: Accessible, name: &str) -> Option<Accessible> {
        let accessible = self.interface(&from, "Accessible");
        if accessible.get_property::<String>("Name").is_ok_and(|found| found == name) {
            return Some(from);
        }
        let children: Vec<Accessible> = accessible.call("GetChildren", &()).ok()?;
        children.into_iter().find_map(|child| self.search(child, name))
    }

    fn find(&self, name: &str) -> Accessible {
        let path = OwnedObjectPath::try_from("/org/a11y/atspi/accessible/root").unwrap();
        let mut found = None;
        wait_for(name, || {
            found = self.search(("org.a11y.atspi.Registry".into(), path.clone()), name);
            found.is_some()
        });
        found.unwrap()
    }

    fn role(&self, name: &str) -> u32 {
        self.interface(&self.find(name), "Accessible").call("GetRole", &()).unwrap()
    }

    fn has_focus(&self, name: &str) -> bool {
        let states: Vec<u32> =
            self.interface(&self.find(name), "Accessible").call("GetState", &()).unwrap();
        states[0] & FOCUSED != 0
    }

    fn click(&self, name: &str) {
        assert!(
            self.interface(&self.find(name), "Action").call::<_, _, bool>("DoAction", &0).unwrap()
        );
    }
}

#[test]
fn a_screen_reader_hears_roles_names_values_and_focus_and_presses_buttons() {
    let sandbox = Sandbox::new();
    let desktop = Desktop::start();
    let mut daemon = desktop.command("dbus-daemon --session --nofork --print-address");
    daemon.env("XDG_RUNTIME_DIR", sandbox.0.path()).env("GSETTINGS_BACKEND", "memory");
    let mut daemon = Running(daemon.stdout(Stdio::piped()).spawn().expect("dbus is installed"));
    let mut address = String::new();
    BufReader::new(daemon.0.stdout.take().unwrap()).read_line(&mut address).unwrap();
    let connect =
        |address: &str| connection::Builder::address(address.trim()).unwrap().build().unwrap();

    let session = connect(&address);
    let launcher =
        |interface| Proxy::new(&session, "org.a11y.Bus", "/org/a11y/bus", interface).unwrap();
    launcher("org.a11y.Status").set_property("ScreenReaderEnabled", true).unwrap();
    launcher("org.a11y.Status").set_property("IsEnabled", true).unwrap();
    let reader =
        Reader(connect(&launcher("org.a11y.Bus").call::<_, _, String>("GetAddress", &()).unwrap()));

    let mut command = sandbox.command("");
    command.env("DBUS_SESSION_BUS_ADDRESS", address.trim());
    let _arcade = desktop.open_with(&sandbox, command);
    assert_eq!(reader.role("Uber Shape"), BUTTON);
    reader.click("Settings");
    wait_for_log(&sandbox, "settings", 1);
    assert_eq!(["Music", "Language, Auto"].map(|name| reader.role(name)), [SLIDER, SPIN_BUTTON]);
    let volume =
        || reader.interface(&reader.find("Music"), "Value").get_property::<f64>("CurrentValue");
    assert_eq!(volume().unwrap(), 90.0);

    desktop.press("Down Down Left");
    wait_for("the focus and the volume", || reader.has_focus("Music") && volume().unwrap() == 80.0);
    reader.click("Language, Auto");
    reader.click("Language, English");
    reader.find("Idioma, Español");
}
