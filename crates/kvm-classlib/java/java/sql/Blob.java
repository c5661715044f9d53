package java.sql;

import java.io.InputStream;
import java.io.OutputStream;

public interface Blob {
    long length() throws SQLException;

    byte[] getBytes(long position, int length) throws SQLException;

    InputStream getBinaryStream() throws SQLException;

    long position(byte[] pattern, long start) throws SQLException;

    long position(Blob pattern, long start) throws SQLException;

    int setBytes(long position, byte[] bytes) throws SQLException;

    int setBytes(long position, byte[] bytes, int offset, int length) throws SQLException;

    OutputStream setBinaryStream(long position) throws SQLException;

    void truncate(long length) throws SQLException;

    void free() throws SQLException;

    InputStream getBinaryStream(long position, long length) throws SQLException;
}
