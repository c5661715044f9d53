package java.kvm.net;

/** The syntax of the addresses in URLs. */
public final class Hosts {
    private Hosts() {}

    /** Whether the text is an IPv6 address, which may end in an IPv4 one and in a scope. */
    public static boolean isIpv6(String text) {
        int percent = text.indexOf('%');
        if (percent == text.length() - 1) {
            return false;
        }
        String address = percent < 0 ? text : text.substring(0, percent);
        int gap = address.indexOf("::");
        if (gap < 0) {
            return countGroups(address, true) == 8;
        }
        int before = countGroups(address.substring(0, gap), false);
        int after = countGroups(address.substring(gap + 2), true);
        return before >= 0 && after >= 0 && before + after < 8;
    }

    /** The number of 16-bit groups, or -1 if one is malformed. */
    private static int countGroups(String text, boolean mayEndInIpv4) {
        if (text.isEmpty()) {
            return 0;
        }
        String[] groups = text.split(":", -1);
        for (int i = 0; i < groups.length; i++) {
            if (!isNumber(groups[i], 16, 0xffff)) {
                return mayEndInIpv4 && i == groups.length - 1 && isIpv4(groups[i]) ? groups.length + 1 : -1;
            }
        }
        return groups.length;
    }

    private static boolean isIpv4(String text) {
        String[] bytes = text.split("\\.", -1);
        for (String part : bytes) {
            if (!isNumber(part, 10, 0xff)) {
                return false;
            }
        }
        return bytes.length == 4;
    }

    private static boolean isNumber(String text, int radix, int max) {
        int value = 0;
        for (int i = 0; i < text.length(); i++) {
            int digit = text.charAt(i) < 128 ? Character.digit(text.charAt(i), radix) : -1;
            value = value * radix + digit;
            if (digit < 0 || value > max) {
                return false;
            }
        }
        return !text.isEmpty();
    }
}
