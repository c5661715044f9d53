package java.kvm.io;

import java.io.IOException;
import java.kvm.Protocol;
import java.kvm.midp.Device;
import javax.microedition.io.Connection;
import javax.microedition.io.ConnectionNotFoundException;

/** The profile's schemes. Each runs over a channel of the same scheme that the host has added, and hides that. */
public final class WebProtocol extends Protocol {
    private final String scheme;

    private WebProtocol(String scheme) {
        super(scheme);
        this.scheme = scheme;
    }

    public static void registerAll() {
        for (String scheme : new String[] {"http", "https", "ssl"}) {
            register(new WebProtocol(scheme));
        }
    }

    @Override
    public Connection open(String target, int mode, boolean timeouts) throws IOException {
        if (!Device.hasNetwork()) {
            throw new SecurityException("Access to the network is denied: " + scheme + ":" + target);
        }
        int timeout = Schemes.timeout(timeouts);
        if (scheme.equals("ssl")) {
            int semicolon = target.indexOf(';');
            Address address = new Address(semicolon < 0 ? target : target.substring(0, semicolon)).checkComplete();
            return new SecureSocket(openChannel("ssl:" + address, timeout), mode);
        }
        WebAddress address = new WebAddress(scheme, target);
        return scheme.equals("http") ? new Http(address, mode, timeout) : new Https(address, mode, timeout);
    }

    static Channel openChannel(String url, int timeout) throws IOException {
        Channel channel = Channel.open(Channel.ADDED, url, 0, timeout);
        if (channel == null) {
            throw new ConnectionNotFoundException("This device cannot open " + url);
        }
        return channel;
    }
}
