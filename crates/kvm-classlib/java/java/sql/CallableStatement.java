package java.sql;

import java.io.InputStream;
import java.io.Reader;
import java.math.BigDecimal;
import java.net.URL;
import java.util.Calendar;
import java.util.Map;

public interface CallableStatement extends PreparedStatement {
    void registerOutParameter(int index, int type) throws SQLException;

    void registerOutParameter(int index, int type, int scale) throws SQLException;

    boolean wasNull() throws SQLException;

    String getString(int index) throws SQLException;

    boolean getBoolean(int index) throws SQLException;

    byte getByte(int index) throws SQLException;

    short getShort(int index) throws SQLException;

    int getInt(int index) throws SQLException;

    long getLong(int index) throws SQLException;

    float getFloat(int index) throws SQLException;

    double getDouble(int index) throws SQLException;

    @Deprecated
    BigDecimal getBigDecimal(int index, int scale) throws SQLException;

    byte[] getBytes(int index) throws SQLException;

    Date getDate(int index) throws SQLException;

    Time getTime(int index) throws SQLException;

    Timestamp getTimestamp(int index) throws SQLException;

    Object getObject(int index) throws SQLException;

    BigDecimal getBigDecimal(int index) throws SQLException;

    Object getObject(int index, Map<String, Class<?>> typeMap) throws SQLException;

    Ref getRef(int index) throws SQLException;

    Blob getBlob(int index) throws SQLException;

    Clob getClob(int index) throws SQLException;

    Array getArray(int index) throws SQLException;

    Date getDate(int index, Calendar calendar) throws SQLException;

    Time getTime(int index, Calendar calendar) throws SQLException;

    Timestamp getTimestamp(int index, Calendar calendar) throws SQLException;

    void registerOutParameter(int index, int type, String typeName) throws SQLException;

    void registerOutParameter(String name, int type) throws SQLException;

    void registerOutParameter(String name, int type, int scale) throws SQLException;

    void registerOutParameter(String name, int type, String typeName) throws SQLException;

    URL getURL(int index) throws SQLException;

    void setURL(String name, URL value) throws SQLException;

    void setNull(String name, int type) throws SQLException;

    void setBoolean(String name, boolean value) throws SQLException;

    void setByte(String name, byte value) throws SQLException;

    void setShort(String name, short value) throws SQLException;

    void setInt(String name, int value) throws SQLException;

    void setLong(String name, long value) throws SQLException;

    void setFloat(String name, float value) throws SQLException;

    void setDouble(String name, double value) throws SQLException;

    void setBigDecimal(String name, BigDecimal value) throws SQLException;

    void setString(String name, String value) throws SQLException;

    void setBytes(String name, byte[] value) throws SQLException;

    void setDate(String name, Date value) throws SQLException;

    void setTime(String name, Time value) throws SQLException;

    void setTimestamp(String name, Timestamp value) throws SQLException;

    void setAsciiStream(String name, InputStream stream, int length) throws SQLException;

    void setBinaryStream(String name, InputStream stream, int length) throws SQLException;

    void setObject(String name, Object value, int type, int scaleOrLength) throws SQLException;

    void setObject(String name, Object value, int type) throws SQLException;

    void setObject(String name, Object value) throws SQLException;

    void setCharacterStream(String name, Reader reader, int length) throws SQLException;

    void setDate(String name, Date value, Calendar calendar) throws SQLException;

    void setTime(String name, Time value, Calendar calendar) throws SQLException;

    void setTimestamp(String name, Timestamp value, Calendar calendar) throws SQLException;

    void setNull(String name, int type, String typeName) throws SQLException;

    String getString(String name) throws SQLException;

    boolean getBoolean(String name) throws SQLException;

    byte getByte(String name) throws SQLException;

    short getShort(String name) throws SQLException;

    int getInt(String name) throws SQLException;

    long getLong(String name) throws SQLException;

    float getFloat(String name) throws SQLException;

    double getDouble(String name) throws SQLException;

    byte[] getBytes(String name) throws SQLException;

    Date getDate(String name) throws SQLException;

    Time getTime(String name) throws SQLException;

    Timestamp getTimestamp(String name) throws SQLException;

    Object getObject(String name) throws SQLException;

    BigDecimal getBigDecimal(String name) throws SQLException;

    Object getObject(String name, Map<String, Class<?>> typeMap) throws SQLException;

    Ref getRef(String name) throws SQLException;

    Blob getBlob(String name) throws SQLException;

    Clob getClob(String name) throws SQLException;

    Array getArray(String name) throws SQLException;

    Date getDate(String name, Calendar calendar) throws SQLException;

    Time getTime(String name, Calendar calendar) throws SQLException;

    Timestamp getTimestamp(String name, Calendar calendar) throws SQLException;

    URL getURL(String name) throws SQLException;

    RowId getRowId(int index) throws SQLException;

    RowId getRowId(String name) throws SQLException;

    void setRowId(String name, RowId value) throws SQLException;

    void setNString(String name, String value) throws SQLException;

    void setNCharacterStream(String name, Reader reader, long length) throws SQLException;

    void setNClob(String name, NClob value) throws SQLException;

    void setClob(String name, Reader reader, long length) throws SQLException;

    void setBlob(String name, InputStream stream, long length) throws SQLException;

    void setNClob(String name, Reader reader, long length) throws SQLException;

    NClob getNClob(int index) throws SQLException;

    NClob getNClob(String name) throws SQLException;

    void setSQLXML(String name, SQLXML value) throws SQLException;

    SQLXML getSQLXML(int index) throws SQLException;

    SQLXML getSQLXML(String name) throws SQLException;

    String getNString(int index) throws SQLException;

    String getNString(String name) throws SQLException;

    Reader getNCharacterStream(int index) throws SQLException;

    Reader getNCharacterStream(String name) throws SQLException;

    Reader getCharacterStream(int index) throws SQLException;

    Reader getCharacterStream(String name) throws SQLException;

    void setBlob(String name, Blob value) throws SQLException;

    void setClob(String name, Clob value) throws SQLException;

    void setAsciiStream(String name, InputStream stream, long length) throws SQLException;

    void setBinaryStream(String name, InputStream stream, long length) throws SQLException;

    void setCharacterStream(String name, Reader reader, long length) throws SQLException;

    void setAsciiStream(String name, InputStream stream) throws SQLException;

    void setBinaryStream(String name, InputStream stream) throws SQLException;

    void setCharacterStream(String name, Reader reader) throws SQLException;

    void setNCharacterStream(String name, Reader reader) throws SQLException;

    void setClob(String name, Reader reader) throws SQLException;

    void setBlob(String name, InputStream stream) throws SQLException;

    void setNClob(String name, Reader reader) throws SQLException;

    <T> T getObject(int index, Class<T> type) throws SQLException;

    <T> T getObject(String name, Class<T> type) throws SQLException;

    default void setObject(String name, Object value, SQLType type, int scaleOrLength) throws SQLException {
        throw new SQLFeatureNotSupportedException("setObject not implemented");
    }

    default void setObject(String name, Object value, SQLType type) throws SQLException {
        throw new SQLFeatureNotSupportedException("setObject not implemented");
    }

    default void registerOutParameter(int index, SQLType type) throws SQLException {
        throw new SQLFeatureNotSupportedException("registerOutParameter not implemented");
    }

    default void registerOutParameter(int index, SQLType type, int scale) throws SQLException {
        throw new SQLFeatureNotSupportedException("registerOutParameter not implemented");
    }

    default void registerOutParameter(int index, SQLType type, String typeName) throws SQLException {
        throw new SQLFeatureNotSupportedException("registerOutParameter not implemented");
    }

    default void registerOutParameter(String name, SQLType type) throws SQLException {
        throw new SQLFeatureNotSupportedException("registerOutParameter not implemented");
    }

    default void registerOutParameter(String name, SQLType type, int scale) throws SQLException {
        throw new SQLFeatureNotSupportedException("registerOutParameter not implemented");
    }

    default void registerOutParameter(String name, SQLType type, String typeName) throws SQLException {
        throw new SQLFeatureNotSupportedException("registerOutParameter not implemented");
    }
}
