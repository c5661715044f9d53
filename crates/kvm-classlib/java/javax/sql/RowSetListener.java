package javax.sql;

import java.util.EventListener;

public interface RowSetListener extends EventListener {
    void rowSetChanged(RowSetEvent event);

    void rowChanged(RowSetEvent event);

    void cursorMoved(RowSetEvent event);
}
