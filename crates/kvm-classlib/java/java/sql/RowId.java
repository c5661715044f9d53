package java.sql;

public interface RowId {
    boolean equals(Object value);

    byte[] getBytes();

    String toString();

    int hashCode();
}
