package javax.microedition.rms;

/** Chooses records. */
public interface RecordFilter {
    boolean matches(byte[] candidate);
}
