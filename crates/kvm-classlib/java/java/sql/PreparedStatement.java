package java.sql;

import java.io.InputStream;
import java.io.Reader;
import java.math.BigDecimal;
import java.net.URL;
import java.util.Calendar;

public interface PreparedStatement extends Statement {
    ResultSet executeQuery() throws SQLException;

    int executeUpdate() throws SQLException;

    void setNull(int index, int type) throws SQLException;

    void setBoolean(int index, boolean value) throws SQLException;

    void setByte(int index, byte value) throws SQLException;

    void setShort(int index, short value) throws SQLException;

    void setInt(int index, int value) throws SQLException;

    void setLong(int index, long value) throws SQLException;

    void setFloat(int index, float value) throws SQLException;

    void setDouble(int index, double value) throws SQLException;

    void setBigDecimal(int index, BigDecimal value) throws SQLException;

    void setString(int index, String value) throws SQLException;

    void setBytes(int index, byte[] value) throws SQLException;

    void setDate(int index, Date value) throws SQLException;

    void setTime(int index, Time value) throws SQLException;

    void setTimestamp(int index, Timestamp value) throws SQLException;

    void setAsciiStream(int index, InputStream stream, int length) throws SQLException;

    @Deprecated
    void setUnicodeStream(int index, InputStream stream, int length) throws SQLException;

    void setBinaryStream(int index, InputStream stream, int length) throws SQLException;

    void clearParameters() throws SQLException;

    void setObject(int index, Object value, int type) throws SQLException;

    void setObject(int index, Object value) throws SQLException;

    boolean execute() throws SQLException;

    void addBatch() throws SQLException;

    void setCharacterStream(int index, Reader reader, int length) throws SQLException;

    void setRef(int index, Ref value) throws SQLException;

    void setBlob(int index, Blob value) throws SQLException;

    void setClob(int index, Clob value) throws SQLException;

    void setArray(int index, Array value) throws SQLException;

    ResultSetMetaData getMetaData() throws SQLException;

    void setDate(int index, Date value, Calendar calendar) throws SQLException;

    void setTime(int index, Time value, Calendar calendar) throws SQLException;

    void setTimestamp(int index, Timestamp value, Calendar calendar) throws SQLException;

    void setNull(int index, int type, String typeName) throws SQLException;

    void setURL(int index, URL value) throws SQLException;

    ParameterMetaData getParameterMetaData() throws SQLException;

    void setRowId(int index, RowId value) throws SQLException;

    void setNString(int index, String value) throws SQLException;

    void setNCharacterStream(int index, Reader reader, long length) throws SQLException;

    void setNClob(int index, NClob value) throws SQLException;

    void setClob(int index, Reader reader, long length) throws SQLException;

    void setBlob(int index, InputStream stream, long length) throws SQLException;

    void setNClob(int index, Reader reader, long length) throws SQLException;

    void setSQLXML(int index, SQLXML value) throws SQLException;

    void setObject(int index, Object value, int type, int scaleOrLength) throws SQLException;

    void setAsciiStream(int index, InputStream stream, long length) throws SQLException;

    void setBinaryStream(int index, InputStream stream, long length) throws SQLException;

    void setCharacterStream(int index, Reader reader, long length) throws SQLException;

    void setAsciiStream(int index, InputStream stream) throws SQLException;

    void setBinaryStream(int index, InputStream stream) throws SQLException;

    void setCharacterStream(int index, Reader reader) throws SQLException;

    void setNCharacterStream(int index, Reader reader) throws SQLException;

    void setClob(int index, Reader reader) throws SQLException;

    void setBlob(int index, InputStream stream) throws SQLException;

    void setNClob(int index, Reader reader) throws SQLException;

    default void setObject(int index, Object value, SQLType type, int scaleOrLength) throws SQLException {
        throw new SQLFeatureNotSupportedException("setObject not implemented");
    }

    default void setObject(int index, Object value, SQLType type) throws SQLException {
        throw new SQLFeatureNotSupportedException("setObject not implemented");
    }

    default long executeLargeUpdate() throws SQLException {
        throw new UnsupportedOperationException("executeLargeUpdate not implemented");
    }
}
