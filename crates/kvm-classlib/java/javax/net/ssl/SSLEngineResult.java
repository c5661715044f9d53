package javax.net.ssl;

/** What one call of an engine has done, and what the engine needs next. */
public class SSLEngineResult {
    public enum Status { BUFFER_UNDERFLOW, BUFFER_OVERFLOW, OK, CLOSED }

    public enum HandshakeStatus { NOT_HANDSHAKING, FINISHED, NEED_TASK, NEED_WRAP, NEED_UNWRAP, NEED_UNWRAP_AGAIN }

    private final Status status;
    private final HandshakeStatus handshakeStatus;
    private final int consumed;
    private final int produced;
    private final long sequenceNumber;

    public SSLEngineResult(Status status, HandshakeStatus handshakeStatus, int consumed, int produced) {
        this(status, handshakeStatus, consumed, produced, -1);
    }

    public SSLEngineResult(Status status, HandshakeStatus handshakeStatus, int consumed, int produced,
            long sequenceNumber) {
        if (status == null || handshakeStatus == null || consumed < 0 || produced < 0) {
            throw new IllegalArgumentException("Invalid Parameter(s)");
        }
        this.status = status;
        this.handshakeStatus = handshakeStatus;
        this.consumed = consumed;
        this.produced = produced;
        this.sequenceNumber = sequenceNumber;
    }

    public Status getStatus() {
        return status;
    }

    public HandshakeStatus getHandshakeStatus() {
        return handshakeStatus;
    }

    public int bytesConsumed() {
        return consumed;
    }

    public int bytesProduced() {
        return produced;
    }

    public long sequenceNumber() {
        return sequenceNumber;
    }

    @Override
    public String toString() {
        return "Status = " + status + " HandshakeStatus = " + handshakeStatus + "\nbytesConsumed = " + consumed
                + " bytesProduced = " + produced
                + (sequenceNumber == -1 ? "" : " sequenceNumber = " + Long.toUnsignedString(sequenceNumber));
    }
}
