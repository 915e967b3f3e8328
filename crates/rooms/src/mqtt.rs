//! One connection to a relay: MQTT 3.1.1, on a single topic, with no delivery promised.

use mqtt_protocol_core::mqtt::common::Cursor;
use mqtt_protocol_core::mqtt::connection::Event;
use mqtt_protocol_core::mqtt::packet::{Packet, SubEntry, SubOpts, v3_1_1};
use mqtt_protocol_core::mqtt::prelude::*;
use mqtt_protocol_core::mqtt::result_code::{ConnectReturnCode, MqttError, SubackReturnCode};
use mqtt_protocol_core::mqtt::{Connection, Version, role};

/// A hidden tab's timers can stand still for a minute. Heartbeats keep the connection alive.
const KEEP_ALIVE_S: u16 = 300;

/// What a managed broker asks for. It is in the page, and so is no secret.
pub struct Login {
    pub user: String,
    pub password: String,
}

pub struct Session {
    connection: Connection<role::Client>,
    topic: String,
    is_accepted: bool,
    /// Whether the relay has turned down the login or the topic. Trying again would not help.
    pub is_refused: bool,
    /// What is to be written to the socket, and the room's packets that have come from it.
    pub outgoing: Vec<Vec<u8>>,
    pub incoming: Vec<Vec<u8>>,
}

impl Session {
    /// With no `login`, the room's id is the user name, by which the relay keeps each room to its own topic.
    pub fn connect(room: &str, client: &str, login: Option<&Login>) -> Result<Session, MqttError> {
        let connection = Connection::new(Version::V3_1_1);
        let topic = format!("wallkick/{room}/all");
        let mut session = Session {
            connection,
            topic,
            is_accepted: false,
            is_refused: false,
            outgoing: Vec::new(),
            incoming: Vec::new(),
        };
        let packet = v3_1_1::Connect::builder().client_id(client)?.keep_alive(KEEP_ALIVE_S);
        let packet = match login {
            Some(Login { user, password }) => {
                packet.user_name(user.as_str())?.password(password.as_bytes().to_vec())?
            }
            None => packet.user_name(room)?,
        };
        session.send(packet.clean_session(true).build()?.into())?;
        Ok(session)
    }

    /// Before the relay has accepted the connection, the packet is dropped.
    pub fn publish(&mut self, packet: &[u8]) -> Result<(), MqttError> {
        if !self.is_accepted {
            return Ok(());
        }
        self.send(v3_1_1::Publish::builder().topic_name(self.topic.as_str())?.payload(packet).build()?.into())
    }

    /// Takes bytes from the socket, which need not end where a packet does.
    pub fn read(&mut self, bytes: &[u8]) -> Result<(), MqttError> {
        let mut cursor = Cursor::new(bytes);
        while (cursor.position() as usize) < bytes.len() {
            let events = self.connection.recv(&mut cursor);
            self.follow(events)?;
        }
        Ok(())
    }

    fn send(&mut self, packet: Packet) -> Result<(), MqttError> {
        let events = self.connection.send(packet);
        self.follow(events)
    }

    fn follow(&mut self, events: Vec<Event>) -> Result<(), MqttError> {
        for event in events {
            match event {
                Event::RequestSendPacket { packet, .. } => self.outgoing.push(packet.to_continuous_buffer()),
                Event::NotifyPacketReceived(Packet::V3_1_1Connack(answer)) => match answer.return_code() {
                    ConnectReturnCode::Accepted => self.subscribe()?,
                    ConnectReturnCode::ServerUnavailable => {}
                    _ => self.is_refused = true,
                },
                Event::NotifyPacketReceived(Packet::V3_1_1Suback(answer)) => {
                    self.is_refused = answer.return_codes().contains(&SubackReturnCode::Failure);
                }
                Event::NotifyPacketReceived(Packet::V3_1_1Publish(it)) => {
                    self.incoming.push(it.payload().as_slice().to_vec())
                }
                Event::NotifyError(error) => return Err(error),
                // Timers for pings, and the relay's other answers.
                _ => {}
            }
        }
        Ok(())
    }

    fn subscribe(&mut self) -> Result<(), MqttError> {
        let id = self.connection.acquire_packet_id()?;
        let entry = SubEntry::new(self.topic.as_str(), SubOpts::new())?;
        self.is_accepted = true;
        self.send(v3_1_1::Subscribe::builder().packet_id(id).entries(vec![entry]).build()?.into())
    }
}
