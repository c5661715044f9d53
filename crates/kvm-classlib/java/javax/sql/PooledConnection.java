package javax.sql;

import java.sql.Connection;
import java.sql.SQLException;

public interface PooledConnection {
    Connection getConnection() throws SQLException;

    void close() throws SQLException;

    void addConnectionEventListener(ConnectionEventListener listener);

    void removeConnectionEventListener(ConnectionEventListener listener);

    void addStatementEventListener(StatementEventListener listener);

    void removeStatementEventListener(StatementEventListener listener);
}
