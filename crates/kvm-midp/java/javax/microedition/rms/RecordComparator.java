package javax.microedition.rms;

/** Puts records in order. */
public interface RecordComparator {
    int PRECEDES = -1;
    int EQUIVALENT = 0;
    int FOLLOWS = 1;

    int compare(byte[] first, byte[] second);
}
