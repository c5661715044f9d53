package java.kvm.io;

import java.io.IOException;
import java.io.InputStream;
import javax.microedition.io.CommConnection;

/** A serial port, with the parameters of MIDP. */
final class SerialPort extends ChannelConnection implements CommConnection {
    // The settings are packed for the natives: the baud rate, where zero keeps the port's own, and then these.
    private static final int MAX_BAUD_RATE = (1 << 24) - 1;
    private static final int SEVEN_BITS = 1 << 24;
    private static final int TWO_STOP_BITS = 1 << 25;
    private static final int ODD_PARITY = 1 << 26;
    private static final int EVEN_PARITY = 1 << 27;
    private static final int FLOW_CONTROL = 1 << 28;

    private final boolean fillsBuffers;

    private SerialPort(Channel channel, int mode, boolean fillsBuffers) {
        super(channel, mode);
        this.fillsBuffers = fillsBuffers;
    }

    static SerialPort open(String name, String parameters, int mode, int timeout) throws IOException {
        if (name.isEmpty()) {
            throw new IllegalArgumentException("No port after comm:");
        }
        int settings = 0;
        for (int start = 1, end; start < parameters.length(); start = end + 1) {
            end = parameters.concat(";").indexOf(';', start);
            settings = apply(parameters.substring(start, end), settings);
        }
        boolean fillsBuffers = parameters.contains(";blocking=on");
        return new SerialPort(Channel.open(Channel.SERIAL_PORT, name, settings, timeout), mode, fillsBuffers);
    }

    private static int apply(String parameter, int settings) {
        switch (parameter) {
            case "bitsperchar=7": return settings | SEVEN_BITS;
            case "stopbits=2": return settings | TWO_STOP_BITS;
            case "parity=odd": return settings | ODD_PARITY;
            case "parity=even": return settings | EVEN_PARITY;
            case "autocts=on": case "autorts=on": return settings | FLOW_CONTROL;
            case "bitsperchar=8": case "stopbits=1": case "parity=none": case "autocts=off": case "autorts=off":
            case "blocking=on": case "blocking=off":
                return settings;
            default:
                String key = "baudrate=";
                if (!parameter.startsWith(key)) {
                    throw new IllegalArgumentException("Illegal parameter: " + parameter);
                }
                int baudRate = Schemes.number(parameter.substring(key.length()), MAX_BAUD_RATE, "baud rate");
                return settings & ~MAX_BAUD_RATE | baudRate;
        }
    }

    @Override
    public InputStream openInputStream() throws IOException {
        return fillsBuffers ? new FillingInput(super.openInputStream()) : super.openInputStream();
    }

    @Override
    public int getBaudRate() {
        return baudRate(-1);
    }

    @Override
    public int setBaudRate(int baudRate) {
        int previous = getBaudRate();
        baudRate(baudRate > 0 ? baudRate : -1);
        return previous;
    }

    /** The interface has no way to report a failure but a rate of -1. */
    private int baudRate(int wanted) {
        try {
            return channel.option(Channel.BAUD_RATE, wanted);
        } catch (IOException failure) {
            return -1;
        }
    }
}
