package org.w3c.dom.ls;

import org.w3c.dom.events.Event;

/** Tells how much of a document has been loaded. */
public interface LSProgressEvent extends Event {
    LSInput getInput();

    int getPosition();

    int getTotalSize();
}
