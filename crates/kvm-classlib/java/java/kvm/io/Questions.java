package java.kvm.io;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;

/** What the system knows of names, interfaces and certificates. Only the thread that asks waits for the answer. */
public final class Questions {
    private Questions() {}

    /** One address on each line. */
    public static String addressesOf(String name) throws IOException {
        return text(Network.ADDRESSES_OF, name, null, null);
    }

    public static String nameOf(String address) throws IOException {
        return text(Network.NAME_OF, address, null, null);
    }

    public static String hostName() throws IOException {
        return text(Network.HOST_NAME, "the name of this host", null, null);
    }

    /** The lines that kvm-platform's {@code Question::Interfaces} describes. */
    public static String interfaces() throws IOException {
        return text(Network.INTERFACES, "the interfaces", null, null);
    }

    /** A list of certificates, which have their length before them in four bytes. */
    public static byte[] trustedRoots() throws IOException {
        return ask(Network.TRUSTED_ROOTS, "the trusted roots", null, null);
    }

    /** Why a server's chain does not lead to one of the roots. It is empty if it does. */
    public static String chainFault(byte[] chain, byte[] roots) throws IOException {
        return text(Network.CHAIN_FAULT, "a chain of certificates", chain, roots);
    }

    /** Why a certificate is not for a host. It is empty if it is. */
    public static String nameFault(byte[] certificate, String host) throws IOException {
        return text(Network.NAME_FAULT, host, certificate, null);
    }

    private static String text(int kind, String text, byte[] first, byte[] second) throws IOException {
        return new String(ask(kind, text, first, second), StandardCharsets.UTF_8);
    }

    private static byte[] ask(int kind, String text, byte[] first, byte[] second) throws IOException {
        Channel channel = new Channel(0);
        try {
            ByteArrayOutputStream answer = new ByteArrayOutputStream();
            byte[] piece = new byte[kind == Network.TRUSTED_ROOTS ? 16 << 10 : 256];
            int count = Network.open(channel, kind, text, first, second);
            if (count == 0) {
                count = Network.transfer(channel, Network.FINISH_OPENING, null, 0, 0, null, Network.FOR_EVER, false);
            }
            while (count >= 0) {
                answer.write(piece, 0, count);
                count = Network.transfer(channel, Network.READ, piece, 0, piece.length, null, Network.FOR_EVER, false);
            }
            if (count != -1) {
                throw new IOException(channel.failure);
            }
            return answer.toByteArray();
        } finally {
            channel.leave(Channel.CONNECTION);
        }
    }
}
