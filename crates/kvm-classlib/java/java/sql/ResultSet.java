package java.sql;

import java.io.InputStream;
import java.io.Reader;
import java.math.BigDecimal;
import java.net.URL;
import java.util.Calendar;
import java.util.Map;

public interface ResultSet extends Wrapper, AutoCloseable {
    int FETCH_FORWARD = 1000;
    int FETCH_REVERSE = 1001;
    int FETCH_UNKNOWN = 1002;
    int TYPE_FORWARD_ONLY = 1003;
    int TYPE_SCROLL_INSENSITIVE = 1004;
    int TYPE_SCROLL_SENSITIVE = 1005;
    int CONCUR_READ_ONLY = 1007;
    int CONCUR_UPDATABLE = 1008;
    int HOLD_CURSORS_OVER_COMMIT = 1;
    int CLOSE_CURSORS_AT_COMMIT = 2;

    boolean next() throws SQLException;

    void close() throws SQLException;

    boolean wasNull() throws SQLException;

    String getString(int column) throws SQLException;

    boolean getBoolean(int column) throws SQLException;

    byte getByte(int column) throws SQLException;

    short getShort(int column) throws SQLException;

    int getInt(int column) throws SQLException;

    long getLong(int column) throws SQLException;

    float getFloat(int column) throws SQLException;

    double getDouble(int column) throws SQLException;

    @Deprecated
    BigDecimal getBigDecimal(int column, int scale) throws SQLException;

    byte[] getBytes(int column) throws SQLException;

    Date getDate(int column) throws SQLException;

    Time getTime(int column) throws SQLException;

    Timestamp getTimestamp(int column) throws SQLException;

    InputStream getAsciiStream(int column) throws SQLException;

    @Deprecated
    InputStream getUnicodeStream(int column) throws SQLException;

    InputStream getBinaryStream(int column) throws SQLException;

    String getString(String label) throws SQLException;

    boolean getBoolean(String label) throws SQLException;

    byte getByte(String label) throws SQLException;

    short getShort(String label) throws SQLException;

    int getInt(String label) throws SQLException;

    long getLong(String label) throws SQLException;

    float getFloat(String label) throws SQLException;

    double getDouble(String label) throws SQLException;

    @Deprecated
    BigDecimal getBigDecimal(String label, int scale) throws SQLException;

    byte[] getBytes(String label) throws SQLException;

    Date getDate(String label) throws SQLException;

    Time getTime(String label) throws SQLException;

    Timestamp getTimestamp(String label) throws SQLException;

    InputStream getAsciiStream(String label) throws SQLException;

    @Deprecated
    InputStream getUnicodeStream(String label) throws SQLException;

    InputStream getBinaryStream(String label) throws SQLException;

    SQLWarning getWarnings() throws SQLException;

    void clearWarnings() throws SQLException;

    String getCursorName() throws SQLException;

    ResultSetMetaData getMetaData() throws SQLException;

    Object getObject(int column) throws SQLException;

    Object getObject(String label) throws SQLException;

    int findColumn(String label) throws SQLException;

    Reader getCharacterStream(int column) throws SQLException;

    Reader getCharacterStream(String label) throws SQLException;

    BigDecimal getBigDecimal(int column) throws SQLException;

    BigDecimal getBigDecimal(String label) throws SQLException;

    boolean isBeforeFirst() throws SQLException;

    boolean isAfterLast() throws SQLException;

    boolean isFirst() throws SQLException;

    boolean isLast() throws SQLException;

    void beforeFirst() throws SQLException;

    void afterLast() throws SQLException;

    boolean first() throws SQLException;

    boolean last() throws SQLException;

    int getRow() throws SQLException;

    boolean absolute(int row) throws SQLException;

    boolean relative(int rows) throws SQLException;

    boolean previous() throws SQLException;

    void setFetchDirection(int value) throws SQLException;

    int getFetchDirection() throws SQLException;

    void setFetchSize(int value) throws SQLException;

    int getFetchSize() throws SQLException;

    int getType() throws SQLException;

    int getConcurrency() throws SQLException;

    boolean rowUpdated() throws SQLException;

    boolean rowInserted() throws SQLException;

    boolean rowDeleted() throws SQLException;

    void updateNull(int column) throws SQLException;

    void updateBoolean(int column, boolean value) throws SQLException;

    void updateByte(int column, byte value) throws SQLException;

    void updateShort(int column, short value) throws SQLException;

    void updateInt(int column, int value) throws SQLException;

    void updateLong(int column, long value) throws SQLException;

    void updateFloat(int column, float value) throws SQLException;

    void updateDouble(int column, double value) throws SQLException;

    void updateBigDecimal(int column, BigDecimal value) throws SQLException;

    void updateString(int column, String value) throws SQLException;

    void updateBytes(int column, byte[] value) throws SQLException;

    void updateDate(int column, Date value) throws SQLException;

    void updateTime(int column, Time value) throws SQLException;

    void updateTimestamp(int column, Timestamp value) throws SQLException;

    void updateAsciiStream(int column, InputStream stream, int length) throws SQLException;

    void updateBinaryStream(int column, InputStream stream, int length) throws SQLException;

    void updateCharacterStream(int column, Reader reader, int length) throws SQLException;

    void updateObject(int column, Object value, int scaleOrLength) throws SQLException;

    void updateObject(int column, Object value) throws SQLException;

    void updateNull(String label) throws SQLException;

    void updateBoolean(String label, boolean value) throws SQLException;

    void updateByte(String label, byte value) throws SQLException;

    void updateShort(String label, short value) throws SQLException;

    void updateInt(String label, int value) throws SQLException;

    void updateLong(String label, long value) throws SQLException;

    void updateFloat(String label, float value) throws SQLException;

    void updateDouble(String label, double value) throws SQLException;

    void updateBigDecimal(String label, BigDecimal value) throws SQLException;

    void updateString(String label, String value) throws SQLException;

    void updateBytes(String label, byte[] value) throws SQLException;

    void updateDate(String label, Date value) throws SQLException;

    void updateTime(String label, Time value) throws SQLException;

    void updateTimestamp(String label, Timestamp value) throws SQLException;

    void updateAsciiStream(String label, InputStream stream, int length) throws SQLException;

    void updateBinaryStream(String label, InputStream stream, int length) throws SQLException;

    void updateCharacterStream(String label, Reader reader, int length) throws SQLException;

    void updateObject(String label, Object value, int scaleOrLength) throws SQLException;

    void updateObject(String label, Object value) throws SQLException;

    void insertRow() throws SQLException;

    void updateRow() throws SQLException;

    void deleteRow() throws SQLException;

    void refreshRow() throws SQLException;

    void cancelRowUpdates() throws SQLException;

    void moveToInsertRow() throws SQLException;

    void moveToCurrentRow() throws SQLException;

    Statement getStatement() throws SQLException;

    Object getObject(int column, Map<String, Class<?>> typeMap) throws SQLException;

    Ref getRef(int column) throws SQLException;

    Blob getBlob(int column) throws SQLException;

    Clob getClob(int column) throws SQLException;

    Array getArray(int column) throws SQLException;

    Object getObject(String label, Map<String, Class<?>> typeMap) throws SQLException;

    Ref getRef(String label) throws SQLException;

    Blob getBlob(String label) throws SQLException;

    Clob getClob(String label) throws SQLException;

    Array getArray(String label) throws SQLException;

    Date getDate(int column, Calendar calendar) throws SQLException;

    Date getDate(String label, Calendar calendar) throws SQLException;

    Time getTime(int column, Calendar calendar) throws SQLException;

    Time getTime(String label, Calendar calendar) throws SQLException;

    Timestamp getTimestamp(int column, Calendar calendar) throws SQLException;

    Timestamp getTimestamp(String label, Calendar calendar) throws SQLException;

    URL getURL(int column) throws SQLException;

    URL getURL(String label) throws SQLException;

    void updateRef(int column, Ref value) throws SQLException;

    void updateRef(String label, Ref value) throws SQLException;

    void updateBlob(int column, Blob value) throws SQLException;

    void updateBlob(String label, Blob value) throws SQLException;

    void updateClob(int column, Clob value) throws SQLException;

    void updateClob(String label, Clob value) throws SQLException;

    void updateArray(int column, Array value) throws SQLException;

    void updateArray(String label, Array value) throws SQLException;

    RowId getRowId(int column) throws SQLException;

    RowId getRowId(String label) throws SQLException;

    void updateRowId(int column, RowId value) throws SQLException;

    void updateRowId(String label, RowId value) throws SQLException;

    int getHoldability() throws SQLException;

    boolean isClosed() throws SQLException;

    void updateNString(int column, String value) throws SQLException;

    void updateNString(String label, String value) throws SQLException;

    void updateNClob(int column, NClob value) throws SQLException;

    void updateNClob(String label, NClob value) throws SQLException;

    NClob getNClob(int column) throws SQLException;

    NClob getNClob(String label) throws SQLException;

    SQLXML getSQLXML(int column) throws SQLException;

    SQLXML getSQLXML(String label) throws SQLException;

    void updateSQLXML(int column, SQLXML value) throws SQLException;

    void updateSQLXML(String label, SQLXML value) throws SQLException;

    String getNString(int column) throws SQLException;

    String getNString(String label) throws SQLException;

    Reader getNCharacterStream(int column) throws SQLException;

    Reader getNCharacterStream(String label) throws SQLException;

    void updateNCharacterStream(int column, Reader reader, long length) throws SQLException;

    void updateNCharacterStream(String label, Reader reader, long length) throws SQLException;

    void updateAsciiStream(int column, InputStream stream, long length) throws SQLException;

    void updateBinaryStream(int column, InputStream stream, long length) throws SQLException;

    void updateCharacterStream(int column, Reader reader, long length) throws SQLException;

    void updateAsciiStream(String label, InputStream stream, long length) throws SQLException;

    void updateBinaryStream(String label, InputStream stream, long length) throws SQLException;

    void updateCharacterStream(String label, Reader reader, long length) throws SQLException;

    void updateBlob(int column, InputStream stream, long length) throws SQLException;

    void updateBlob(String label, InputStream stream, long length) throws SQLException;

    void updateClob(int column, Reader reader, long length) throws SQLException;

    void updateClob(String label, Reader reader, long length) throws SQLException;

    void updateNClob(int column, Reader reader, long length) throws SQLException;

    void updateNClob(String label, Reader reader, long length) throws SQLException;

    void updateNCharacterStream(int column, Reader reader) throws SQLException;

    void updateNCharacterStream(String label, Reader reader) throws SQLException;

    void updateAsciiStream(int column, InputStream stream) throws SQLException;

    void updateBinaryStream(int column, InputStream stream) throws SQLException;

    void updateCharacterStream(int column, Reader reader) throws SQLException;

    void updateAsciiStream(String label, InputStream stream) throws SQLException;

    void updateBinaryStream(String label, InputStream stream) throws SQLException;

    void updateCharacterStream(String label, Reader reader) throws SQLException;

    void updateBlob(int column, InputStream stream) throws SQLException;

    void updateBlob(String label, InputStream stream) throws SQLException;

    void updateClob(int column, Reader reader) throws SQLException;

    void updateClob(String label, Reader reader) throws SQLException;

    void updateNClob(int column, Reader reader) throws SQLException;

    void updateNClob(String label, Reader reader) throws SQLException;

    <T> T getObject(int column, Class<T> type) throws SQLException;

    <T> T getObject(String label, Class<T> type) throws SQLException;

    default void updateObject(int column, Object value, SQLType type, int scaleOrLength) throws SQLException {
        throw new SQLFeatureNotSupportedException("updateObject not implemented");
    }

    default void updateObject(String label, Object value, SQLType type, int scaleOrLength) throws SQLException {
        throw new SQLFeatureNotSupportedException("updateObject not implemented");
    }

    default void updateObject(int column, Object value, SQLType type) throws SQLException {
        throw new SQLFeatureNotSupportedException("updateObject not implemented");
    }

    default void updateObject(String label, Object value, SQLType type) throws SQLException {
        throw new SQLFeatureNotSupportedException("updateObject not implemented");
    }
}
