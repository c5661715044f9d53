package java.net;

import java.io.IOException;
import java.kvm.io.Questions;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Asks the system for the addresses of names, and remembers them for half a minute. */
final class NameService {
    private static final long LIFE_IN_NANOS = 30_000_000_000L;
    private static final int MOST_REMEMBERED = 256;
    private static final Map<String, NameService> ANSWERS = new HashMap<>();

    private final InetAddress[] addresses;
    private final long time = System.nanoTime();

    private NameService(InetAddress[] addresses) {
        this.addresses = addresses;
    }

    static InetAddress[] lookUp(String name) throws UnknownHostException {
        synchronized (ANSWERS) {
            NameService known = ANSWERS.get(name);
            if (known != null && System.nanoTime() - known.time < LIFE_IN_NANOS) {
                return known.addresses.clone();
            }
        }
        InetAddress[] addresses = ask(name);
        synchronized (ANSWERS) {
            if (ANSWERS.size() == MOST_REMEMBERED) {
                ANSWERS.clear();
            }
            ANSWERS.put(name, new NameService(addresses));
        }
        return addresses.clone();
    }

    private static InetAddress[] ask(String name) throws UnknownHostException {
        if (name.indexOf(0) >= 0) {
            throw new UnknownHostException("NUL character not allowed in hostname");
        }
        String[] lines;
        try {
            lines = Questions.addressesOf(name).split("\n");
        } catch (IOException unknown) {
            throw new UnknownHostException(name + ": " + unknown.getMessage());
        }
        List<InetAddress> addresses = new ArrayList<>();
        for (String line : lines) {
            InetAddress address = InetAddress.getByAddress(name, InetAddress.ofLiteral(line).address);
            if (address instanceof Inet4Address) {
                addresses.add(address);
            } else if (!Boolean.getBoolean("java.net.preferIPv4Stack")) {
                addresses.add(Boolean.getBoolean("java.net.preferIPv6Addresses") ? 0 : addresses.size(), address);
            }
        }
        if (addresses.isEmpty()) {
            throw new UnknownHostException(name + ": No address associated with hostname");
        }
        return addresses.toArray(new InetAddress[0]);
    }

    /**
     * The owner of an address can claim any name, so one counts only if it leads back. Otherwise this is the number.
     */
    static String nameOf(InetAddress address) {
        try {
            String name = Questions.nameOf(InetAddress.getByAddress(address.address).getHostAddress());
            if (Arrays.asList(lookUp(name)).contains(address)) {
                return name;
            }
        } catch (IOException nameless) {
            // The number serves.
        }
        return address.getHostAddress();
    }
}
