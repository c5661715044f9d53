package javax.sql;

import java.util.EventObject;

public class RowSetEvent extends EventObject {
    public RowSetEvent(RowSet source) {
        super(source);
    }
}
