//! Gives a program natives that use the host's state, throw, finish on another thread, and wait for events.

use std::thread;

use kvm_core::{Env, Error, Reply, Vm};

const JAR: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/examples/examples.jar");
const SWITCHED_OFF: i32 = -1;

#[derive(Default)]
struct House {
    heater_log: Vec<bool>,
}

fn set_heater(env: &mut Env<House>, on: bool) {
    env.state_mut().heater_log.push(on);
}

fn read_sensor(env: &mut Env<House>, room: String) -> Result<Reply<f64>, Error> {
    if room != "kitchen" {
        return Err(Error::throw("java.io.IOException", format!("the {room} has no sensor")));
    }
    let (reply, completion) = env.reply_later();
    thread::spawn(|| completion.complete(19.5));
    Ok(reply)
}

fn main() -> Result<(), Error> {
    let mut vm = Vm::builder_with(House::default())
        .class_path([JAR])
        .native("Thermostat", "setHeater", set_heater)
        .native("Thermostat", "readSensor", read_sensor)
        .native("Thermostat", "nextSetting", |env: &mut Env<House>| env.next_event())
        .build()?;

    let dial = vm.remote();
    thread::spawn(move || [21, 18, SWITCHED_OFF].map(|setting| dial.post(setting)));

    assert_eq!(vm.run_main("Thermostat", &["kitchen"])?, 0);
    assert_eq!(vm.state().heater_log, [true, false]);
    Ok(())
}
