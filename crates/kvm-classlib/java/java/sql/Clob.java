package java.sql;

import java.io.InputStream;
import java.io.OutputStream;
import java.io.Reader;
import java.io.Writer;

public interface Clob {
    long length() throws SQLException;

    String getSubString(long position, int length) throws SQLException;

    Reader getCharacterStream() throws SQLException;

    InputStream getAsciiStream() throws SQLException;

    long position(String pattern, long start) throws SQLException;

    long position(Clob pattern, long start) throws SQLException;

    int setString(long position, String text) throws SQLException;

    int setString(long position, String text, int offset, int length) throws SQLException;

    OutputStream setAsciiStream(long position) throws SQLException;

    Writer setCharacterStream(long position) throws SQLException;

    void truncate(long length) throws SQLException;

    void free() throws SQLException;

    Reader getCharacterStream(long position, long length) throws SQLException;
}
