package java.kvm.ssl;

import java.io.IOException;
import java.kvm.io.TlsSession;
import java.nio.ByteBuffer;
import java.util.Objects;
import javax.net.ssl.SSLEngine;
import javax.net.ssl.SSLEngineResult;
import javax.net.ssl.SSLEngineResult.HandshakeStatus;
import javax.net.ssl.SSLEngineResult.Status;
import javax.net.ssl.SSLException;
import javax.net.ssl.SSLHandshakeException;
import javax.net.ssl.SSLParameters;
import javax.net.ssl.SSLProtocolException;
import javax.net.ssl.SSLSession;

/** Moves the records of a session to and from buffers, one that is received at a time. It has no tasks to delegate. */
final class TlsEngine extends SSLEngine {
    private static final int HEADER_SIZE = 5;
    /** What a record has beyond its text: the least with any cipher, and the most with those that are offered. */
    private static final int LEAST_OVERHEAD = HEADER_SIZE + 16;
    private static final int MOST_OVERHEAD = HEADER_SIZE + 24;

    private final TlsClient client;
    private TlsSession session;
    private byte[] scratch;
    /** Records that have yet to be wrapped. */
    private ByteBuffer outgoing;
    /** No text passes until this is set. */
    private boolean isTrusted;
    private boolean hasToldFinished;
    private boolean isInboundDone;
    private boolean isOutboundClosed;

    TlsEngine(TlsContext context, String host, int port) {
        super(host, port);
        client = new TlsClient(context);
    }

    @Override
    public synchronized void beginHandshake() throws SSLException {
        if (session == null && !isOutboundClosed) {
            session = client.begin(getPeerHost(), getPeerPort());
            scratch = new byte[SessionFacts.PACKET_SIZE + 2048];
            outgoing = ByteBuffer.allocate(SessionFacts.PACKET_SIZE).limit(0);
        }
    }

    private boolean hasRecords() {
        try {
            if (outgoing != null && !outgoing.hasRemaining()) {
                outgoing.position(0).limit(0).limit(session.takeRecords(outgoing.array()));
            }
        } catch (IOException closed) {
            return false;
        }
        return outgoing != null && outgoing.hasRemaining();
    }

    @Override
    public synchronized HandshakeStatus getHandshakeStatus() {
        return hasRecords() ? HandshakeStatus.NEED_WRAP
                : session == null || isTrusted || isInboundDone
                        ? HandshakeStatus.NOT_HANDSHAKING : HandshakeStatus.NEED_UNWRAP;
    }

    private SSLEngineResult result(Status status, int consumed, int produced) {
        HandshakeStatus next = getHandshakeStatus();
        if (next == HandshakeStatus.NOT_HANDSHAKING && isTrusted && !hasToldFinished) {
            hasToldFinished = true;
            next = HandshakeStatus.FINISHED;
        }
        if (isInboundDone && isOutboundDone() && session != null) {
            session.close();
        }
        return new SSLEngineResult(status, next, consumed, produced);
    }

    private SSLException fail(Exception cause) {
        isInboundDone = isOutboundClosed = true;
        session.close();
        outgoing = null;
        return cause instanceof SSLException ? (SSLException) cause
                : isTrusted ? new SSLException(cause.getMessage(), cause)
                        : new SSLHandshakeException(cause.getMessage(), cause);
    }

    private static int remaining(ByteBuffer[] buffers, int first, int count, ByteBuffer other) {
        if (buffers == null || other == null) {
            throw new IllegalArgumentException("source or destination buffer is null");
        }
        Objects.checkFromIndexSize(first, count, buffers.length);
        long total = 0;
        for (int i = first; i < first + count; i++) {
            if (buffers[i] == null) {
                throw new IllegalArgumentException("buffer[" + i + "] == null");
            }
            total += buffers[i].remaining();
        }
        return (int) Math.min(total, Integer.MAX_VALUE);
    }

    @Override
    public synchronized SSLEngineResult wrap(ByteBuffer[] sources, int first, int count, ByteBuffer target)
            throws SSLException {
        int length = Math.min(remaining(sources, first, count, target), TlsSession.RECORD_SIZE);
        beginHandshake();
        int consumed = 0;
        if (!hasRecords() && isTrusted && !isOutboundClosed && length > 0) {
            if (target.remaining() < length + MOST_OVERHEAD) {
                return result(Status.BUFFER_OVERFLOW, 0, 0);
            }
            for (int i = first; consumed < length; i++) {
                int part = Math.min(sources[i].remaining(), length - consumed);
                sources[i].get(scratch, consumed, part);
                consumed += part;
            }
            try {
                session.write(scratch, 0, length);
            } catch (IOException failure) {
                throw fail(failure);
            }
        }
        int produced = hasRecords() ? outgoing.remaining() : 0;
        if (produced > target.remaining()) {
            return result(Status.BUFFER_OVERFLOW, consumed, 0);
        }
        if (produced > 0) {
            target.put(outgoing);
        }
        return result(isOutboundDone() ? Status.CLOSED : Status.OK, consumed, produced);
    }

    @Override
    public synchronized SSLEngineResult unwrap(ByteBuffer source, ByteBuffer[] targets, int first, int count)
            throws SSLException {
        int room = remaining(targets, first, count, source);
        beginHandshake();
        if (isInboundDone || session == null) {
            return result(Status.CLOSED, 0, 0);
        }
        int at = source.position();
        int size = HEADER_SIZE
                + (source.remaining() < HEADER_SIZE ? 0 : (source.get(at + 3) & 0xFF) << 8 | source.get(at + 4) & 0xFF);
        if (size > scratch.length) {
            throw fail(new SSLProtocolException("Unrecognized SSL message, plaintext connection?"));
        }
        if (source.remaining() < size) {
            return result(Status.BUFFER_UNDERFLOW, 0, 0);
        }
        if (isTrusted && room < Math.min(size - LEAST_OVERHEAD, TlsSession.RECORD_SIZE)) {
            return result(Status.BUFFER_OVERFLOW, 0, 0);
        }
        source.get(scratch, 0, size);
        int produced;
        try {
            produced = open(size, room);
        } catch (IOException | RuntimeException failure) {
            throw fail(failure);
        }
        for (int i = first, done = 0; done < produced; i++) {
            int part = Math.min(targets[i].remaining(), produced - done);
            targets[i].put(scratch, done, part);
            done += part;
        }
        return result(isInboundDone ? Status.CLOSED : Status.OK, size, produced);
    }

    /** Replaces the record in the scratch array with its text, and gives the length of that. */
    private int open(int size, int room) throws IOException {
        for (int done = 0; done < size;) {
            done += session.putRecords(scratch, done, size - done);
        }
        if (!isTrusted && !session.isHandshaking()) {
            client.judge(session, (trust, chain, authType) -> trust.checkServerTrusted(chain, authType, this));
            isTrusted = true;
        }
        int length = isTrusted ? session.read(scratch, 0, Math.max(1, Math.min(room, scratch.length))) : 0;
        isInboundDone = length == -1;
        return Math.max(length, 0);
    }

    @Override
    public synchronized void closeInbound() throws SSLException {
        boolean isCut = !isInboundDone && session != null;
        isInboundDone = true;
        if (isCut) {
            throw new SSLException("closing inbound before receiving peer's close_notify");
        }
    }

    @Override
    public synchronized void closeOutbound() {
        try {
            if (!isOutboundClosed && session != null) {
                session.endOutput();
            }
        } catch (IOException closed) {
            // Then there is nothing to send.
        }
        isOutboundClosed = true;
    }

    @Override
    public synchronized boolean isInboundDone() {
        return isInboundDone;
    }

    @Override
    public synchronized boolean isOutboundDone() {
        return isOutboundClosed && !hasRecords();
    }

    @Override
    public Runnable getDelegatedTask() {
        return null;
    }

    @Override
    public SSLSession getSession() {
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
