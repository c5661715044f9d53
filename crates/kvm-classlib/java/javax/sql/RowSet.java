package javax.sql;

import java.io.InputStream;
import java.io.Reader;
import java.math.BigDecimal;
import java.net.URL;
import java.sql.Array;
import java.sql.Blob;
import java.sql.Clob;
import java.sql.Date;
import java.sql.NClob;
import java.sql.Ref;
import java.sql.ResultSet;
import java.sql.RowId;
import java.sql.SQLException;
import java.sql.SQLXML;
import java.sql.Time;
import java.sql.Timestamp;
import java.util.Calendar;
import java.util.Map;

public interface RowSet extends ResultSet {
    String getUrl() throws SQLException;

    void setUrl(String value) throws SQLException;

    String getDataSourceName();

    void setDataSourceName(String value) throws SQLException;

    String getUsername();

    void setUsername(String value) throws SQLException;

    String getPassword();

    void setPassword(String value) throws SQLException;

    int getTransactionIsolation();

    void setTransactionIsolation(int value) throws SQLException;

    Map<String, Class<?>> getTypeMap() throws SQLException;

    void setTypeMap(Map<String, Class<?>> typeMap) throws SQLException;

    String getCommand();

    void setCommand(String value) throws SQLException;

    boolean isReadOnly();

    void setReadOnly(boolean value) throws SQLException;

    int getMaxFieldSize() throws SQLException;

    void setMaxFieldSize(int value) throws SQLException;

    int getMaxRows() throws SQLException;

    void setMaxRows(int value) throws SQLException;

    boolean getEscapeProcessing() throws SQLException;

    void setEscapeProcessing(boolean value) throws SQLException;

    int getQueryTimeout() throws SQLException;

    void setQueryTimeout(int seconds) throws SQLException;

    void setType(int value) throws SQLException;

    void setConcurrency(int value) throws SQLException;

    void setNull(int index, int type) throws SQLException;

    void setNull(String name, int type) throws SQLException;

    void setNull(int index, int type, String typeName) throws SQLException;

    void setNull(String name, int type, String typeName) throws SQLException;

    void setBoolean(int index, boolean value) throws SQLException;

    void setBoolean(String name, boolean value) throws SQLException;

    void setByte(int index, byte value) throws SQLException;

    void setByte(String name, byte value) throws SQLException;

    void setShort(int index, short value) throws SQLException;

    void setShort(String name, short value) throws SQLException;

    void setInt(int index, int value) throws SQLException;

    void setInt(String name, int value) throws SQLException;

    void setLong(int index, long value) throws SQLException;

    void setLong(String name, long value) throws SQLException;

    void setFloat(int index, float value) throws SQLException;

    void setFloat(String name, float value) throws SQLException;

    void setDouble(int index, double value) throws SQLException;

    void setDouble(String name, double value) throws SQLException;

    void setBigDecimal(int index, BigDecimal value) throws SQLException;

    void setBigDecimal(String name, BigDecimal value) throws SQLException;

    void setString(int index, String value) throws SQLException;

    void setString(String name, String value) throws SQLException;

    void setBytes(int index, byte[] value) throws SQLException;

    void setBytes(String name, byte[] value) throws SQLException;

    void setDate(int index, Date value) throws SQLException;

    void setTime(int index, Time value) throws SQLException;

    void setTimestamp(int index, Timestamp value) throws SQLException;

    void setTimestamp(String name, Timestamp value) throws SQLException;

    void setAsciiStream(int index, InputStream stream, int length) throws SQLException;

    void setAsciiStream(String name, InputStream stream, int length) throws SQLException;

    void setBinaryStream(int index, InputStream stream, int length) throws SQLException;

    void setBinaryStream(String name, InputStream stream, int length) throws SQLException;

    void setCharacterStream(int index, Reader reader, int length) throws SQLException;

    void setCharacterStream(String name, Reader reader, int length) throws SQLException;

    void setAsciiStream(int index, InputStream stream) throws SQLException;

    void setAsciiStream(String name, InputStream stream) throws SQLException;

    void setBinaryStream(int index, InputStream stream) throws SQLException;

    void setBinaryStream(String name, InputStream stream) throws SQLException;

    void setCharacterStream(int index, Reader reader) throws SQLException;

    void setCharacterStream(String name, Reader reader) throws SQLException;

    void setNCharacterStream(int index, Reader reader) throws SQLException;

    void setObject(int index, Object value, int type, int scaleOrLength) throws SQLException;

    void setObject(String name, Object value, int type, int scaleOrLength) throws SQLException;

    void setObject(int index, Object value, int type) throws SQLException;

    void setObject(String name, Object value, int type) throws SQLException;

    void setObject(String name, Object value) throws SQLException;

    void setObject(int index, Object value) throws SQLException;

    void setRef(int index, Ref value) throws SQLException;

    void setBlob(int index, Blob value) throws SQLException;

    void setBlob(int index, InputStream stream, long length) throws SQLException;

    void setBlob(int index, InputStream stream) throws SQLException;

    void setBlob(String name, InputStream stream, long length) throws SQLException;

    void setBlob(String name, Blob value) throws SQLException;

    void setBlob(String name, InputStream stream) throws SQLException;

    void setClob(int index, Clob value) throws SQLException;

    void setClob(int index, Reader reader, long length) throws SQLException;

    void setClob(int index, Reader reader) throws SQLException;

    void setClob(String name, Reader reader, long length) throws SQLException;

    void setClob(String name, Clob value) throws SQLException;

    void setClob(String name, Reader reader) throws SQLException;

    void setArray(int index, Array value) throws SQLException;

    void setDate(int index, Date value, Calendar calendar) throws SQLException;

    void setDate(String name, Date value) throws SQLException;

    void setDate(String name, Date value, Calendar calendar) throws SQLException;

    void setTime(int index, Time value, Calendar calendar) throws SQLException;

    void setTime(String name, Time value) throws SQLException;

    void setTime(String name, Time value, Calendar calendar) throws SQLException;

    void setTimestamp(int index, Timestamp value, Calendar calendar) throws SQLException;

    void setTimestamp(String name, Timestamp value, Calendar calendar) throws SQLException;

    void clearParameters() throws SQLException;

    void execute() throws SQLException;

    void addRowSetListener(RowSetListener listener);

    void removeRowSetListener(RowSetListener listener);

    void setSQLXML(int index, SQLXML value) throws SQLException;

    void setSQLXML(String name, SQLXML value) throws SQLException;

    void setRowId(int index, RowId value) throws SQLException;

    void setRowId(String name, RowId value) throws SQLException;

    void setNString(int index, String value) throws SQLException;

    void setNString(String name, String value) throws SQLException;

    void setNCharacterStream(int index, Reader reader, long length) throws SQLException;

    void setNCharacterStream(String name, Reader reader, long length) throws SQLException;

    void setNCharacterStream(String name, Reader reader) throws SQLException;

    void setNClob(String name, NClob value) throws SQLException;

    void setNClob(String name, Reader reader, long length) throws SQLException;

    void setNClob(String name, Reader reader) throws SQLException;

    void setNClob(int index, Reader reader, long length) throws SQLException;

    void setNClob(int index, NClob value) throws SQLException;

    void setNClob(int index, Reader reader) throws SQLException;

    void setURL(int index, URL value) throws SQLException;
}
