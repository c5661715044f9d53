package java.sql;

public interface SQLData {
    String getSQLTypeName() throws SQLException;

    void readSQL(SQLInput input, String typeName) throws SQLException;

    void writeSQL(SQLOutput output) throws SQLException;
}
