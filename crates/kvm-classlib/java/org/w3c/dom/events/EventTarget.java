package org.w3c.dom.events;

/** A node that has listeners. */
public interface EventTarget {
    void addEventListener(String type, EventListener listener, boolean captures);

    void removeEventListener(String type, EventListener listener, boolean captures);

    boolean dispatchEvent(Event event) throws EventException;
}
