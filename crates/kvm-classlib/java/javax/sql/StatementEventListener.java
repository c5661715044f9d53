package javax.sql;

import java.util.EventListener;

public interface StatementEventListener extends EventListener {
    void statementClosed(StatementEvent event);

    void statementErrorOccurred(StatementEvent event);
}
