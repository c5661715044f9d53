package java.sql;

import java.io.InputStream;
import java.io.Reader;
import java.math.BigDecimal;
import java.net.URL;

public interface SQLOutput {
    void writeString(String value) throws SQLException;

    void writeBoolean(boolean value) throws SQLException;

    void writeByte(byte value) throws SQLException;

    void writeShort(short value) throws SQLException;

    void writeInt(int value) throws SQLException;

    void writeLong(long value) throws SQLException;

    void writeFloat(float value) throws SQLException;

    void writeDouble(double value) throws SQLException;

    void writeBigDecimal(BigDecimal value) throws SQLException;

    void writeBytes(byte[] value) throws SQLException;

    void writeDate(Date value) throws SQLException;

    void writeTime(Time value) throws SQLException;

    void writeTimestamp(Timestamp value) throws SQLException;

    void writeCharacterStream(Reader reader) throws SQLException;

    void writeAsciiStream(InputStream stream) throws SQLException;

    void writeBinaryStream(InputStream stream) throws SQLException;

    void writeObject(SQLData value) throws SQLException;

    void writeRef(Ref value) throws SQLException;

    void writeBlob(Blob value) throws SQLException;

    void writeClob(Clob value) throws SQLException;

    void writeStruct(Struct value) throws SQLException;

    void writeArray(Array value) throws SQLException;

    void writeURL(URL value) throws SQLException;

    void writeNString(String value) throws SQLException;

    void writeNClob(NClob value) throws SQLException;

    void writeRowId(RowId value) throws SQLException;

    void writeSQLXML(SQLXML value) throws SQLException;

    default void writeObject(Object value, SQLType type) throws SQLException {
        throw new SQLFeatureNotSupportedException();
    }
}
