package java.net;

import java.security.Permission;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.StringJoiner;

/** A permission for hosts and ports, which nothing enforces. Hosts are compared as text, with no look-up. */
public final class SocketPermission extends Permission {
    private static final int RESOLVE = 8;

    private final String host;
    private final int lowestPort;
    private final int highestPort;
    private final int mask;

    public SocketPermission(String target, String actions) {
        super(target.isEmpty() ? "localhost" : target);
        String name = getName();
        int colon = name.indexOf(':', name.indexOf(']') + 1);
        host = (colon < 0 ? name : name.substring(0, colon)).toLowerCase(Locale.ROOT);
        if (host.lastIndexOf('*') > 0 || host.startsWith("*") && host.length() > 1 && !host.startsWith("*.")) {
            throw new IllegalArgumentException("invalid host wildcard specification");
        }
        String ports = colon < 0 ? "" : name.substring(colon + 1);
        int dash = ports.indexOf('-');
        lowestPort = port(dash < 0 ? ports : ports.substring(0, dash), 0, ports);
        highestPort = port(ports.substring(dash + 1), 65535, ports);
        mask = maskOf(actions);
    }

    private static int port(String digits, int fallback, String range) {
        int port = digits.isEmpty() || digits.equals("*") ? fallback : (int) AddressLiterals.number(digits, 10);
        return Socket.check(port >= 0, port, "invalid port range: " + range);
    }

    private static List<String> actionNames() {
        return List.of("connect", "listen", "accept", "resolve");
    }

    private static int maskOf(String actions) {
        if (Objects.requireNonNull(actions, "action can't be null").isEmpty()) {
            throw new IllegalArgumentException("action can't be empty");
        }
        int mask = RESOLVE;
        for (String action : actions.split(",", -1)) {
            int bit = actionNames().indexOf(action.trim().toLowerCase(Locale.ROOT));
            mask |= 1 << Socket.check(bit >= 0, bit, "invalid permission: " + actions);
        }
        return mask;
    }

    @Override
    public boolean implies(Permission permission) {
        if (!(permission instanceof SocketPermission)) {
            return false;
        }
        SocketPermission other = (SocketPermission) permission;
        return (other.mask & ~mask) == 0
                && (other.mask == RESOLVE || other.lowestPort >= lowestPort && other.highestPort <= highestPort)
                && (host.startsWith("*") ? other.host.endsWith(host.substring(1)) : host.equals(other.host));
    }

    @Override
    public String getActions() {
        StringJoiner text = new StringJoiner(",");
        for (int bit = 0; bit < 4; bit++) {
            if ((mask >> bit & 1) != 0) {
                text.add(actionNames().get(bit));
            }
        }
        return text.toString();
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof SocketPermission && implies((Permission) other) && ((Permission) other).implies(this);
    }

    @Override
    public int hashCode() {
        return host.hashCode();
    }
}
