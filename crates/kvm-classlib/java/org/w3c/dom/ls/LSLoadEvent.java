package org.w3c.dom.ls;

import org.w3c.dom.Document;
import org.w3c.dom.events.Event;

/** Tells that a document has been loaded. */
public interface LSLoadEvent extends Event {
    Document getNewDocument();

    LSInput getInput();
}
