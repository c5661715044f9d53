package java.security.cert;

import java.io.Serializable;
import java.security.GeneralSecurityException;
import java.util.Objects;

/** A chain of certificates is not valid. */
public class CertPathValidatorException extends GeneralSecurityException {
    private final CertPath certPath;
    private final int index;
    private final Reason reason;

    public interface Reason extends Serializable {}

    public enum BasicReason implements Reason {
        UNSPECIFIED,
        EXPIRED,
        NOT_YET_VALID,
        REVOKED,
        UNDETERMINED_REVOCATION_STATUS,
        INVALID_SIGNATURE,
        ALGORITHM_CONSTRAINED
    }

    public CertPathValidatorException() {
        this(null, null);
    }

    public CertPathValidatorException(String message) {
        this(message, null);
    }

    public CertPathValidatorException(Throwable cause) {
        this(cause == null ? null : cause.toString(), cause);
    }

    public CertPathValidatorException(String message, Throwable cause) {
        this(message, cause, null, -1);
    }

    public CertPathValidatorException(String message, Throwable cause, CertPath path, int index) {
        this(message, cause, path, index, BasicReason.UNSPECIFIED);
    }

    public CertPathValidatorException(String message, Throwable cause, CertPath path, int index, Reason reason) {
        super(message, cause);
        if (path == null && index != -1) {
            throw new IllegalArgumentException();
        }
        if (index < -1 || path != null && index >= path.getCertificates().size()) {
            throw new IndexOutOfBoundsException();
        }
        certPath = path;
        this.index = index;
        this.reason = Objects.requireNonNull(reason, "reason can't be null");
    }

    public CertPath getCertPath() {
        return certPath;
    }

    public int getIndex() {
        return index;
    }

    public Reason getReason() {
        return reason;
    }
}
