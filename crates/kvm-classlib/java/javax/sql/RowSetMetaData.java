package javax.sql;

import java.sql.ResultSetMetaData;
import java.sql.SQLException;

public interface RowSetMetaData extends ResultSetMetaData {
    void setColumnCount(int value) throws SQLException;

    void setAutoIncrement(int column, boolean value) throws SQLException;

    void setCaseSensitive(int column, boolean value) throws SQLException;

    void setSearchable(int column, boolean value) throws SQLException;

    void setCurrency(int column, boolean value) throws SQLException;

    void setNullable(int column, int value) throws SQLException;

    void setSigned(int column, boolean value) throws SQLException;

    void setColumnDisplaySize(int column, int value) throws SQLException;

    void setColumnLabel(int column, String value) throws SQLException;

    void setColumnName(int column, String value) throws SQLException;

    void setSchemaName(int column, String value) throws SQLException;

    void setPrecision(int column, int value) throws SQLException;

    void setScale(int column, int value) throws SQLException;

    void setTableName(int column, String value) throws SQLException;

    void setCatalogName(int column, String value) throws SQLException;

    void setColumnType(int column, int value) throws SQLException;

    void setColumnTypeName(int column, String value) throws SQLException;
}
