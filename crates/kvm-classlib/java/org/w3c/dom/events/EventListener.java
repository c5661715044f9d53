package org.w3c.dom.events;

/** Receives events. */
public interface EventListener {
    void handleEvent(Event event);
}
