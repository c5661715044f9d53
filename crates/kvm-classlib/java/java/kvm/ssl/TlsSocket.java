package java.kvm.ssl;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.kvm.io.Network;
import java.kvm.io.TlsSession;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.SocketAddress;
import java.net.SocketException;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.locks.ReentrantLock;
import javax.net.ssl.HandshakeCompletedEvent;
import javax.net.ssl.HandshakeCompletedListener;
import javax.net.ssl.SSLException;
import javax.net.ssl.SSLHandshakeException;
import javax.net.ssl.SSLParameters;
import javax.net.ssl.SSLSession;

/** Carries the records of a session over a plain socket. One thread can read while another writes. */
final class TlsSocket extends LayeredSocket {
    private final TlsClient client;
    private final boolean closesPlain;
    private final List<HandshakeCompletedListener> listeners = new CopyOnWriteArrayList<>();
    private final ReentrantLock handshaking = new ReentrantLock();
    private final ReentrantLock reading = new ReentrantLock();
    private final ReentrantLock writing = new ReentrantLock();
    /** Null to take that of the plain socket. */
    private String host;
    private TlsSession session;
    /** No text passes until this is set. */
    private volatile boolean isTrusted;
    private volatile boolean isClosed;
    private boolean hasInputEnded;
    private boolean hasOutputEnded;

    private byte[] outgoing;
    /** What has arrived, and the session has yet to take. */
    private byte[] incoming;
    private int position;
    private int limit;

    TlsSocket(TlsContext context, Socket plain, String host, boolean closesPlain) {
        super(plain);
        client = new TlsClient(context);
        this.host = host;
        this.closesPlain = closesPlain;
    }

    @Override
    public void connect(SocketAddress endpoint, int timeout) throws IOException {
        plain.connect(endpoint, timeout);
        host = ((InetSocketAddress) endpoint).getHostString();
    }

    private void checkUsable() throws SocketException {
        if (isClosed || !isConnected()) {
            throw new SocketException(isClosed ? "Socket is closed" : "Socket is not connected");
        }
    }

    @Override
    public void startHandshake() throws IOException {
        checkUsable();
        if (isTrusted) {
            return;
        }
        handshaking.lock();
        try {
            if (isTrusted) {
                return;
            }
            if (session != null) {
                throw new SSLHandshakeException("The handshake has not finished");
            }
            shakeHands();
        } catch (IOException | RuntimeException | Error failure) {
            close();
            throw failure;
        } finally {
            handshaking.unlock();
        }
        for (HandshakeCompletedListener listener : listeners) {
            new Thread(() -> listener.handshakeCompleted(new HandshakeCompletedEvent(this, client.facts)),
                    "HandshakeCompletedNotify-Thread").start();
        }
    }

    private void shakeHands() throws IOException {
        host = host != null ? host : ((InetSocketAddress) plain.getRemoteSocketAddress()).getHostString();
        session = client.begin(host, getPort());
        incoming = new byte[SessionFacts.PACKET_SIZE];
        outgoing = new byte[SessionFacts.PACKET_SIZE];
        while (session.isHandshaking()) {
            flush();
            if (!receive()) {
                throw new SSLHandshakeException("Remote host terminated the handshake",
                        new EOFException("SSL peer shut down incorrectly"));
            }
        }
        client.judge(session, (trust, chain, authType) -> trust.checkServerTrusted(chain, authType, this));
        flush();
        isTrusted = true;
    }

    private void flush() throws IOException {
        for (int count; (count = session.takeRecords(outgoing)) > 0;) {
            plain.getOutputStream().write(outgoing, 0, count);
        }
    }

    /** Gives the session more of what the server has sent, unless that has ended. */
    private boolean receive() throws IOException {
        if (position == limit) {
            int count = plain.getInputStream().read(incoming);
            if (count < 0) {
                return false;
            }
            position = 0;
            limit = count;
        }
        try {
            position += session.putRecords(incoming, position, limit - position);
            return true;
        } catch (IOException broken) {
            checkUsable();
            close();
            throw isTrusted ? new SSLException(broken.getMessage()) : new SSLHandshakeException(broken.getMessage());
        }
    }

    private int read(byte[] bytes, int offset, int length) throws IOException {
        Objects.checkFromIndexSize(offset, length, bytes.length);
        startHandshake();
        reading.lock();
        try {
            while (!hasInputEnded) {
                checkUsable();
                int count = session.read(bytes, offset, length);
                if (count != Network.NOT_READY) {
                    return count;
                }
                // Many servers hang up without a word, which HotSpot allows too.
                hasInputEnded = !receive();
            }
            return -1;
        } finally {
            reading.unlock();
        }
    }

    private void write(byte[] bytes, int offset, int length) throws IOException {
        Objects.checkFromIndexSize(offset, length, bytes.length);
        startHandshake();
        writing.lock();
        try {
            for (int done = 0; done < length; flush()) {
                if (hasOutputEnded || isClosed) {
                    throw new SocketException("Connection or outbound has been closed");
                }
                done += session.write(bytes, offset + done, length - done);
            }
        } finally {
            writing.unlock();
        }
    }

    @Override
    public InputStream getInputStream() throws IOException {
        checkUsable();
        return new InputStream() {
            @Override
            public int read() throws IOException {
                byte[] one = new byte[1];
                return read(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
            }

            @Override
            public int read(byte[] bytes, int offset, int length) throws IOException {
                return TlsSocket.this.read(bytes, offset, length);
            }

            @Override
            public int available() throws IOException {
                return isTrusted && !isClosed ? session.available() : 0;
            }

            @Override
            public void close() throws IOException {
                TlsSocket.this.close();
            }
        };
    }

    @Override
    public OutputStream getOutputStream() throws IOException {
        checkUsable();
        return new OutputStream() {
            @Override
            public void write(int b) throws IOException {
                write(new byte[] {(byte) b}, 0, 1);
            }

            @Override
            public void write(byte[] bytes, int offset, int length) throws IOException {
                TlsSocket.this.write(bytes, offset, length);
            }

            @Override
            public void close() throws IOException {
                TlsSocket.this.close();
            }
        };
    }

    /** The caller holds the lock for writing. */
    private void endOutput() throws IOException {
        if (!hasOutputEnded && isTrusted) {
            session.endOutput();
            flush();
        }
        hasOutputEnded = true;
    }

    @Override
    public void shutdownOutput() throws IOException {
        checkUsable();
        writing.lock();
        try {
            endOutput();
        } finally {
            writing.unlock();
        }
        if (closesPlain && !plain.isOutputShutdown()) {
            plain.shutdownOutput();
        }
    }

    @Override
    public void shutdownInput() throws IOException {
        checkUsable();
        hasInputEnded = true;
        if (closesPlain && !plain.isInputShutdown()) {
            plain.shutdownInput();
        }
    }

    /** It does not wait for a thread that is stuck in a write, but cuts that off. */
    @Override
    public void close() throws IOException {
        if (isClosed) {
            return;
        }
        isClosed = true;
        if (writing.tryLock()) {
            try {
                endOutput();
            } catch (IOException gone) {
                // A peer that has gone needs no telling.
            } finally {
                writing.unlock();
            }
        }
        if (session != null) {
            session.close();
        }
        if (closesPlain) {
            plain.close();
        }
    }

    @Override
    public boolean isClosed() {
        return isClosed || plain.isClosed();
    }

    @Override
    public boolean isInputShutdown() {
        return hasInputEnded;
    }

    @Override
    public boolean isOutputShutdown() {
        return hasOutputEnded;
    }

    @Override
    public SSLSession getSession() {
        try {
            if (isConnected() && !handshaking.isHeldByCurrentThread()) {
                startHandshake();
            }
        } catch (IOException failure) {
            // The session with no cipher tells of it.
        }
        return client.facts;
    }

    @Override
    public SSLSession getHandshakeSession() {
        return client.pending;
    }

    @Override
    public String getApplicationProtocol() {
        return client.applicationProtocol;
    }

    @Override
    public String getHandshakeApplicationProtocol() {
        return null;
    }

    @Override
    public void addHandshakeCompletedListener(HandshakeCompletedListener listener) {
        if (listener == null) {
            throw new IllegalArgumentException("listener is null");
        }
        listeners.add(listener);
    }

    @Override
    public void removeHandshakeCompletedListener(HandshakeCompletedListener listener) {
        if (!listeners.remove(listener)) {
            throw new IllegalArgumentException(listener == null ? "listener is null" : "listener not registered");
        }
    }

    @Override
    public SSLParameters getSSLParameters() {
        return client.settings.getSSLParameters();
    }

    @Override
    public void setSSLParameters(SSLParameters parameters) {
        client.settings.setSSLParameters(parameters);
    }

    @Override
    public String[] getSupportedCipherSuites() {
        return client.settings.getSupportedCipherSuites();
    }

    @Override
    public String[] getEnabledCipherSuites() {
        return client.settings.getEnabledCipherSuites();
    }

    @Override
    public void setEnabledCipherSuites(String[] suites) {
        client.settings.setEnabledCipherSuites(suites);
    }

    @Override
    public String[] getSupportedProtocols() {
        return client.settings.getSupportedProtocols();
    }

    @Override
    public String[] getEnabledProtocols() {
        return client.settings.getEnabledProtocols();
    }

    @Override
    public void setEnabledProtocols(String[] protocols) {
        client.settings.setEnabledProtocols(protocols);
    }

    @Override
    public void setUseClientMode(boolean isClient) {
        client.settings.setUseClientMode(isClient);
    }

    @Override
    public boolean getUseClientMode() {
        return client.settings.getUseClientMode();
    }

    @Override
    public void setNeedClientAuth(boolean needs) {
        client.settings.setNeedClientAuth(needs);
    }

    @Override
    public boolean getNeedClientAuth() {
        return client.settings.getNeedClientAuth();
    }

    @Override
    public void setWantClientAuth(boolean wants) {
        client.settings.setWantClientAuth(wants);
    }

    @Override
    public boolean getWantClientAuth() {
        return client.settings.getWantClientAuth();
    }

    @Override
    public void setEnableSessionCreation(boolean creates) {
        client.settings.setEnableSessionCreation(creates);
    }

    @Override
    public boolean getEnableSessionCreation() {
        return client.settings.getEnableSessionCreation();
    }
}
