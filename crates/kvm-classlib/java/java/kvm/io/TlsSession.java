package java.kvm.io;

import java.io.IOException;
import java.nio.charset.StandardCharsets;

/** The client's side of TLS, with no input or output of its own. It trusts any server: the caller judges the chain. */
public final class TlsSession {
    private static final int PUT_RECORDS = 0;
    private static final int TAKE_RECORDS = 1;
    private static final int END_OUTPUT = 2;
    private static final int IS_HANDSHAKING = 3;
    private static final int AVAILABLE = 4;
    // Facts. Each gives its length, and is copied if it fits.
    private static final int VERSION = 5;
    private static final int CIPHER_SUITE = 6;
    private static final int APPLICATION_PROTOCOL = 7;
    private static final int PEER_CHAIN = 8;

    /** The most plain text in one record. */
    public static final int RECORD_SIZE = 16 << 10;

    private final Channel channel = new Channel(0);

    /**
     * @param serverName what the server is told, or empty for nothing
     * @param enabled the names of versions and cipher suites, with spaces between
     * @param protocols those of the application, each after a byte that has its length
     */
    public TlsSession(String serverName, String enabled, byte[] protocols) throws IOException {
        check(Network.open(channel, Network.TLS_CLIENT, serverName, enabled.getBytes(StandardCharsets.UTF_8),
                protocols));
    }

    private int check(int result) throws IOException {
        if (result >= -1 || result == Network.NOT_READY) {
            return result;
        }
        throw new IOException(channel.failure);
    }

    /** Gives how many of the bytes from the server it has taken. */
    public int putRecords(byte[] bytes, int offset, int length) throws IOException {
        return check(Network.secure(channel, PUT_RECORDS, bytes, offset, length));
    }

    /** Gives how many bytes it had for the server. */
    public int takeRecords(byte[] bytes) throws IOException {
        return check(Network.secure(channel, TAKE_RECORDS, bytes, 0, bytes.length));
    }

    /** Gives {@link Network#NOT_READY} if it needs more records. */
    public int read(byte[] bytes, int offset, int length) throws IOException {
        return check(Network.transfer(channel, Network.READ, bytes, offset, length, null, Network.NO_WAIT, false));
    }

    /** Seals a record, and gives how much of the text is in it. */
    public int write(byte[] bytes, int offset, int length) throws IOException {
        int piece = Math.min(length, RECORD_SIZE);
        return check(Network.transfer(channel, Network.WRITE, bytes, offset, piece, null, Network.NO_WAIT, false));
    }

    public void endOutput() throws IOException {
        ask(END_OUTPUT);
    }

    public boolean isHandshaking() throws IOException {
        return ask(IS_HANDSHAKING) != 0;
    }

    public int available() throws IOException {
        return ask(AVAILABLE);
    }

    public String version() throws IOException {
        return new String(fact(VERSION), StandardCharsets.ISO_8859_1);
    }

    public String cipherSuite() throws IOException {
        return new String(fact(CIPHER_SUITE), StandardCharsets.ISO_8859_1);
    }

    public String applicationProtocol() throws IOException {
        return new String(fact(APPLICATION_PROTOCOL), StandardCharsets.ISO_8859_1);
    }

    /** A list of certificates, which have their length before them in four bytes. */
    public byte[] peerChain() throws IOException {
        return fact(PEER_CHAIN);
    }

    private int ask(int what) throws IOException {
        return check(Network.secure(channel, what, null, 0, 0));
    }

    private byte[] fact(int what) throws IOException {
        byte[] fact = new byte[ask(what)];
        check(Network.secure(channel, what, fact, 0, fact.length));
        return fact;
    }

    public void close() {
        channel.leave(Channel.CONNECTION);
    }
}
