package java.kvm.crypto;

import java.io.IOException;
import java.kvm.security.Der;
import java.security.AlgorithmParametersSpi;
import java.security.spec.AlgorithmParameterSpec;
import java.security.spec.InvalidParameterSpecException;
import javax.crypto.spec.GCMParameterSpec;
import javax.crypto.spec.IvParameterSpec;

/** The vector of AES, and for GCM the length of its tag, as RFC 3565 and RFC 5084 encode them. */
final class AesParameters extends AlgorithmParametersSpi {
    private static final int IMPLIED_TAG = 12;

    private final boolean isGcm;
    private byte[] iv;
    private int tagLength;

    AesParameters(boolean isGcm) {
        this.isGcm = isGcm;
    }

    @Override
    protected void engineInit(AlgorithmParameterSpec spec) throws InvalidParameterSpecException {
        if (!(isGcm ? spec instanceof GCMParameterSpec : spec instanceof IvParameterSpec)) {
            throw new InvalidParameterSpecException("Inappropriate parameter specification");
        }
        iv = isGcm ? ((GCMParameterSpec) spec).getIV() : ((IvParameterSpec) spec).getIV();
        tagLength = isGcm ? ((GCMParameterSpec) spec).getTLen() / Byte.SIZE : 0;
        if (!isValid()) {
            throw new InvalidParameterSpecException(problem());
        }
    }

    private boolean isValid() {
        return isGcm ? tagLength >= IMPLIED_TAG && tagLength <= Mode.BLOCK : iv.length == Mode.BLOCK;
    }

    private String problem() {
        return isGcm ? "GCM parameter parsing error: unsupported tag len: " + tagLength : "IV not 16 bytes long";
    }

    @Override
    protected void engineInit(byte[] encoded) throws IOException {
        Der value = Der.of(encoded).expect(isGcm ? Der.SEQUENCE : Der.OCTETS);
        iv = (isGcm ? value.next(Der.OCTETS) : value).content();
        if (isGcm) {
            tagLength = value.hasNext() ? value.next(Der.INTEGER).smallInteger() : IMPLIED_TAG;
            value.end();
        }
        if (!isValid()) {
            throw new IOException(problem());
        }
    }

    @Override
    protected void engineInit(byte[] encoded, String format) throws IOException {
        engineInit(encoded);
    }

    @Override
    protected <T extends AlgorithmParameterSpec> T engineGetParameterSpec(Class<T> type)
            throws InvalidParameterSpecException {
        AlgorithmParameterSpec spec = isGcm ? new GCMParameterSpec(tagLength * Byte.SIZE, iv) : new IvParameterSpec(iv);
        if (!type.isInstance(spec)) {
            throw new InvalidParameterSpecException("Inappropriate parameter specification");
        }
        return type.cast(spec);
    }

    @Override
    protected byte[] engineGetEncoded() {
        byte[] octets = Der.encode(Der.OCTETS, iv);
        byte[] tag = tagLength == IMPLIED_TAG ? new byte[0] : Der.encode(Der.INTEGER, new byte[] {(byte) tagLength});
        return isGcm ? Der.encode(Der.SEQUENCE, octets, tag) : octets;
    }

    @Override
    protected byte[] engineGetEncoded(String format) {
        return engineGetEncoded();
    }

    @Override
    protected String engineToString() {
        return "iv: " + Der.hex(iv) + (isGcm ? ", tLen(bits): " + tagLength * Byte.SIZE : "");
    }
}
