package java.kvm.io;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import javax.microedition.pki.Certificate;

/** The printable parts of a certificate that the host has verified (RFC 5280, 4.1). */
final class X509 implements Certificate {
    private static final int BMP_STRING = 0x1e;
    private static final int UTC_TIME = 0x17;
    /** The members of what is signed. A verified certificate has version 3, and so has all of them. */
    private static final int SERIAL_NUMBER = 1;
    private static final int ALGORITHM = 2;
    private static final int ISSUER = 3;
    private static final int VALIDITY = 4;
    private static final int SUBJECT = 5;

    private final byte[] der;
    private final List<Node> signed;

    /** A value of DER. */
    private final class Node {
        final int tag;
        final int start;
        final int end;

        Node(int at) {
            tag = der[at] & 0xff;
            int first = der[at + 1] & 0xff;
            int length = first < 0x80 ? first : 0;
            start = at + 2 + (first < 0x80 ? 0 : first - 0x80);
            for (int i = at + 2; i < start; i++) {
                length = length << 8 | der[i] & 0xff;
            }
            end = start + length;
        }

        List<Node> children() {
            List<Node> children = new ArrayList<>();
            for (int at = start; at < end; at = children.getLast().end) {
                children.add(new Node(at));
            }
            return children;
        }

        String text() {
            return new String(der, start, end - start,
                    tag == BMP_STRING ? StandardCharsets.UTF_16BE : StandardCharsets.UTF_8);
        }

        String identifier() {
            StringBuilder dotted =
                    new StringBuilder().append((der[start] & 0xff) / 40).append('.').append((der[start] & 0xff) % 40);
            long arc = 0;
            for (int i = start + 1; i < end; i++) {
                arc = arc << 7 | der[i] & 0x7f;
                if (der[i] >= 0) {
                    dotted.append('.').append(arc);
                    arc = 0;
                }
            }
            return dotted.toString();
        }
    }

    X509(byte[] der) {
        this.der = der;
        signed = new Node(0).children().get(0).children();
    }

    private static String label(String identifier) {
        switch (identifier) {
            case "2.5.4.3": return "CN";
            case "2.5.4.4": return "SN";
            case "2.5.4.6": return "C";
            case "2.5.4.7": return "L";
            case "2.5.4.8": return "ST";
            case "2.5.4.9": return "STREET";
            case "2.5.4.10": return "O";
            case "2.5.4.11": return "OU";
            case "1.2.840.113549.1.9.1": return "EmailAddress";
            case "1.2.840.113549.1.1.5": return "SHA1withRSA";
            case "1.2.840.113549.1.1.11": return "SHA256withRSA";
            case "1.2.840.113549.1.1.12": return "SHA384withRSA";
            case "1.2.840.113549.1.1.13": return "SHA512withRSA";
            case "1.2.840.10045.4.3.2": return "SHA256withECDSA";
            case "1.2.840.10045.4.3.3": return "SHA384withECDSA";
            default: return identifier;
        }
    }

    private String name(int member) {
        StringJoiner name = new StringJoiner(";");
        for (Node set : signed.get(member).children()) {
            for (Node attribute : set.children()) {
                List<Node> pair = attribute.children();
                name.add(label(pair.get(0).identifier()) + "=" + pair.get(1).text());
            }
        }
        return name.toString();
    }

    private long time(int index) {
        Node time = signed.get(VALIDITY).children().get(index);
        String digits = time.text();
        return WebDates.parseDigits(time.tag != UTC_TIME ? digits : (digits.charAt(0) < '5' ? "20" : "19") + digits);
    }

    @Override
    public String getSubject() {
        return name(SUBJECT);
    }

    @Override
    public String getIssuer() {
        return name(ISSUER);
    }

    @Override
    public String getType() {
        return "X.509";
    }

    @Override
    public String getVersion() {
        return "3";
    }

    @Override
    public String getSigAlgName() {
        return label(signed.get(ALGORITHM).children().get(0).identifier());
    }

    @Override
    public long getNotBefore() {
        return time(0);
    }

    @Override
    public long getNotAfter() {
        return time(1);
    }

    @Override
    public String getSerialNumber() {
        Node number = signed.get(SERIAL_NUMBER);
        StringJoiner hex = new StringJoiner(":");
        for (int i = number.start; i < number.end; i++) {
            hex.add(Integer.toHexString(der[i] & 0xff | 0x100).substring(1).toUpperCase());
        }
        return hex.toString();
    }
}
