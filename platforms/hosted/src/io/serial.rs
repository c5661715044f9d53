//! Serial ports.

use std::io;
use std::task::Waker;

use kvm_platform::{Channel, ChannelOption, IoError, IoPoll, Parity, SerialSettings};
use serial2::{CharSize, FlowControl, SerialPort, Settings, StopBits};

use super::reactor::Reactor;
use super::{device, failure};

pub(super) fn open(name: &str, wanted: SerialSettings, reactor: &Reactor) -> io::Result<Box<dyn Channel>> {
    let port = SerialPort::open(device::serial_path(name), |mut settings: Settings| {
        settings.set_raw();
        wanted.baud_rate.map_or(Ok(()), |rate| settings.set_baud_rate(rate))?;
        settings.set_char_size(if wanted.seven_bits { CharSize::Bits7 } else { CharSize::Bits8 });
        settings.set_stop_bits(if wanted.two_stop_bits { StopBits::Two } else { StopBits::One });
        settings.set_flow_control(if wanted.flow_control { FlowControl::RtsCts } else { FlowControl::None });
        settings.set_parity(match wanted.parity {
            Some(Parity::Odd) => serial2::Parity::Odd,
            Some(Parity::Even) => serial2::Parity::Even,
            _ => serial2::Parity::None,
        });
        Ok(settings)
    })?;
    Ok(Box::new(Serial { data: device::of_serial_port(port.try_clone()?, reactor), port }))
}

struct Serial {
    data: Box<dyn Channel>,
    port: SerialPort,
}

impl Serial {
    fn baud_rate(&mut self, wanted: Option<u32>) -> io::Result<u32> {
        let mut settings = self.port.get_configuration()?;
        if let Some(rate) = wanted {
            settings.set_baud_rate(rate)?;
            self.port.set_configuration(&settings)?;
        }
        settings.get_baud_rate()
    }
}

impl Channel for Serial {
    fn finish_opening(&mut self, waker: &Waker) -> IoPoll<()> {
        self.data.finish_opening(waker)
    }

    fn read(&mut self, buffer: &mut [u8], waker: &Waker) -> IoPoll<usize> {
        self.data.read(buffer, waker)
    }

    fn write(&mut self, bytes: &[u8], waker: &Waker) -> IoPoll<usize> {
        self.data.write(bytes, waker)
    }

    fn available(&mut self) -> Result<u64, IoError> {
        self.data.available()
    }

    fn option(&mut self, option: ChannelOption, value: Option<u32>) -> Result<u32, IoError> {
        if option == ChannelOption::BaudRate {
            self.baud_rate(value).map_err(failure)
        } else {
            Err(IoError::UNSUPPORTED)
        }
    }
}
