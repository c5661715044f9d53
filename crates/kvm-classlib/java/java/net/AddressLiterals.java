package java.net;

import java.io.ByteArrayOutputStream;
import java.kvm.net.Hosts;
import java.util.Arrays;

/** Reads IP addresses from text. Each method gives null for text of another form. */
final class AddressLiterals {
    private static final int LONGEST_IPV4 = 15;

    private AddressLiterals() {}

    static byte[] ipv4(String text) {
        return text.length() > LONGEST_IPV4 ? null : ipv4(text, false);
    }

    /** One to four numbers, of which the last fills what is left. POSIX also takes them in octal and hexadecimal. */
    static byte[] ipv4(String text, boolean isPosix) {
        String[] parts = text.split("\\.", -1);
        if (parts.length > 4) {
            return null;
        }
        long address = 0;
        for (int i = 0; i < parts.length; i++) {
            int bits = i < parts.length - 1 ? 8 : 32 - 8 * i;
            String part = parts[i];
            long value = !isPosix || !part.startsWith("0") ? number(part, 10)
                    : part.regionMatches(true, 1, "x", 0, 1) ? number(part.substring(2), 16) : number(part, 8);
            if (value >>> bits != 0) {
                return null;
            }
            address = address << bits | value;
        }
        return new byte[] {(byte) (address >> 24), (byte) (address >> 16), (byte) (address >> 8), (byte) address};
    }

    /** Gives -1 unless the digits make a number of 32 bits. */
    static long number(String digits, int radix) {
        long value = 0;
        for (int i = 0; i < digits.length(); i++) {
            int digit = digits.charAt(i) < 128 ? Character.digit(digits.charAt(i), radix) : -1;
            value = value * radix + digit;
            if (digit < 0 || value >>> 32 != 0) {
                return -1;
            }
        }
        return digits.isEmpty() ? -1 : value;
    }

    /** The text has no scope. */
    static byte[] ipv6(String text) {
        if (!Hosts.isIpv6(text)) {
            return null;
        }
        int gap = text.indexOf("::");
        byte[] address = Arrays.copyOf(groups(gap < 0 ? text : text.substring(0, gap)), 16);
        byte[] tail = groups(gap < 0 ? "" : text.substring(gap + 2));
        System.arraycopy(tail, 0, address, 16 - tail.length, tail.length);
        return address;
    }

    private static byte[] groups(String text) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream(16);
        for (String group : text.isEmpty() ? new String[0] : text.split(":")) {
            if (group.indexOf('.') >= 0) {
                bytes.writeBytes(ipv4(group, false));
            } else {
                int value = (int) number(group, 16);
                bytes.write(value >> 8);
                bytes.write(value);
            }
        }
        return bytes.toByteArray();
    }
}
