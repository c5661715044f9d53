package javax.sql;

import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.EventObject;

public class StatementEvent extends EventObject {
    private final PreparedStatement statement;
    private final SQLException failure;

    public StatementEvent(PooledConnection connection, PreparedStatement statement) {
        this(connection, statement, null);
    }

    public StatementEvent(PooledConnection connection, PreparedStatement statement, SQLException failure) {
        super(connection);
        this.statement = statement;
        this.failure = failure;
    }

    public PreparedStatement getStatement() {
        return statement;
    }

    public SQLException getSQLException() {
        return failure;
    }
}
