package java.sql;

import java.util.Map;

public interface Array {
    String getBaseTypeName() throws SQLException;

    int getBaseType() throws SQLException;

    Object getArray() throws SQLException;

    Object getArray(Map<String, Class<?>> typeMap) throws SQLException;

    Object getArray(long index, int count) throws SQLException;

    Object getArray(long index, int count, Map<String, Class<?>> typeMap) throws SQLException;

    ResultSet getResultSet() throws SQLException;

    ResultSet getResultSet(Map<String, Class<?>> typeMap) throws SQLException;

    ResultSet getResultSet(long index, int count) throws SQLException;

    ResultSet getResultSet(long index, int count, Map<String, Class<?>> typeMap) throws SQLException;

    void free() throws SQLException;
}
