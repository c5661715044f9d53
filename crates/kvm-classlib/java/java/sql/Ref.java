package java.sql;

import java.util.Map;

public interface Ref {
    String getBaseTypeName() throws SQLException;

    Object getObject(Map<String, Class<?>> typeMap) throws SQLException;

    Object getObject() throws SQLException;

    void setObject(Object value) throws SQLException;
}
