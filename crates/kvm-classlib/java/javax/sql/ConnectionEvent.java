package javax.sql;

import java.sql.SQLException;
import java.util.EventObject;

public class ConnectionEvent extends EventObject {
    private final SQLException failure;

    public ConnectionEvent(PooledConnection connection) {
        this(connection, null);
    }

    public ConnectionEvent(PooledConnection connection, SQLException failure) {
        super(connection);
        this.failure = failure;
    }

    public SQLException getSQLException() {
        return failure;
    }
}
