//! Where the server listens, and the addresses at which pupils and their teacher find it.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};

use super::keys::ClassKeys;
use crate::classroom::live::ClassCode;
use crate::explain::{Text, id, say};
use crate::link::Link;

const PORT: u16 = 8064;

/// How the adapters of containers, virtual machines and VPNs are named. No tablet is on these.
const VIRTUAL: [&str; 14] = [
    "docker",
    "br-",
    "bridge",
    "veth",
    "virbr",
    "vmnet",
    "vmware",
    "vbox",
    "virtualbox",
    "tun",
    "utun",
    "tailscale",
    "wg",
    "zt",
];

/// Who can connect.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Reach {
    #[default]
    ThisComputer,
    LocalNetwork,
}

impl Reach {
    pub(crate) fn of(address: SocketAddr) -> Self {
        if address.ip().to_canonical().is_loopback() {
            Self::ThisComputer
        } else {
            Self::LocalNetwork
        }
    }

    pub(crate) fn usual_address(self) -> SocketAddr {
        match self {
            Self::ThisComputer => (Ipv4Addr::LOCALHOST, PORT).into(),
            Self::LocalNetwork => (Ipv4Addr::UNSPECIFIED, PORT).into(),
        }
    }
}

/// All that it takes to find a class and get in.
#[derive(Clone, Debug)]
pub(crate) struct Invitation {
    bound: SocketAddr,
    /// This computer on each of its networks, if it listens on them all. The likeliest is first.
    networks: Vec<Ipv4Addr>,
    pub(super) keys: ClassKeys,
}

impl Invitation {
    pub(super) fn new(bound: SocketAddr, keys: ClassKeys) -> Self {
        let networks = if bound.ip().is_unspecified() { ranked(adapters()) } else { Vec::new() };
        Self { bound, networks, keys }
    }

    pub(crate) fn code(&self) -> &ClassCode {
        &self.keys.code
    }

    pub(crate) fn reach(&self) -> Reach {
        Reach::of(self.bound)
    }

    /// Says who can connect.
    pub(crate) fn reach_in_words(&self) -> Text {
        say!(match self.reach() {
            Reach::ThisComputer => id!("serve-private"),
            _ if self.bound.ip().is_unspecified() && self.networks.is_empty() =>
                id!("serve-offline"),
            Reach::LocalNetwork => id!("serve-shared"),
        })
    }

    /// What pupils type.
    pub(crate) fn address(&self) -> String {
        self.networks.first().map_or_else(|| self.at(self.own_ip()), |&ip| self.at(ip.into()))
    }

    /// That, and the same on each further network, in case the pupils are on one of those.
    pub(crate) fn addresses(&self) -> Vec<String> {
        let others = self.networks.iter().skip(1).map(|&ip| self.at(ip.into()));
        [self.address()].into_iter().chain(others).collect()
    }

    /// What pupils scan: an address with the code in it.
    pub(crate) fn link_to(&self, address: &str) -> String {
        Link::Class(Some(self.code().clone())).at(address)
    }

    /// On loopback where it can be, so that the key crosses no network.
    pub(crate) fn teacher(&self) -> String {
        format!("{}teacher?key={}", self.at(self.own_ip()), String::from(self.keys.key))
    }

    fn own_ip(&self) -> IpAddr {
        match self.bound.ip() {
            IpAddr::V4(Ipv4Addr::UNSPECIFIED) => Ipv4Addr::LOCALHOST.into(),
            IpAddr::V6(Ipv6Addr::UNSPECIFIED) => Ipv6Addr::LOCALHOST.into(),
            ip => ip,
        }
    }

    fn at(&self, ip: IpAddr) -> String {
        format!("http://{}/", SocketAddr::new(ip, self.bound.port()))
    }
}

struct Adapter {
    name: String,
    ip: Ipv4Addr,
    is_up: bool,
    is_tunnel: bool,
}

/// This asks the system, and sends nothing anywhere.
fn adapters() -> impl Iterator<Item = Adapter> {
    if_addrs::get_if_addrs().unwrap_or_default().into_iter().filter_map(|it| {
        let IpAddr::V4(ip) = it.ip() else { return None };
        Some(Adapter { ip, is_up: it.is_oper_up(), is_tunnel: it.is_p2p(), name: it.name })
    })
}

fn ranked(adapters: impl Iterator<Item = Adapter>) -> Vec<Ipv4Addr> {
    let mut adapters: Vec<Adapter> = adapters.filter(|it| !it.ip.is_loopback()).collect();
    adapters.sort_by_key(|Adapter { name, ip, is_up, is_tunnel }| {
        let is_virtual = VIRTUAL.iter().any(|start| name.to_lowercase().starts_with(start));
        (!is_up, *is_tunnel || is_virtual, ip.is_link_local(), !ip.is_private())
    });
    adapters.into_iter().map(|adapter| adapter.ip).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn invitation(bound: &str, networks: &[(&str, &str)]) -> Invitation {
        let adapter = |&(name, ip): &(&str, &str)| Adapter {
            name: name.into(),
            ip: ip.parse().unwrap(),
            is_up: name != "unplugged",
            is_tunnel: name == "ppp0",
        };
        let keys = toml::from_str(include_str!("../../tests/samples/class-keys-1.toml")).unwrap();
        let networks = ranked(networks.iter().map(adapter));
        Invitation { bound: bound.parse().unwrap(), networks, keys }
    }

    #[test]
    fn the_classroom_network_comes_before_every_other() {
        let shared = invitation(
            "0.0.0.0:8064",
            &[
                ("lo", "127.0.0.1"),
                ("unplugged", "192.168.0.9"),
                ("docker0", "172.17.0.1"),
                ("vEthernet (WSL)", "172.20.0.1"),
                ("ppp0", "10.8.0.2"),
                ("eth1", "169.254.3.3"),
                ("eth0", "203.0.113.7"),
                ("Wi-Fi", "192.168.1.23"),
            ],
        );
        assert_eq!(shared.link_to(&shared.address()), "http://192.168.1.23:8064/#class=KM7XR4");
        let all = shared.addresses();
        assert_eq!((all.len(), &*all[1]), (7, "http://203.0.113.7:8064/"));
        assert!(shared.teacher().starts_with("http://127.0.0.1:8064/teacher?key=7c1e"));
        assert_eq!(shared.reach_in_words(), say!("serve-shared"));
    }

    #[test]
    fn it_says_when_no_other_device_can_connect() {
        let offline = invitation("0.0.0.0:80", &[("lo", "127.0.0.1")]);
        assert_eq!(offline.address(), "http://127.0.0.1:80/");
        assert_eq!(offline.reach_in_words(), say!("serve-offline"));
        let private = invitation("[::1]:80", &[]);
        assert_eq!(private.address(), "http://[::1]:80/");
        assert_eq!(private.reach_in_words(), say!("serve-private"));
    }
}
