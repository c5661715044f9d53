package java.kvm.io;

import java.io.IOException;
import javax.microedition.io.Connection;
import javax.microedition.io.ConnectionNotFoundException;

/** Opens the URLs that stand for channels. A scheme that the embedder has added comes before a built-in one. */
public final class Schemes {
    private static final String TIMEOUT_PROPERTY = "kvm.io.timeout";
    private static final int DEFAULT_TIMEOUT = 30_000;

    private Schemes() {}

    /** The milliseconds that a wait may last, or 0 for no limit. */
    static int timeout(boolean isWanted) {
        String millis = isWanted ? System.getProperty(TIMEOUT_PROPERTY) : "0";
        return millis == null ? DEFAULT_TIMEOUT : number(millis, Integer.MAX_VALUE, TIMEOUT_PROPERTY);
    }

    public static Connection open(String scheme, String target, int mode, boolean timeouts) throws IOException {
        int timeout = timeout(timeouts);
        Channel added = Channel.open(Channel.ADDED, scheme + ":" + target, mode, timeout);
        if (added != null) {
            return new ChannelConnection(added, mode);
        }
        int semicolon = target.indexOf(';');
        String name = semicolon < 0 ? target : target.substring(0, semicolon);
        String parameters = target.substring(name.length());
        if (scheme.equalsIgnoreCase("file")) {
            return new FileConnection(name, parameters, mode, timeout);
        }
        if (scheme.equalsIgnoreCase("comm")) {
            return SerialPort.open(name, parameters, mode, timeout);
        }
        // Phones took parameters of their makers' own for sockets, which mean nothing here.
        if (scheme.equalsIgnoreCase("datagram")) {
            return new DatagramSocket(new Address(name), timeout);
        }
        boolean isSocket = scheme.equalsIgnoreCase("socket");
        if (!isSocket && !scheme.equalsIgnoreCase("serversocket")) {
            throw new ConnectionNotFoundException("Unknown scheme: " + scheme);
        }
        Address address = new Address(name);
        if (isSocket && !address.host.isEmpty()) {
            return new Socket(Channel.open(Channel.CLIENT, address.checkComplete().host, address.port, timeout), mode);
        }
        return new Listener(Channel.open(Channel.LISTENER, address.host, address.port, timeout), mode);
    }

    static int number(String digits, int max, String what) {
        long value = digits.isEmpty() ? -1 : 0;
        for (int i = 0; i < digits.length() && value >= 0 && value <= max; i++) {
            char c = digits.charAt(i);
            value = c >= '0' && c <= '9' ? value * 10 + (c - '0') : -1;
        }
        if (value < 0 || value > max) {
            throw new IllegalArgumentException("Illegal " + what + ": " + digits);
        }
        return (int) value;
    }
}
